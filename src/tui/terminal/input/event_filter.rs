//! Turns the terminal's events into messages, and drops any event that isn't meant for the game.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::message::{Input, Message};
use crate::signals::{self, Signal};
use crate::tui::keys::ctrl_key;

/// A click this soon after the window got the focus was only meant to focus the window.
const MAX_FOCUSING_CLICK_DELAY: Duration = Duration::from_millis(250);
/// Many terminals send several reports for one notch of the mouse wheel. Reports that are at most
/// this far apart count as one notch.
const MAX_GAP_WITHIN_NOTCH: Duration = Duration::from_millis(20);
/// A touchpad sends an unbroken stream of reports. The stream is cut into notches of this length.
const MAX_NOTCH_DURATION: Duration = Duration::from_millis(100);

/// Whether the terminal's window has the focus.
#[derive(Default)]
enum Focus {
    /// This is also assumed when the terminal doesn't report the focus.
    #[default]
    Focused,
    Unfocused,
    GainedAt(Instant),
}

/// The reports that count as one notch of the mouse wheel.
struct WheelNotch {
    /// The arrow key that scrolls the same way.
    arrow_key: KeyCode,
    first_report_at: Instant,
    last_report_at: Instant,
}

impl WheelNotch {
    fn includes_report(&self, arrow_key: KeyCode, now: Instant) -> bool {
        self.arrow_key == arrow_key
            && now <= self.last_report_at + MAX_GAP_WITHIN_NOTCH
            && now < self.first_report_at + MAX_NOTCH_DURATION
    }
}

/// Drops most keys with a modifier, the click that focuses the window, and extra wheel reports.
#[derive(Default)]
pub struct EventFilter {
    focus: Focus,
    last_notch: Option<WheelNotch>,
    /// Whether a mouse button seems to be held. On exit, Joute waits until the button is released.
    /// Otherwise, the terminal's report of the release would reach the shell as stray characters.
    pub is_button_down: bool,
}

impl EventFilter {
    /// Returns `None` for an event that the game should ignore.
    pub fn message_for(&mut self, event: Event, now: Instant) -> Option<Message> {
        match event {
            Event::FocusGained => {
                self.focus = Focus::GainedAt(now);
                None
            }
            Event::FocusLost => {
                self.focus = Focus::Unfocused;
                None
            }
            Event::Key(key) => {
                // A key press proves that the window has the focus, and that any click is over.
                if key.is_press() {
                    self.focus = Focus::Focused;
                    self.is_button_down = false;
                }
                key_message(key, now)
            }
            Event::Mouse(mouse) => self.mouse_input(mouse, now).map(Message::Input),
            Event::Resize(..) => Some(Message::Signal(Signal::Resized)),
            Event::Paste(text) => Some(Message::Input(Input::Paste(text))),
        }
    }

    fn mouse_input(&mut self, mouse: MouseEvent, now: Instant) -> Option<Input> {
        self.is_button_down = matches!(mouse.kind, MouseEventKind::Down(_));
        if !mouse.modifiers.is_empty() {
            return None;
        }
        match mouse.kind {
            MouseEventKind::ScrollUp => self.wheel_input(KeyCode::Up, now),
            MouseEventKind::ScrollDown => self.wheel_input(KeyCode::Down, now),
            MouseEventKind::Down(MouseButton::Left) => {
                self.click_input(Position::new(mouse.column, mouse.row), now)
            }
            _ => None,
        }
    }

    fn wheel_input(&mut self, arrow_key: KeyCode, now: Instant) -> Option<Input> {
        if let Some(notch) = &mut self.last_notch
            && notch.includes_report(arrow_key, now)
        {
            notch.last_report_at = now;
            return None;
        }
        self.last_notch = Some(WheelNotch { arrow_key, first_report_at: now, last_report_at: now });
        Some(Input::Wheel(arrow_key))
    }

    fn click_input(&mut self, position: Position, now: Instant) -> Option<Input> {
        let is_focusing_click = match self.focus {
            Focus::Focused => false,
            Focus::GainedAt(gained_at) => {
                now.saturating_duration_since(gained_at) < MAX_FOCUSING_CLICK_DELAY
            }
            Focus::Unfocused => {
                // This click focuses the window. The terminal may report that late, or never.
                self.focus = Focus::GainedAt(now);
                true
            }
        };
        if is_focusing_click { None } else { Some(Input::Click(position, now)) }
    }
}

fn key_message(key: KeyEvent, now: Instant) -> Option<Message> {
    let mut code = key.code;
    let mut modifiers = key.modifiers;
    // Shift is needed to type some characters, so with a character it doesn't count as a modifier.
    if let KeyCode::Char(character) = key.code {
        code = KeyCode::Char(character.to_lowercase().next().unwrap_or(character));
        modifiers.remove(KeyModifiers::SHIFT);
    }
    let input = match (key.kind, modifiers) {
        (KeyEventKind::Release, _) => Input::Release(code),
        (KeyEventKind::Press, KeyModifiers::NONE) => Input::Key(code, now),
        (KeyEventKind::Repeat, KeyModifiers::NONE) => Input::Repeat(code, now),
        (KeyEventKind::Press, KeyModifiers::CONTROL) => {
            return key.code.as_char().and_then(ctrl_key_message);
        }
        _ => return None,
    };
    Some(Message::Input(input))
}

/// What Ctrl with `character` does. In raw mode, keys such as Ctrl-C raise no signal, so this
/// function imitates those signals.
fn ctrl_key_message(character: char) -> Option<Message> {
    let message = match character.to_ascii_lowercase() {
        'c' => Message::Signal(Signal::Exit(signals::INTERRUPTED_STATUS)),
        '\\' => Message::Signal(Signal::Exit(signals::QUIT_STATUS)),
        'l' => Message::Signal(Signal::Repaint),
        // Suspending the whole job also suspends any script that launched the game.
        'z' => Message::Signal(Signal::Suspend { whole_job: true }),
        'a'..='z' => {
            let text_field_shortcut = ctrl_key(character);
            Message::Input(Input::EditingShortcut(text_field_shortcut))
        }
        _ => return None,
    };
    Some(message)
}
