//! Which puzzles the player asks for.

use crate::coach::Mistake;

/// Limits the puzzles that are put to the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleFilter {
    pub kinds: PuzzleKinds,
    /// If this is set, the player gets a single puzzle, generated from this seed. No score is stored.
    pub seed: Option<u64>,
}

/// Whether puzzles are about an action in a fight, a choice of doors, or both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PuzzleKinds {
    #[default]
    Both,
    Fights,
    Doors,
}

impl PuzzleKinds {
    /// Whether `mistake` would make a puzzle of a wanted kind.
    pub(super) fn allows(self, mistake: &Mistake) -> bool {
        match self {
            Self::Both => true,
            Self::Fights => !mistake.is_at_doors(),
            Self::Doors => mistake.is_at_doors(),
        }
    }
}
