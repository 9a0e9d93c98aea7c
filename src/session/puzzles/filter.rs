//! Which puzzles the player asks for.

use crate::coach::Mistake;

/// Limits which puzzles the player gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleFilter {
    pub kinds: PuzzleKinds,
    /// If this is set, the player gets a single puzzle, generated from this seed. No score is stored.
    pub seed: Option<u64>,
}

/// A puzzle is about choosing an action in a fight, or a door in a quest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PuzzleKinds {
    #[default]
    Both,
    Fights,
    Doors,
}

impl PuzzleKinds {
    /// Whether a `mistake` from one of the player's games may come back as a puzzle.
    pub(super) fn allows(self, mistake: &Mistake) -> bool {
        match self {
            Self::Both => true,
            Self::Fights => !mistake.is_at_doors(),
            Self::Doors => mistake.is_at_doors(),
        }
    }
}
