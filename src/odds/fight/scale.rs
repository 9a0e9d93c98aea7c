//! How a cell of the solver's table holds a chance.
//!
//! An `f32` can't tell 99.99999% from 100%, but it holds a small probability to about seven digits.
//! So the solver keeps both the probability of losing and the probability of winning, and trusts
//! whichever is smaller. Each of those two forms is called a *scale*.

use crate::odds::Chance;

/// One of the two ways to store a chance. On both scales a lower cell is better for the hero, so
/// the same code solves either.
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
            Self::Winning => -chance.probability() as f32,
        }
    }
}

/// Reads a cell of either scale. The sign tells the scale, even for 0.0 and -0.0.
pub fn decode(cell: f32) -> Chance {
    if cell.is_sign_positive() {
        Chance::from_losing_probability(cell.into())
    } else {
        Chance::from_winning_probability((-cell).into())
    }
}
