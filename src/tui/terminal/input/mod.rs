//! Turns what the terminal sends into the keys and clicks that the player meant.
//!
//! On a thread of its own, each platform's [`Reader`] decodes the terminal's input into events, and
//! [`event_filter`] keeps those that are meant for the game. [`RepeatFilter`] then tells held keys
//! from new presses. It runs in the app, because it must know when the screen last changed.
//!
//! Only the readers look at the clock. Every other stage is given the time, so its tests never sleep.
//!
//! We don't turn on the kitty keyboard protocol, although it would report repeats and releases. It
//! stays on if the game is killed, and the shell is then left without Ctrl-C.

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
