//! How good choices were: a verdict on one, and the accuracy of a game's.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Verdict {
    /// The best action, or one that loses nothing that shows in tenths of a point.
    Best,
    Slip,
    Mistake,
    Blunder,
}

impl Verdict {
    /// The least that a choice loses to get this verdict.
    pub fn threshold(self) -> Points {
        let tenths = match self {
            Self::Best => 0,
            Self::Slip => 1,
            Self::Mistake => 50,
            Self::Blunder => 150,
        };
        Points { tenths }
    }

    pub fn of(lost: Points) -> Self {
        Self::VARIANTS.iter().copied().rfind(|it| it.threshold() <= lost).unwrap_or(Self::Best)
    }
}

/// Of the points that a game's choices could have lost, the share that they kept, in whole percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Accuracy(u8);

#[allow(dead_code)]
impl Accuracy {
    pub const PERFECT: Self = Self(100);

    /// It rounds down, so only a game without a slip is perfect. Nothing if no choice mattered.
    pub fn of(lost: Points, at_stake: Points) -> Option<Self> {
        let kept = i64::from(at_stake.tenths - lost.tenths).max(0);
        (100 * kept).checked_div(at_stake.tenths.into()).map(|percent| Self(percent as u8))
    }

    /// Rounded down likewise.
    pub fn mean(all: &[Self]) -> Option<Self> {
        let sum: usize = all.iter().map(|it| usize::from(it.0)).sum();
        sum.checked_div(all.len()).map(|percent| Self(percent as u8))
    }

    pub fn percent(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Accuracy {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Self, Self::Error> {
        (percent <= Self::PERFECT.0).then_some(Self(percent)).ok_or("over 100")
    }
}
