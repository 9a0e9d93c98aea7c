//! How a chance is stored in a *cell*, which is one `f32` in the solver's table.
//!
//! An `f32` is precise near 0, but it rounds a probability very near 1 to exactly 1. So a chance can be
//! stored on either of two *scales*: as the probability of losing, or as the probability of winning.
//! The solver uses whichever is nearer 0.

use crate::odds::Chance;

/// On both scales a lower cell is better for the hero, so the solver uses the same code for both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// The cell is the probability of losing.
    Losing,
    /// The cell is the probability of winning, negated.
    Winning,
}

impl Scale {
    /// An array with an entry for each scale is in this order, and is indexed by [`Scale::index`].
    pub const BOTH: [Self; 2] = [Self::Losing, Self::Winning];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Self {
        match self {
            Self::Losing => Self::Winning,
            Self::Winning => Self::Losing,
        }
    }

    /// The sign of this scale's cells.
    pub fn sign(self) -> f32 {
        match self {
            Self::Losing => 1.0,
            Self::Winning => -1.0,
        }
    }

    /// The cell that stands for the hero's `chance` on this scale.
    pub fn encode(self, chance: Chance) -> f32 {
        match self {
            Self::Losing => (1.0 - chance.probability()) as f32,
            Self::Winning => (-chance.probability()) as f32,
        }
    }
}

/// Reads a cell of either scale. The cell's sign says which scale it is on. That works for zero too,
/// which is 0.0 on the losing scale and -0.0 on the winning scale.
pub fn decode(cell: f32) -> Chance {
    if cell.is_sign_positive() {
        Chance::from_losing_probability(cell.into())
    } else {
        Chance::from_winning_probability((-cell).into())
    }
}
