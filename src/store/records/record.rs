//! A game as it is stored: what was played, when, and how it counts towards statistics and ranks.

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use super::MatchScore;
use crate::challenge::{Code, HelpUsed, NoCode};
use crate::coach::{Accuracy, Habits, Review};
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
    /// The player could have known the dice, because the seed was chosen, sent by a friend, or played
    /// before. A daily challenge that is played too late is practice too.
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
    /// Whether this game plays a finished game again, from one of its turns.
    pub is_retry: bool,
    /// The friend's code, if this game answers a challenge. The code has the same setup and seed.
    pub friend_code: Option<Box<Code>>,
    /// In a joust between two people, the score before this game, and who plays which side.
    pub match_score: MatchScore,
    /// When the last action was played.
    pub last_played: Timestamp,
    /// The points of win chance lost to mistakes. This field and the two below are the game's grades.
    /// They are stored once the game is over and reviewed, so that the history needs no solver.
    pub points_lost: Option<Points>,
    /// A score out of 100 for the choices. It stays `None` if no choice in the game mattered.
    pub accuracy: Option<Accuracy>,
    /// The points lost to each kind of mistake. This may be empty even in a graded record.
    pub habits: Habits,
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
            habits: Habits::new(),
        }
    }

    /// Whether the game is over but has no grades, as when Joute was killed or quit right at its end.
    pub fn needs_grading(&self) -> bool {
        self.seeded_game.ending().is_some() && self.points_lost.is_none()
    }

    /// Copies from a review the grades that the history and the statistics show.
    pub fn set_grades(&mut self, review: &Review) {
        self.points_lost = Some(review.luck_and_mistakes.points_lost);
        self.accuracy = review.accuracy;
        self.habits = review.habits();
    }

    /// Which day's daily this is, if any. A daily played as practice is recognised by its seed.
    pub fn matching_daily(&self, today: Date) -> Option<(DailyGame, Date)> {
        let setup = self.seeded_game.setup();
        let game = DailyGame::of(setup.kind())?;
        if let Some(date) = self.origin.daily_date() {
            return Some((game, date));
        }
        let class_and_seed = (setup.class()?, self.seeded_game.seed());
        let days_backwards = today.series(-1.day());
        for date in days_backwards.take(PAST_DAYS_SEARCHED) {
            if game.class_and_seed(date.year(), date.month(), date.day()) == class_and_seed {
                return Some((game, date));
            }
        }
        None
    }

    /// The score between two people, with this game counted if it is over. A retry counts for nobody.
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

    /// The code that challenges a friend to this game, or replies to their challenge.
    pub fn challenge_code(&self) -> Result<Code, NoCode> {
        Code::new(self.seeded_game.clone(), self.help_received())
    }
}
