//! The ranks that each class has reached.

mod file;
mod ladder;

pub use ladder::{Climb, Ladder};
