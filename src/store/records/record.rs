//! A game as it is kept: the duel, when it was played, and how it counts.

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use super::MatchScore;
use crate::challenge::{Code, Help, NoCode};
use crate::coach::{Accuracy, Habits, Review};
use crate::odds::Points;
use crate::rules::SeededGame;
use crate::rules::daily::DailyGame;

/// How many days back a game of practice is looked for among the daily challenges.
const DAYS_SEARCHED: usize = 3660;

/// Where a game's seed came from, which decides how the game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedOrigin {
    /// The seed was drawn at random.
    Fresh,
    /// A retry, a seed that the player chose, repeated or was sent, or a daily that can't count.
    Practice,
    Daily(Date),
}

impl SeedOrigin {
    pub fn daily(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }
}

/// A game, with what the history and the statistics need to know about how it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub seeded_game: SeededGame,
    pub origin: SeedOrigin,
    pub coached: bool,
    /// Whether it takes up a finished game again. An unfinished retry is not offered as "Continue".
    pub retry: bool,
    /// The game of the friend whose challenge this answers. It has the same setup and seed.
    pub friend_code: Option<Box<Code>>,
    /// How two people stood as this joust began, and on which sides.
    pub match_score: MatchScore,
    /// When the last action was played.
    pub date: Timestamp,
    /// The points lost to mistakes. They are stored once the game is over and reviewed, so that the
    /// history needs no solver.
    pub mistakes: Option<Points>,
    /// It is stored with `mistakes`, but stays optional: in some games no choice matters.
    pub accuracy: Option<Accuracy>,
    /// What the mistakes are made of. A record may have its mistakes and lack these.
    pub habits: Habits,
}

impl Record {
    pub fn new(seeded_game: SeededGame, origin: SeedOrigin) -> Self {
        let date = Timestamp::now();
        Self {
            seeded_game,
            origin,
            coached: false,
            retry: false,
            friend_code: None,
            match_score: MatchScore::default(),
            date,
            mistakes: None,
            accuracy: None,
            habits: Habits::new(),
        }
    }

    /// Whether the game is over and still to be reviewed, as after a kill or a prompt exit.
    pub fn lacks_grades(&self) -> bool {
        self.seeded_game.ending().is_some() && self.mistakes.is_none()
    }

    /// Copies from a review the grades that the history and the statistics show.
    pub fn take_grades(&mut self, review: &Review) {
        (self.mistakes, self.accuracy) = (Some(review.account.mistakes), review.accuracy);
        self.habits = review.habits();
    }

    /// Which day's daily this is, if any. A record of practice has no date, but its seed tells.
    pub fn daily_game(&self, today: Date) -> Option<(DailyGame, Date)> {
        let setup = self.seeded_game.setup();
        let game = DailyGame::of(setup.kind())?;
        if let Some(date) = self.origin.daily() {
            return Some((game, date));
        }
        let drawn = (setup.class()?, self.seeded_game.seed());
        let mut past_days = today.series(-1.day()).take(DAYS_SEARCHED);
        let date = past_days.find(|day| game.draw(day.year(), day.month(), day.day()) == drawn)?;
        Some((game, date))
    }

    /// How two people stand, with this game counted if it is over. A retry counts for nobody.
    pub fn score(&self) -> MatchScore {
        match self.seeded_game.ending() {
            Some(ending) if self.seeded_game.setup().is_between_two_people() && !self.retry => {
                self.match_score.won_by(ending.winner())
            }
            _ => self.match_score,
        }
    }

    pub fn help(&self) -> Help {
        Help { coached: self.coached, retry: self.retry }
    }

    /// The code that challenges a friend to this game, or replies to their challenge.
    pub fn code(&self) -> Result<Code, NoCode> {
        Code::new(self.seeded_game.clone(), self.help())
    }
}
