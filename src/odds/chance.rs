//! The chance of winning, and the percentage points in which a change of that chance is measured.

use serde::{Deserialize, Serialize};

use crate::rules::Side;

/// A solver's rounding error is at most this fraction of the probability of winning or of losing,
/// whichever is smaller.
const RELATIVE_TOLERANCE: f64 = 1e-6;

/// The probability of winning. The variants are ordered from worst to best.
///
/// Joute shows 0% or 100% only when the result is certain. A float may round to 0 or 1 when the
/// result is merely almost certain, so the two certainties have variants of their own.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Chance {
    Impossible,
    /// The game can still be won or lost.
    Uncertain(f64),
    Certain,
}

impl Chance {
    /// The chance in a game that is over.
    pub fn from_result(won: bool) -> Self {
        if won { Self::Certain } else { Self::Impossible }
    }

    /// The chance of something that happens in `count` out of `total` equally likely cases.
    pub fn from_ratio(count: u128, total: u128) -> Self {
        if count == 0 {
            Self::Impossible
        } else if count == total {
            Self::Certain
        } else {
            Self::Uncertain(count as f64 / total as f64)
        }
    }

    /// 0 is taken to mean `Impossible`, so the caller must not round a tiny probability down to 0.
    pub(super) fn from_winning_probability(winning: f64) -> Self {
        if winning == 0.0 { Self::Impossible } else { Self::Uncertain(winning) }
    }

    /// 0 is taken to mean `Certain`, so the caller must not round a tiny probability down to 0.
    pub(super) fn from_losing_probability(losing: f64) -> Self {
        if losing == 0.0 {
            return Self::Certain;
        }
        // Subtracting a tiny probability from 1 would round to 1, although a loss is possible.
        let just_under_one = 1.0_f64.next_down();
        Self::Uncertain(just_under_one.min(1.0 - losing))
    }

    /// The chance that the other side wins.
    pub fn opposite(self) -> Self {
        match self {
            Self::Impossible => Self::Certain,
            Self::Uncertain(probability) => Self::from_losing_probability(probability),
            Self::Certain => Self::Impossible,
        }
    }

    /// The chance of `side`, given that `self` is the hero's chance.
    pub fn for_side(self, side: Side) -> Self {
        if side == Side::Hero { self } else { self.opposite() }
    }

    /// The lowest of `chances`, or `Certain` if there are none.
    pub fn worst(chances: impl IntoIterator<Item = Self>) -> Self {
        let mut worst = Self::Certain;
        for chance in chances {
            if chance < worst {
                worst = chance;
            }
        }
        worst
    }

    /// The highest of `chances`, or `Impossible` if there are none.
    pub fn best(chances: impl IntoIterator<Item = Self>) -> Self {
        let mut best = Self::Impossible;
        for chance in chances {
            if chance > best {
                best = chance;
            }
        }
        best
    }

    /// Whether the two chances are equal, apart from rounding errors. `Certain` and `Impossible`
    /// tie only with themselves.
    pub fn ties_with(self, other: Self) -> bool {
        let (Self::Uncertain(first), Self::Uncertain(second)) = (self, other) else {
            return self == other;
        };
        let low = first.min(second);
        let high = first.max(second);
        let highest_winning_probability = high;
        let highest_losing_probability = 1.0 - low;
        let rarer_result_probability = highest_winning_probability.min(highest_losing_probability);
        let solver_error = RELATIVE_TOLERANCE * rarer_result_probability;
        let float_error = f64::EPSILON * high;
        high - low <= solver_error + float_error
    }

    /// The chance as a number from 0 to 1.
    pub fn probability(self) -> f64 {
        match self {
            Self::Impossible => 0.0,
            Self::Uncertain(probability) => probability,
            Self::Certain => 1.0,
        }
    }
}

/// Percentage points of chance. They are stored as whole tenths of a point, so that the figures on
/// screen add up exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Points {
    pub tenths: i32,
}

impl Points {
    pub const ZERO: Self = Self { tenths: 0 };

    /// Converts a probability, or the difference of two: 0.25 becomes 25 points.
    pub fn from_probability(probability: f64) -> Self {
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
