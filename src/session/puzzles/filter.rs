//! Which puzzles the player asks for.

use crate::coach::Mistake;

/// Which puzzles a run of them may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleFilter {
    pub kinds: PuzzleKinds,
    /// With a seed, the only puzzle is the one generated from it, and nothing is stored.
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
    pub(super) fn allows(self, mistake: &Mistake) -> bool {
        match self {
            Self::Both => true,
            Self::Fights => !mistake.is_at_doors(),
            Self::Doors => mistake.is_at_doors(),
        }
    }
}
