//! Line-by-line play, in words for people and in JSON for scripts.

mod input;
pub mod json;
mod narrator;
mod words;

pub use input::Input;
pub use narrator::Narrator;
pub use words::{MenuChoice, TextFrontEnd};
