//! The input filter: bytes and timing in, intended presses out.
//!
//! On a thread of its own, each platform's reader makes events of what the terminal sends, and
//! [`intent`] keeps those that the player meant for the game. [`RepeatFilter`] does the rest in the app,
//! since it must know when the screen last changed.

#[cfg(unix)]
mod decoder;
mod intent;
mod message;
mod repeat_filter;
#[cfg(unix)]
mod sequences;
#[cfg(any(windows, test))]
mod strokes;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod reader;

pub use message::{Input, Message};
pub use reader::Reader;
pub use repeat_filter::{Press, RepeatFilter};

#[cfg(test)]
mod tests;
