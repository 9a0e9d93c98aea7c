//! The screen that Joute opens on, as chosen on the command line.

use super::{PuzzleFilter, Session, TwoGames};
use crate::store::Record;

/// What a front end is asked to show first.
pub enum FirstScreen {
    Menu,
    /// A game to play. It may be over already, if it is today's daily challenge.
    Play(Session),
    Replay(Record),
    /// A friend's game beside the player's, when the player has already finished the same dice.
    Compare(TwoGames),
    Puzzles(PuzzleFilter),
}
