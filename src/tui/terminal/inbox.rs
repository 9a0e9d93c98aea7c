//! The one channel that the event loop sleeps on, and the threads that feed it.

use std::iter;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::input::{Input, Message, Reader};
use crate::signals::SignalQueue;
use crate::store::StoreError;

/// However fast input comes, a frame is drawn after this many messages.
const MAX_MESSAGES_PER_FRAME: usize = 256;

/// The channel that brings input, signals and news of background work to the event loop.
pub struct Inbox {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
}

impl Inbox {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }

    /// Returns a function that tells the event loop of a failed save.
    pub fn save_error_callback(&self) -> impl Fn(StoreError) + Send + use<> {
        let send = self.message_callback();
        move |error| send(Message::Input(Input::SaveFailed(error)))
    }

    /// Returns a function that asks for a new frame. Background work calls it when it finishes.
    pub fn refresh_callback(&self) -> impl Fn() + Send + Sync + use<> {
        let send = self.message_callback();
        move || send(Message::Input(Input::Refresh))
    }

    /// Starts the threads that forward signals and input. They run until the process exits.
    pub fn start_threads(&self, signals: SignalQueue) -> Reader {
        let send = self.message_callback();
        signals.watch(move |signal| send(Message::Signal(signal)));
        Reader::start(self.message_callback())
    }

    /// Sleeps until a message comes, and then yields it and those that are queued behind it.
    /// If `timeout` runs out before any message comes, this yields an [`Input::Tick`] first.
    pub fn wait(&self, timeout: Option<Duration>) -> impl Iterator<Item = Message> {
        let received = match timeout {
            Some(timeout) => self.receiver.recv_timeout(timeout).ok(),
            None => self.receiver.recv().ok(),
        };
        let first = received.unwrap_or(Message::Input(Input::Tick));
        iter::once(first).chain(self.receiver.try_iter()).take(MAX_MESSAGES_PER_FRAME)
    }

    /// Empties the inbox, and yields the failures to save that came too late to be shown on screen.
    pub fn unread_save_errors(&self) -> impl Iterator<Item = StoreError> {
        self.receiver.try_iter().filter_map(|message| match message {
            Message::Input(Input::SaveFailed(error)) => Some(error),
            _ => None,
        })
    }

    fn message_callback(&self) -> impl Fn(Message) + Send + Sync + use<> {
        let sender = self.sender.clone();
        move |message| {
            // This fails only once the inbox is gone, when nobody needs the message.
            let _ = sender.send(message);
        }
    }
}
