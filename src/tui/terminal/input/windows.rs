//! Reads a Windows console, whose events crossterm has already decoded.

use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{self, Event};

use super::intent::Intent;
use super::strokes::{Strokes, read_burst};
use crate::signals::{self, Signal};
use crate::tui::terminal::input::message::Message;

/// A poll with no time at all gives up at the first record that is no event, such as Shift's.
const SHORTEST_POLL: Duration = Duration::from_millis(1);

pub struct Reader;

impl Reader {
    /// Drops what is already waiting: it was typed for the shell.
    pub fn skip_typed_ahead() {
        while let Ok(Some(_)) = next_event(SHORTEST_POLL) {}
    }

    /// Starts a thread that sleeps until there is input. It is never joined.
    pub fn start(send: impl Fn(Message) + Send + 'static) -> Self {
        thread::spawn(move || {
            let (mut strokes, mut intent) = (Strokes::default(), Intent::default());
            while let Ok(burst) = event::read().and_then(|first| read_burst(first, next_event)) {
                let now = Instant::now();
                let events = strokes.sort(burst, now);
                events.iter().filter_map(|event| intent.message(event, now)).for_each(&send);
            }
            send(Message::Signal(Signal::Stop(signals::HUNG_UP)));
        });
        Self
    }

    /// A console gives the shell no releases, so there is nothing to wait for.
    pub fn drain(&self) {}
}

fn next_event(patience: Duration) -> io::Result<Option<Event>> {
    if event::poll(patience)? { event::read().map(Some) } else { Ok(None) }
}
