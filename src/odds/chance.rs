//! A chance of winning, and percentage points of one.

use serde::{Deserialize, Serialize};

use crate::rules::Side;

/// How far two chances may be apart by rounding alone, as a share of the rarer result.
const PRECISION: f64 = 1e-6;

/// Certainty is a case of its own, because a float rounds near misses to 0 and 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Chance {
    Impossible,
    Open(f64),
    Certain,
}

impl Chance {
    pub fn settled(won: bool) -> Self {
        if won { Self::Certain } else { Self::Impossible }
    }

    pub fn of_ways(ways: u128, total: u128) -> Self {
        match ways {
            0 => Self::Impossible,
            _ if ways == total => Self::Certain,
            _ => Self::Open(ways as f64 / total as f64),
        }
    }

    /// 0 must mean "never".
    pub(super) fn of_winning(winning: f64) -> Self {
        if winning == 0.0 { Self::Impossible } else { Self::Open(winning) }
    }

    /// 0 must mean "never".
    pub(super) fn of_losing(losing: f64) -> Self {
        let almost = 1.0_f64.next_down();
        if losing == 0.0 { Self::Certain } else { Self::Open(almost.min(1.0 - losing)) }
    }

    /// The chance that the other side wins.
    pub fn opposite(self) -> Self {
        match self {
            Self::Impossible => Self::Certain,
            Self::Open(chance) => Self::of_losing(chance),
            Self::Certain => Self::Impossible,
        }
    }

    /// Turns the hero's chance into that of `side`.
    pub fn for_side(self, side: Side) -> Self {
        if side == Side::Hero { self } else { self.opposite() }
    }

    pub fn worst(chances: impl IntoIterator<Item = Self>) -> Self {
        chances.into_iter().fold(Self::Certain, |worst, it| if it < worst { it } else { worst })
    }

    pub fn best(chances: impl IntoIterator<Item = Self>) -> Self {
        chances.into_iter().fold(Self::Impossible, |best, it| if it > best { it } else { best })
    }

    /// Whether the two are equally certain, and differ by no more than a solver's rounding.
    pub fn ties(self, other: Self) -> bool {
        let (Self::Open(own), Self::Open(other)) = (self, other) else { return self == other };
        let (low, high) = (own.min(other), own.max(other));
        high - low <= PRECISION * high.min(1.0 - low) + f64::EPSILON * high
    }

    pub fn value(self) -> f64 {
        match self {
            Self::Impossible => 0.0,
            Self::Open(value) => value,
            Self::Certain => 1.0,
        }
    }
}

/// Percentage points, kept in whole tenths so that the sums shown are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Points {
    pub tenths: i32,
}

impl Points {
    pub const ZERO: Self = Self { tenths: 0 };

    pub fn of_probability(probability: f64) -> Self {
        Self::from(probability * 100.0)
    }
}

impl From<f64> for Points {
    fn from(points: f64) -> Self {
        Self { tenths: (points * 10.0).round() as i32 }
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        Self::from(points.tenths) / 10.0
    }
}
