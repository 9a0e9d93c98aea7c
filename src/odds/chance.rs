//! A chance of winning, and percentage points of one.

use serde::{Deserialize, Serialize};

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
