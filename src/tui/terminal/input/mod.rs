//! Turns what the terminal sends into the keys and clicks that the player meant.
//!
//! On a thread of its own, each platform's [`Reader`] decodes the terminal's input into events, and
//! [`event_filter`] keeps the events that are meant for the game. [`RepeatFilter`] then tells held
//! keys from new presses. That last stage runs in the app, which knows when the screen last changed.
//!
//! Only the readers look at the clock. Every other stage is given the time, so no test has to sleep.
//!
//! We don't turn on the kitty keyboard protocol, although it would report repeats and releases. If
//! the game were killed, the protocol would stay on, and the shell would be left without Ctrl-C.

#[cfg(any(windows, test))]
mod console_keys;
#[cfg(unix)]
mod decoder;
mod event_filter;
mod message;
mod repeat_filter;
#[cfg(unix)]
mod sequences;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod reader;

pub use message::{Input, Message};
pub use reader::Reader;
pub use repeat_filter::{Press, RepeatFilter};

#[cfg(test)]
mod tests;
