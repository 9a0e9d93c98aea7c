//! The protocol for scripts. Joute writes one JSON object per line, and reads one word per line.
//!
//! Scripts rely on every key and value here, so none may change, and none is translated.

mod by_action;
mod comparison;
mod game;
mod messages;
mod output;
mod prompt;
mod puzzles;
mod review;
mod setup;
mod state;

pub use comparison::write_comparison;
pub use game::{play, replay};
pub use output::write_line;
pub use puzzles::play_puzzles;
pub use review::write_review;
pub use setup::SetupJson;
