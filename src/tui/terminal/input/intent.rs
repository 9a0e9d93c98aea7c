//! Keeps the events that the player meant for the game, and puts them in the game's terms.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::signals::{self, Signal};
use crate::tui::keys::with_control;
use crate::tui::terminal::input::message::{Input, Message};

/// A click this soon after the window got the focus is the one that gave it.
const FOCUSING: Duration = Duration::from_millis(250);
/// Many terminals report one notch of the wheel several times, no further apart than this.
const BURST: Duration = Duration::from_millis(20);
/// A burst that goes on for longer is a touchpad, and moves one entry this often.
const LONGEST_BURST: Duration = Duration::from_millis(100);

#[derive(Default)]
enum Focus {
    /// Also where the terminal doesn't tell.
    #[default]
    Here,
    Elsewhere,
    Gained(Instant),
}

/// What the filter remembers of the focus and the mouse.
#[derive(Default)]
pub struct Intent {
    focus: Focus,
    wheel: Option<Burst>,
    /// Whether the last thing that the player did was to press the mouse button, and not release it.
    pub is_button_down: bool,
}

/// Reports of the wheel that count as one.
#[derive(Clone, Copy)]
struct Burst {
    arrow: KeyCode,
    first: Instant,
    last: Instant,
}

impl Intent {
    pub fn message(&mut self, event: &Event, now: Instant) -> Option<Message> {
        match *event {
            Event::FocusGained => self.focus = Focus::Gained(now),
            Event::FocusLost => self.focus = Focus::Elsewhere,
            Event::Key(key) => {
                if key.is_press() {
                    (self.focus, self.is_button_down) = (Focus::Here, false);
                }
                return key_message(key, now);
            }
            Event::Mouse(mouse) => return self.mouse(mouse, now).map(Message::Input),
            Event::Resize(..) => return Some(Message::Signal(Signal::Resized)),
            Event::Paste(ref text) => return Some(Message::Input(Input::Paste(text.clone()))),
        }
        None
    }

    fn wheel(&mut self, arrow: KeyCode, now: Instant) -> Option<Input> {
        let burst = self.wheel.filter(|it| {
            it.arrow == arrow && now <= it.last + BURST && now < it.first + LONGEST_BURST
        });
        self.wheel = Some(Burst { arrow, first: burst.map_or(now, |it| it.first), last: now });
        burst.is_none().then_some(Input::Wheel(arrow))
    }

    fn mouse(&mut self, mouse: MouseEvent, now: Instant) -> Option<Input> {
        self.is_button_down = matches!(mouse.kind, MouseEventKind::Down(_));
        match mouse.kind {
            _ if !mouse.modifiers.is_empty() => None,
            MouseEventKind::ScrollUp => self.wheel(KeyCode::Up, now),
            MouseEventKind::ScrollDown => self.wheel(KeyCode::Down, now),
            MouseEventKind::Down(MouseButton::Left) => match self.focus {
                // The report of the focus may follow its click, or never come.
                Focus::Elsewhere => {
                    self.focus = Focus::Gained(now);
                    None
                }
                Focus::Gained(then) if now.saturating_duration_since(then) < FOCUSING => None,
                Focus::Gained(_) | Focus::Here => {
                    Some(Input::Click(Position::new(mouse.column, mouse.row), now))
                }
            },
            _ => None,
        }
    }
}

fn key_message(key: KeyEvent, now: Instant) -> Option<Message> {
    // Shift is how a character is typed. With any other key it makes a different one.
    let (code, modifiers) = match key.code {
        KeyCode::Char(typed) => {
            let lower = typed.to_lowercase().next().unwrap_or(typed);
            (KeyCode::Char(lower), key.modifiers - KeyModifiers::SHIFT)
        }
        other => (other, key.modifiers),
    };
    let input = match (key.kind, modifiers) {
        (KeyEventKind::Release, _) => Input::Release(code),
        (KeyEventKind::Press, KeyModifiers::NONE) => Input::Key(code, now),
        (KeyEventKind::Repeat, KeyModifiers::NONE) => Input::Repeat(code, now),
        (KeyEventKind::Press, KeyModifiers::CONTROL) => {
            let character = key.code.as_char()?;
            return match shortcut(character) {
                Some(signal) => Some(Message::Signal(signal)),
                None if character.is_ascii_alphabetic() => {
                    Some(Message::Input(Input::Editing(with_control(character))))
                }
                None => None,
            };
        }
        _ => return None,
    };
    Some(Message::Input(input))
}

/// In raw mode, the terminal leaves these to us.
fn shortcut(with_control: char) -> Option<Signal> {
    match with_control.to_ascii_lowercase() {
        'c' => Some(Signal::Stop(signals::INTERRUPTED)),
        '\\' => Some(Signal::Stop(signals::QUIT)),
        'l' => Some(Signal::Repaint),
        'z' => Some(Signal::Suspend { whole_job: true }),
        _ => None,
    }
}
