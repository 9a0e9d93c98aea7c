//! Decides which of two people chose better, on the same dice or against each other.

use std::cmp::Ordering;

use super::Accuracy;
use crate::odds::Points;

/// The lead in accuracy that a loser needs over a winner, to count as the better player.
const CLEAR_LEAD_PERCENT: u8 = 10;

/// How one person played a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Performance {
    pub won: bool,
    /// How good the choices were, as a percentage. It is 100% if no choice mattered.
    pub accuracy: Accuracy,
    /// The chance of winning that the person's mistakes threw away, in percentage points.
    pub points_lost: Points,
}

impl Performance {
    /// Returns `Greater` if this person chose better than the `other`.
    ///
    /// If only one person won, the winner chose better, unless clearly outplayed by the loser.
    /// If both won or both lost, accuracy decides. The points lost only break a tie, because a
    /// player who throws the game away at once has no more points to lose, however badly they play.
    pub fn compare(self, other: Self) -> Ordering {
        match (self.won, other.won) {
            (true, false) if other.clearly_outplays(self) => Ordering::Less,
            (true, false) => Ordering::Greater,
            (false, true) if self.clearly_outplays(other) => Ordering::Greater,
            (false, true) => Ordering::Less,
            (true, true) | (false, false) => {
                let by_fewer_points_lost = other.points_lost.cmp(&self.points_lost);
                self.accuracy.cmp(&other.accuracy).then(by_fewer_points_lost)
            }
        }
    }

    fn clearly_outplays(self, winner: Self) -> bool {
        self.accuracy.percent() >= winner.accuracy.percent() + CLEAR_LEAD_PERCENT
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
    fn people_are_compared_by_result_and_accuracy_and_points_lost() {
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
