//! What the command line asks a front end to open on.

use super::{PuzzleFilter, Session, TwoGames};
use crate::store::Record;

/// What a front end is asked to show first.
pub enum FirstScreen {
    Menu,
    /// A game to play. It may be over already, as today's daily can be.
    Play(Session),
    Replay(Record),
    /// A friend's challenge to a game that the player has already finished.
    Compare(TwoGames),
    Puzzles(PuzzleFilter),
}
