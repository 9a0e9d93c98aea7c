//! The player's progress at puzzles, and the JSON file that holds it.

mod file;
mod progress;

pub use progress::{MistakeStatus, ProgressUpdate, PuzzleCounts, PuzzleProgress, TrackedMistake};
