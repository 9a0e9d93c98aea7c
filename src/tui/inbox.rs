//! The one channel that the event loop sleeps on, and the threads that feed it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{iter, thread};

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::context::Spawner;
use super::input::Reader;
use crate::signals::{Caught, Signal};
use crate::store::StoreError;

/// However fast input comes, a frame is drawn after this many messages.
const BATCH: usize = 256;

pub enum Message {
    Input(Input),
    Signal(Signal),
}

/// What the app is told.
#[derive(Debug)]
pub enum Input {
    /// A letter is in lower case. The instant is when the key arrived.
    Key(KeyCode, Instant),
    /// Only Windows tells a repeat from a press, and reports releases.
    Repeat(KeyCode, Instant),
    Release(KeyCode),
    Click(Position, Instant),
    /// The wheel stands for this arrow key.
    Wheel(KeyCode),
    NotSaved(StoreError),
    /// The loop has slept for as long as the app asked.
    Tick,
    /// The size has changed, or work in the background is done.
    Refresh,
}

pub struct Inbox {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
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

    /// Gives each piece of work a thread, which asks for a new frame when it is done.
    pub(super) fn spawner(&self) -> Spawner {
        let sender = self.sender.clone();
        Box::new(move |work| {
            let sender = sender.clone();
            thread::spawn(move || {
                work();
                sender.send(Message::Input(Input::Refresh)).ok()
            });
        })
    }

    /// Starts the threads for signals and input. They are never joined: nothing can interrupt them.
    pub(super) fn watch(&self, signals: Caught) -> Reader {
        let sender = self.sender.clone();
        signals.watch(move |signal| drop(sender.send(Message::Signal(signal))));
        let sender = self.sender.clone();
        Reader::start(move |message| drop(sender.send(message)))
    }

    /// Sleeps until there is a message or `patience` runs out, then yields all that are waiting.
    pub(super) fn wait(&self, patience: Option<Duration>) -> impl Iterator<Item = Message> {
        let first = match patience {
            Some(patience) => self.receiver.recv_timeout(patience).ok(),
            None => self.receiver.recv().ok(),
        };
        iter::once(first.unwrap_or(Message::Input(Input::Tick)))
            .chain(self.receiver.try_iter())
            .take(BATCH)
    }
}
