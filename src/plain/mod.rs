//! Line-by-line play, in sentences for people and in JSON for scripts.

mod input;
pub mod json;
mod narrator;
mod text_front_end;

pub use input::Input;
pub use narrator::Narrator;
pub use text_front_end::{MenuChoice, TextFrontEnd};
