//! A game as it is stored: what was played, when, and how it counts towards statistics and ranks.
//!
//! A game's *grades* are the figures that are kept from its review, so that the history can show
//! them without solving the game again.

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use super::MatchScore;
use crate::challenge::{Code, HelpUsed, NoCodeReason};
use crate::coach::{Accuracy, PointsLostByHabit, Review};
use crate::odds::Points;
use crate::rules::SeededGame;
use crate::rules::daily::DailyGame;

/// How far back to look for a daily challenge that has the same seed as a game: ten years.
const PAST_DAYS_SEARCHED: usize = 3660;

/// Where a game's seed came from, which decides how the game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedOrigin {
    /// The seed was drawn at random.
    Random,
    /// The player could have known the dice, so the statistics list the game separately. This covers
    /// a seed that was chosen, sent by a friend or played before, and a daily challenge played late.
    Practice,
    /// The daily challenge of this date.
    Daily(Date),
}

impl SeedOrigin {
    /// The date of the daily challenge, if this is one.
    pub fn daily_date(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }
}

/// A game, with what the history and the statistics need to know about how it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub seeded_game: SeededGame,
    pub origin: SeedOrigin,
    /// Whether the player asked the coach for advice.
    pub coached: bool,
    /// Whether the player went back to a turn of a finished game, and played on from there.
    pub is_retry: bool,
    /// If the player accepted a friend's challenge, the code that holds the friend's game.
    pub friend_code: Option<Box<Code>>,
    /// In a joust between two people, the score before this game, and who plays which side.
    pub match_score: MatchScore,
    /// When the last action was played.
    pub last_played: Timestamp,
    /// A grade: the percentage points of win chance lost to mistakes. `None` until the game is graded.
    pub points_lost: Option<Points>,
    /// A grade: a score out of 100 for the choices. It stays `None` if no choice in the game mattered.
    pub accuracy: Option<Accuracy>,
    /// A grade: the points lost to each kind of mistake. It may be empty even in a graded game.
    pub habits: PointsLostByHabit,
}

impl Record {
    pub fn new(seeded_game: SeededGame, origin: SeedOrigin) -> Self {
        Self {
            seeded_game,
            origin,
            coached: false,
            is_retry: false,
            friend_code: None,
            match_score: MatchScore::default(),
            last_played: Timestamp::now(),
            points_lost: None,
            accuracy: None,
            habits: PointsLostByHabit::new(),
        }
    }

    /// Whether the game is over but has no grades. That happens if Joute stops just as a game ends.
    pub fn needs_grading(&self) -> bool {
        self.seeded_game.ending().is_some() && self.points_lost.is_none()
    }

    pub fn set_grades(&mut self, review: &Review) {
        self.points_lost = Some(review.luck_and_mistakes.points_lost);
        self.accuracy = review.accuracy;
        self.habits = review.habits();
    }

    /// If this game is a daily challenge, even one played as practice, returns its kind and its date.
    pub fn matching_daily(&self, today: Date) -> Option<(DailyGame, Date)> {
        let setup = self.seeded_game.setup();
        let daily_kind = DailyGame::of(setup.kind())?;
        if let Some(date) = self.origin.daily_date() {
            return Some((daily_kind, date));
        }
        // A daily that is played as practice has no stored date. Find the day with this class and seed.
        let class_and_seed = (setup.class()?, self.seeded_game.seed());
        let days_backwards = today.series(-1.day());
        for date in days_backwards.take(PAST_DAYS_SEARCHED) {
            if daily_kind.class_and_seed(date.year(), date.month(), date.day()) == class_and_seed {
                return Some((daily_kind, date));
            }
        }
        None
    }

    /// The score between two people, including this game if it is over and is not a retry.
    pub fn match_score_with_this_game(&self) -> MatchScore {
        let is_part_of_match = self.seeded_game.setup().is_between_two_people() && !self.is_retry;
        if is_part_of_match && let Some(ending) = self.seeded_game.ending() {
            return self.match_score.with_win_for(ending.winner());
        }
        self.match_score
    }

    /// The help that the player had in this game.
    pub fn help_received(&self) -> HelpUsed {
        HelpUsed { coached: self.coached, retry: self.is_retry }
    }

    /// The code that sends this game to a friend, either as a challenge or as the reply to one.
    pub fn challenge_code(&self) -> Result<Code, NoCodeReason> {
        Code::new(self.seeded_game.clone(), self.help_received())
    }
}
