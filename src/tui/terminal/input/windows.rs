//! Reads a Windows console, whose events crossterm has already decoded.

use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{self, Event};

use super::console_keys::{ConsoleKeys, read_burst};
use super::event_filter::EventFilter;
use super::message::Message;
use crate::signals::{self, Signal};

/// The timeout can't be zero. With zero, crossterm reports "no event" when it meets input that it
/// ignores, such as a press of Shift, even if real events are waiting behind that input.
const SHORTEST_TIMEOUT: Duration = Duration::from_millis(1);

/// Holds nothing on Windows. The type exists so that callers can use the same methods as on Unix.
pub struct Reader;

impl Reader {
    /// Drops the input that is already waiting, because the player typed it for the shell.
    pub fn discard_waiting_input() {
        while let Ok(Some(_discarded)) = next_event_within(SHORTEST_TIMEOUT) {}
    }

    /// Starts a thread that sleeps until there is input. The thread is never joined.
    pub fn start(send: impl Fn(Message) + Send + 'static) -> Self {
        thread::spawn(move || read_until_closed(send));
        Self
    }

    /// Does nothing on Windows. On Unix, Joute waits for the mouse button to go up before it exits,
    /// or else the release would reach the shell as stray characters.
    pub fn wait_for_mouse_release(&self) {}
}

fn read_until_closed(send: impl Fn(Message)) {
    let mut console_keys = ConsoleKeys::default();
    let mut event_filter = EventFilter::default();
    while let Ok(events) = wait_for_burst() {
        let now = Instant::now();
        for event in console_keys.interpret(events, now) {
            if let Some(message) = event_filter.message_for(event, now) {
                send(message);
            }
        }
    }
    // The console can't be read any more, so Joute exits as if its terminal had been closed.
    send(Message::Signal(Signal::Exit(signals::HUNG_UP_STATUS)));
}

/// Waits for a burst, which is all the events that arrive together.
fn wait_for_burst() -> io::Result<Vec<Event>> {
    let first = event::read()?;
    read_burst(first, next_event_within)
}

fn next_event_within(timeout: Duration) -> io::Result<Option<Event>> {
    if event::poll(timeout)? { event::read().map(Some) } else { Ok(None) }
}
