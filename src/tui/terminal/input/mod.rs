//! Turns what the terminal sends into the keys and clicks that the player meant.
//!
//! Input goes through three stages:
//!
//! 1. The platform's [`Reader`] decodes the input into events, on a thread of its own.
//! 2. On the same thread, [`event_filter`] keeps the events that are meant for the game.
//! 3. [`RepeatFilter`] tells held keys from new presses. It runs in the app, because it needs to know
//!    when the screen changes.
//!
//! Only the reader looks at the clock. The later stages are given the time, so no test has to sleep.
//!
//! The kitty keyboard protocol would report repeats and releases, but we leave it off. If the game
//! were killed, the protocol would stay on, and Ctrl-C would stop working in the shell.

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
