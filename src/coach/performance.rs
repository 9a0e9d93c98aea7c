//! Decides which of two people chose better, on the same dice or against each other.

use std::cmp::Ordering;

use super::Accuracy;
use crate::odds::Points;

/// How many points of accuracy a loser needs above the winner's, to count as having chosen better.
const CLEAR_ACCURACY_LEAD: u8 = 10;

/// How one person played a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Performance {
    pub won: bool,
    /// A game in which no choice mattered counts as perfectly accurate.
    pub accuracy: Accuracy,
    /// The points that the person's choices lost in all.
    pub points_lost: Points,
}

impl Performance {
    /// Returns `Greater` if this person chose better than the `other`.
    ///
    /// The points lost don't measure skill on their own, because they stop growing once a game is
    /// lost. Someone who throws a game away at once loses hardly more than someone who plays it
    /// fairly well. So accuracy counts first.
    pub fn compare(self, other: Self) -> Ordering {
        match (self.won, other.won) {
            (true, false) if other.clearly_outplays(self) => Ordering::Less,
            (true, false) => Ordering::Greater,
            (false, true) => other.compare(self).reverse(),
            (true, true) | (false, false) => {
                let by_fewer_mistakes = other.points_lost.cmp(&self.points_lost);
                self.accuracy.cmp(&other.accuracy).then(by_fewer_mistakes)
            }
        }
    }

    fn clearly_outplays(self, winner: Self) -> bool {
        self.accuracy.percent() >= winner.accuracy.percent() + CLEAR_ACCURACY_LEAD
            && self.points_lost < winner.points_lost
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering::{Equal, Greater, Less};

    use super::*;

    fn winner(accuracy_percent: u8, points_lost: f64) -> Performance {
        let accuracy = Accuracy::try_from(accuracy_percent).unwrap();
        Performance { won: true, accuracy, points_lost: Points::from(points_lost) }
    }

    fn loser(accuracy_percent: u8, points_lost: f64) -> Performance {
        Performance { won: false, ..winner(accuracy_percent, points_lost) }
    }

    #[test]
    fn accuracy_decides_then_points_and_a_sole_winner_must_be_clearly_outplayed() {
        let cases = [
            (loser(61, 95.0), loser(60, 90.0), Greater),
            (winner(60, 30.0), winner(60, 20.0), Less),
            (winner(60, 20.0), winner(60, 20.0), Equal),
            (winner(60, 20.0), loser(60, 20.0), Greater),
            (winner(60, 50.0), loser(69, 10.0), Greater),
            (winner(60, 50.0), loser(70, 49.9), Less),
            (winner(60, 50.0), loser(95, 50.0), Greater),
        ];
        for (first, second, expected) in cases {
            assert_eq!(first.compare(second), expected, "{first:?} {second:?}");
            assert_eq!(second.compare(first), expected.reverse(), "{first:?} {second:?}");
        }
    }
}
