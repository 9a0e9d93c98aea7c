//! The one channel that the event loop sleeps on, and the threads that feed it.

use std::iter;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::input::{Input, Message, Reader};
use crate::signals::Caught;
use crate::store::StoreError;

/// However fast input comes, a frame is drawn after this many messages.
const BATCH: usize = 256;

/// Both ends of the channel.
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
    pub fn unread_alarms(&self) -> impl Iterator<Item = StoreError> {
        self.receiver.try_iter().filter_map(|message| match message {
            Message::Input(Input::NotSaved(error)) => Some(error),
            _ => None,
        })
    }

    /// Returns what the queue calls when a piece of work is done, to ask for a new frame.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender.clone();
        move || drop(sender.send(Message::Input(Input::Refresh)))
    }

    /// Starts the threads for signals and input. They are never joined: nothing can interrupt them.
    pub fn watch(&self, signals: Caught) -> Reader {
        let sender = self.sender.clone();
        signals.watch(move |signal| drop(sender.send(Message::Signal(signal))));
        let sender = self.sender.clone();
        Reader::start(move |message| drop(sender.send(message)))
    }

    /// Sleeps until there is a message or `patience` runs out, then yields all that are waiting.
    pub fn wait(&self, patience: Option<Duration>) -> impl Iterator<Item = Message> {
        let first = match patience {
            Some(patience) => self.receiver.recv_timeout(patience).ok(),
            None => self.receiver.recv().ok(),
        };
        iter::once(first.unwrap_or(Message::Input(Input::Tick)))
            .chain(self.receiver.try_iter())
            .take(BATCH)
    }
}
