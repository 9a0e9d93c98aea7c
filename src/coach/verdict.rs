//! How good choices were: a verdict on one, and the accuracy of a game's.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::odds::{Chance, Points};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, VariantArray)]
#[serde(rename_all = "lowercase")]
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

/// What a choice loses if it leaves `chosen` where the best leaves `best`. Throwing away the last
/// chance is rounded up to a slip, however small that chance was.
pub(super) fn loss(best: Chance, chosen: Chance) -> Points {
    let is_fatal = chosen == Chance::Impossible && best != Chance::Impossible;
    let least = if is_fatal { Verdict::Slip.threshold() } else { Points::ZERO };
    Points::of_probability(best.value() - chosen.value()).max(least)
}

/// Whether anything is at stake in a choice between actions that leave these `chances`.
pub(super) fn matters(chances: impl Iterator<Item = Chance> + Clone) -> bool {
    let best = Chance::best(chances.clone());
    chances.into_iter().any(|chance| loss(best, chance) > Points::ZERO)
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

    /// The mean of several games, rounded down like each of them. No game has no mean.
    pub fn mean(games: &[Self]) -> Option<Self> {
        let sum: usize = games.iter().map(|accuracy| usize::from(accuracy.0)).sum();
        Some(Self(sum.checked_div(games.len())? as u8))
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
