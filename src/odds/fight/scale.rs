//! How a cell of the grid holds a chance.
//!
//! An `f32` can't tell 99.99999% from 100%, but it gives a small chance to about seven digits. So
//! the solver keeps every chance twice, as that of losing and as that of winning, and trusts
//! whichever is smaller.

use crate::odds::Chance;

/// One of the two ways to store a chance. On both scales a lower cell is better for the hero, so
/// the same code solves either.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// The cell is the chance of losing.
    Losing,
    /// The cell is the chance of winning, negated.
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
            Self::Winning => -chance.probability() as f32,
        }
    }
}

/// Reads a cell of either scale. The cell's sign says which scale it is on, even if the cell is 0.
pub fn decode(cell: f32) -> Chance {
    if cell.is_sign_positive() {
        Chance::from_losing_probability(cell.into())
    } else {
        Chance::from_winning_probability((-cell).into())
    }
}
