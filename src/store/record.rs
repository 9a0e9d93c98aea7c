//! A game as it is kept: the duel, when it was played, and how it counts.

use jiff::Timestamp;
use jiff::civil::Date;

use crate::coach::{Accuracy, Review};
use crate::odds::Points;
use crate::rules::Duel;

/// Where a game's seed came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Fresh,
    /// A retry, or a seed that the player chose or repeated.
    Practice,
    Daily(Date),
}

impl Origin {
    pub fn daily(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub duel: Duel,
    pub origin: Origin,
    pub coached: bool,
    /// Whether it takes up a finished game again. Left unfinished, it is not offered to continue.
    pub retry: bool,
    /// When the last action was played.
    pub date: Timestamp,
    /// Filled in once the game is over, so that the history needs no solver.
    pub mistakes: Option<Points>,
    /// Likewise, unless no choice mattered or the first release reviewed the game.
    pub accuracy: Option<Accuracy>,
}

impl Record {
    pub fn new(duel: Duel, origin: Origin) -> Self {
        let date = Timestamp::now();
        Self { duel, origin, coached: false, retry: false, date, mistakes: None, accuracy: None }
    }

    /// Whether the game is over and still to be reviewed, as after a kill or a prompt exit.
    pub fn lacks_grades(&self) -> bool {
        self.duel.ending().is_some() && self.mistakes.is_none()
    }

    /// The one place where a finished game gets what the history shows of its review.
    pub fn take_grades(&mut self, review: &Review) {
        (self.mistakes, self.accuracy) = (Some(review.account.mistakes), review.accuracy);
    }

    /// A daily challenge hides its coach, win chance and seed until its end.
    pub fn is_blind(&self) -> bool {
        self.origin.daily().is_some() && self.duel.ending().is_none()
    }
}
