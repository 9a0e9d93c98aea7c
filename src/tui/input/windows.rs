//! Reads a Windows console, whose events crossterm has already decoded.

use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{self, Event};

use super::intent::Intent;
use super::strokes::{Strokes, made_up_characters};
use crate::signals::{self, Signal};
use crate::tui::input::message::Message;

/// The second character of a paste comes within this of the first.
const NEXT_CHARACTER: Duration = Duration::from_millis(10);
/// No more of a paste is held at once.
const LONGEST_BURST: usize = 256;

pub struct Reader;

impl Reader {
    /// Drops what is already waiting: it was typed for the shell.
    pub fn skip_typed_ahead() {
        while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
    }

    /// Starts a thread that sleeps until there is input. It is never joined.
    pub fn start(send: impl Fn(Message) + Send + 'static) -> Self {
        thread::spawn(move || {
            let (mut strokes, mut intent) = (Strokes::default(), Intent::default());
            while let Ok(burst) = read_burst() {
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

/// Events that arrived together, and so before any frame that answers the first of them.
fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    while burst.len() < LONGEST_BURST
        && (event::poll(Duration::ZERO)?
            || (made_up_characters(&burst) == 1 && event::poll(NEXT_CHARACTER)?))
    {
        burst.push(event::read()?);
    }
    Ok(burst)
}
