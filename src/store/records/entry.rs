//! The summary of a stored game.

use std::path::PathBuf;
use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::format::read_stored;
use super::record::{Record, SeedOrigin};
use crate::coach::{Accuracy, Habits};
use crate::odds::Points;
use crate::rules::{Ending, SeededGame, Setup};
use crate::store::{GameId, StoreError};

/// What a list needs to know of a stored game. It is much smaller than the [`Record`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    pub id: GameId,
    /// The game's own file, or a copy that was played further.
    pub path: PathBuf,
    pub setup: Setup,
    pub seed: u64,
    pub date: Timestamp,
    pub origin: SeedOrigin,
    pub coached: bool,
    pub retry: bool,
    /// Whether it was played for a friend's challenge.
    pub answers_a_friend: bool,
    pub turns: u32,
    pub ending: Option<Ending>,
    pub mistakes: Option<Points>,
    pub accuracy: Option<Accuracy>,
    pub habits: Habits,
}

impl HistoryEntry {
    pub fn new(path: PathBuf, record: &Record) -> Self {
        let Record {
            ref seeded_game,
            origin,
            coached,
            retry,
            date,
            mistakes,
            accuracy,
            ref habits,
            ..
        } = *record;
        let (id, turns) = (GameId::of_file(&path), seeded_game.game().turns_played());
        Self {
            id,
            path,
            setup: seeded_game.setup(),
            seed: seeded_game.seed(),
            date,
            origin,
            coached,
            retry,
            answers_a_friend: record.friend_code.is_some(),
            turns,
            ending: seeded_game.ending(),
            mistakes,
            accuracy,
            habits: habits.clone(),
        }
    }

    /// Reads its record again, and keeps what its copies told of how it counts.
    pub fn read(&self) -> Result<Record, StoreError> {
        let record = read_stored(&self.path)?;
        Ok(Record { origin: self.origin, coached: self.coached || record.coached, ..record })
    }

    /// Whether this is the entry of `record`, as it stands now.
    pub fn is_of(&self, record: &Record) -> bool {
        self.seed == record.seeded_game.seed() && self.date == record.date
    }

    pub fn is_finished_on_the_dice_of(&self, seeded_game: &SeededGame) -> bool {
        self.ending.is_some()
            && self.setup == seeded_game.setup()
            && self.seed == seeded_game.seed()
    }

    /// When it was last played, on the player's own clock.
    pub fn local_time(&self) -> DateTime {
        static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);
        ZONE.to_datetime(self.date)
    }

    /// Whether the player won. Between two people, nobody is the player.
    pub fn is_a_victory(&self) -> bool {
        self.ending.is_some_and(|ending| ending.won) && !self.setup.is_between_two_people()
    }

    /// The player's accuracy, in a game whose choices were the player's to make.
    pub fn own_accuracy(&self) -> Option<Accuracy> {
        if self.setup.has_one_chooser() { self.accuracy } else { None }
    }

    /// Whether the game was left before its first turn.
    pub fn is_unplayed(&self) -> bool {
        self.ending.is_none() && self.turns == 0
    }

    /// Refuses today's daily, because deleting it would give a second first attempt.
    pub fn check_deletable(&self, today: Date) -> Result<(), StoreError> {
        if self.origin == SeedOrigin::Daily(today) { Err(StoreError::TodaysDaily) } else { Ok(()) }
    }

    /// See [`Record::lacks_grades`].
    pub fn lacks_grades(&self) -> bool {
        self.ending.is_some() && self.mistakes.is_none()
    }

    /// Whether the menu may offer it as "Continue".
    pub(super) fn is_to_continue(&self) -> bool {
        self.ending.is_none() && !self.retry
    }
}
