//! How good choices were: a verdict on one, and the accuracy of a game's.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::odds::Points;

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

/// The mean score of a game's choices, in whole percent. A best choice scores 100, a blunder 0, and
/// those between in proportion to what they lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Accuracy(u8);

impl Accuracy {
    pub const PERFECT: Self = Self(100);

    /// From what each choice lost. It rounds down, so only a game without a slip is perfect.
    pub fn of(losses: &[Points]) -> Option<Self> {
        let full = i64::from(Verdict::Blunder.threshold().tenths);
        let scored: i64 =
            losses.iter().map(|it| (full - i64::from(it.tenths)).clamp(0, full)).sum();
        (100 * scored).checked_div(full * losses.len() as i64).map(|percent| Self(percent as u8))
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
