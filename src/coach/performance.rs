//! Which of two people chose better, on the same dice or against each other.

use std::cmp::Ordering;

use super::Accuracy;
use crate::odds::Points;

/// How much more accurate than the winner a loser must be to have chosen better.
const CLEAR_LEAD: u8 = 10;

/// How one person played a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Performance {
    pub won: bool,
    /// It is perfect for a game in which no choice mattered.
    pub accuracy: Accuracy,
    pub mistakes: Points,
}

impl Performance {
    /// Returns `Greater` if this person chose better than the `other`.
    ///
    /// Points alone don't measure skill. They stop growing once a game is lost, so whoever throws a
    /// game away at once loses few more than whoever plays it fairly well.
    pub fn compare(self, other: Self) -> Ordering {
        match (self.won, other.won) {
            (true, false) if other.clearly_outplays(self) => Ordering::Less,
            (true, false) => Ordering::Greater,
            (false, true) => other.compare(self).reverse(),
            (true, true) | (false, false) => {
                let by_points = other.mistakes.cmp(&self.mistakes);
                self.accuracy.cmp(&other.accuracy).then(by_points)
            }
        }
    }

    fn clearly_outplays(self, winner: Self) -> bool {
        self.accuracy.percent() >= winner.accuracy.percent() + CLEAR_LEAD
            && self.mistakes < winner.mistakes
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering::{Equal, Greater, Less};

    use super::*;

    fn played(won: bool, accuracy: u8, mistakes: f64) -> Performance {
        Performance { won, accuracy: accuracy.try_into().unwrap(), mistakes: mistakes.into() }
    }

    #[test]
    fn accuracy_decides_then_points_and_a_sole_winner_must_be_clearly_outplayed() {
        let cases = [
            (played(false, 61, 95.0), played(false, 60, 90.0), Greater),
            (played(true, 60, 30.0), played(true, 60, 20.0), Less),
            (played(true, 60, 20.0), played(true, 60, 20.0), Equal),
            (played(true, 60, 20.0), played(false, 60, 20.0), Greater),
            (played(true, 60, 50.0), played(false, 69, 10.0), Greater),
            (played(true, 60, 50.0), played(false, 70, 49.9), Less),
            (played(true, 60, 50.0), played(false, 95, 50.0), Greater),
        ];
        for (first, second, expected) in cases {
            assert_eq!(first.compare(second), expected, "{first:?} {second:?}");
            assert_eq!(second.compare(first), expected.reverse(), "{first:?} {second:?}");
        }
    }
}
