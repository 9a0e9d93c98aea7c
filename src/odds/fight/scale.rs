//! How a cell of the grid holds a chance.

use crate::odds::Chance;

/// A float is only precise near 0, so the solver keeps each chance on two scales. On both, a lower
/// cell is better for the hero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// The cell is the chance of losing.
    Losing,
    /// The cell is minus the chance of winning.
    Winning,
}

impl Scale {
    pub const BOTH: [Self; 2] = [Self::Losing, Self::Winning];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn sign(self) -> f32 {
        match self {
            Self::Losing => 1.0,
            Self::Winning => -1.0,
        }
    }

    pub fn cell(self, chance: Chance) -> f32 {
        match self {
            Self::Losing => (1.0 - chance.value()) as f32,
            Self::Winning => -chance.value() as f32,
        }
    }
}

/// Reads a cell of either scale. Its sign tells which.
pub fn chance(cell: f32) -> Chance {
    match cell.is_sign_positive() {
        true => Chance::of_losing(cell.into()),
        false => Chance::of_winning((-cell).into()),
    }
}
