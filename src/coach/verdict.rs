//! Gives a verdict on a single choice, and an accuracy to a whole game. Both depend on the points
//! lost. A point is one percentage point of the chance of winning.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::odds::{Chance, Points};

/// How bad a choice was, going by the points that it lost. The variants go from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The best action, or an action whose loss rounds to 0.0 points.
    Best,
    /// A loss that is too small to be called a mistake.
    Slip,
    Mistake,
    Blunder,
}

impl Verdict {
    /// The fewest points that a choice loses to get this verdict.
    pub fn min_points_lost(self) -> Points {
        let tenths = match self {
            Self::Best => 0,
            Self::Slip => 1,
            Self::Mistake => 50,
            Self::Blunder => 150,
        };
        Points { tenths }
    }

    pub fn of(lost: Points) -> Self {
        let worst_first = Self::VARIANTS.iter().rev();
        for &verdict in worst_first {
            if lost >= verdict.min_points_lost() {
                return verdict;
            }
        }
        Self::Best
    }

    pub(super) fn is_mistake_or_worse(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
    }
}

/// The points lost by a choice, given the chance after the `best` action and after the `chosen` action.
/// A choice that makes defeat certain is at least a slip, however small the chance was before.
pub(super) fn points_lost(best: Chance, chosen: Chance) -> Points {
    let gives_up_last_chance = chosen == Chance::Impossible && best != Chance::Impossible;
    let min_lost =
        if gives_up_last_chance { Verdict::Slip.min_points_lost() } else { Points::ZERO };
    let lost = Points::from_probability(best.probability() - chosen.probability());
    lost.max(min_lost)
}

/// Whether any legal action would lose points. `chances` has the chance after each of them.
pub(super) fn is_anything_at_stake(chances: &[Chance]) -> bool {
    let best = Chance::best(chances.iter().copied());
    chances.iter().any(|&chance| points_lost(best, chance) > Points::ZERO)
}

/// The mean score of a game's choices, in whole percent. A best choice scores 100, and a blunder
/// scores 0. Between those two, the score falls in proportion to the points lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Accuracy(u8);

impl Accuracy {
    pub const PERFECT: Self = Self(100);

    /// The accuracy of a game, from the points lost by each choice. Returns `None` if there are no
    /// choices. The accuracy is rounded down, so even one slip keeps it below 100.
    pub fn of(losses: &[Points]) -> Option<Self> {
        if losses.is_empty() {
            return None;
        }
        // The full score equals the smallest loss of a blunder, so that a blunder scores 0.
        let full_score = i64::from(Verdict::Blunder.min_points_lost().tenths);
        let mut total_score = 0;
        for lost in losses {
            total_score += (full_score - i64::from(lost.tenths)).clamp(0, full_score);
        }
        let perfect_total = full_score * losses.len() as i64;
        Some(Self((100 * total_score / perfect_total) as u8))
    }

    /// The mean of several games' accuracies, rounded down, or `None` if there are no games.
    pub fn mean(accuracies: &[Self]) -> Option<Self> {
        if accuracies.is_empty() {
            return None;
        }
        let sum: usize = accuracies.iter().map(|accuracy| usize::from(accuracy.percent())).sum();
        Some(Self((sum / accuracies.len()) as u8))
    }

    pub fn percent(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Accuracy {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Self, Self::Error> {
        if percent <= Self::PERFECT.percent() { Ok(Self(percent)) } else { Err("over 100") }
    }
}
