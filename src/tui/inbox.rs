//! The one channel that the event loop sleeps on, and the threads that feed it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use crossterm::event::{self, Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::signals::{self, Caught, Signal};
use crate::store::StoreError;

/// However fast input comes, a frame is drawn after this many messages.
const BATCH: usize = 256;

pub enum Message {
    Input(Input),
    Signal(Signal),
    Suspend,
    Repaint,
}

/// What the app is told.
#[derive(Debug)]
pub enum Input {
    /// A letter is in lower case. The instant is when the key arrived.
    Key(KeyCode, Instant),
    Click(Position, Instant),
    /// The wheel stands for this arrow key.
    Wheel(KeyCode),
    NotSaved(StoreError),
    /// Time has passed, the size has changed, or work in the background is done.
    Wake,
}

pub struct Inbox {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
}

/// Lets another thread ask for a new frame.
#[derive(Clone)]
pub struct Waker(Sender<Message>);

impl Waker {
    pub fn wake(&self) {
        let _ = self.0.send(Message::Input(Input::Wake));
    }
}

impl Inbox {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }

    /// Where the library reports that it can't save.
    pub fn alarm(&self) -> impl Fn(StoreError) + Send + use<> {
        let sender = self.sender.clone();
        move |error| drop(sender.send(Message::Input(Input::NotSaved(error))))
    }

    /// The failures to save that came too late to be shown on screen.
    pub(super) fn unread_alarms(&self) -> impl Iterator<Item = StoreError> {
        self.receiver.try_iter().filter_map(|message| match message {
            Message::Input(Input::NotSaved(error)) => Some(error),
            _ => None,
        })
    }

    pub(super) fn waker(&self) -> Waker {
        Waker(self.sender.clone())
    }

    /// Starts the threads for signals and input. They are never joined: nothing can interrupt them.
    pub(super) fn watch(&self, signals: Caught) {
        let sender = self.sender.clone();
        signals.watch(move |signal| drop(sender.send(Message::Signal(signal))));
        let sender = self.sender.clone();
        thread::spawn(move || {
            while let Ok(events) = read_burst() {
                let now = Instant::now();
                for message in events.into_iter().filter_map(|event| message(&event, now)) {
                    let _ = sender.send(message);
                }
            }
            sender.send(Message::Signal(Signal::Stop(signals::HUNG_UP)))
        });
    }

    /// Sleeps until there is a message or `patience` runs out, then yields all that are waiting.
    pub(super) fn wait(&self, patience: Option<Duration>) -> impl Iterator<Item = Message> {
        let first = match patience {
            Some(patience) => self.receiver.recv_timeout(patience).ok(),
            None => self.receiver.recv().ok(),
        };
        iter::once(first.unwrap_or(Message::Input(Input::Wake)))
            .chain(self.receiver.try_iter())
            .take(BATCH)
    }
}

/// Events that arrived together, and so before any frame that answers the first of them.
fn read_burst() -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    while events.len() < BATCH && event::poll(Duration::ZERO)? {
        events.push(event::read()?);
    }
    Ok(events)
}

/// Pasted text, key releases and shortcuts that aren't ours make no message.
fn message(event: &Event, now: Instant) -> Option<Message> {
    let input = match event {
        Event::Resize(..) => Input::Wake,
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Input::Click(Position::new(mouse.column, mouse.row), now)
            }
            MouseEventKind::ScrollUp => Input::Wheel(KeyCode::Up),
            MouseEventKind::ScrollDown => Input::Wheel(KeyCode::Down),
            _ => return None,
        },
        _ => {
            let key = event.as_key_press_event()?;
            let code =
                key.code.as_char().map_or(key.code, |it| KeyCode::Char(it.to_ascii_lowercase()));
            match (key.modifiers - KeyModifiers::SHIFT, code.as_char()) {
                (KeyModifiers::NONE, _) => Input::Key(code, now),
                (KeyModifiers::CONTROL, Some('c')) => {
                    return Some(Message::Signal(Signal::Stop(signals::INTERRUPTED)));
                }
                // Terminals send Ctrl-\ and Ctrl-4 as the same byte.
                (KeyModifiers::CONTROL, Some('\\' | '4')) => {
                    return Some(Message::Signal(Signal::Stop(signals::QUIT)));
                }
                (KeyModifiers::CONTROL, Some('l')) => {
                    return Some(Message::Repaint);
                }
                (KeyModifiers::CONTROL, Some('z')) => return Some(Message::Suspend),
                _ => return None,
            }
        }
    };
    Some(Message::Input(input))
}
