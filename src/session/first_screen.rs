//! The screen that Joute opens on, as chosen on the command line.

use super::{PuzzleFilter, Session, TwoGames};
use crate::store::Record;

/// What a front end is asked to show first.
pub enum FirstScreen {
    Menu,
    /// A game to play. It may be over already, as when the player asks for a daily challenge that
    /// they have finished.
    Play(Session),
    Replay(Record),
    /// A friend's game beside the player's own. A friend's code opens this screen if the player has
    /// already finished a game on the same dice.
    Compare(TwoGames),
    Puzzles(PuzzleFilter),
}
