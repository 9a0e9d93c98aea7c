//! The summary of a stored game. A sync tool may have copied the game's file, and one summary then
//! covers all the copies.

use std::path::PathBuf;
use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::file::read_record_from_regular_file;
use super::record::{Record, SeedOrigin};
use crate::coach::{Accuracy, PointsLostByHabit};
use crate::odds::Points;
use crate::rules::{Ending, SeededGame, Setup};
use crate::store::{GameId, StoreError};

/// What a list needs to know of a stored game. It is much smaller than the [`Record`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    pub id: GameId,
    /// The game's file. Among copies, it is the first to be finished, or else the one played furthest.
    pub path: PathBuf,
    pub setup: Setup,
    pub seed: u64,
    /// When the last action was played.
    pub last_played: Timestamp,
    /// Where the seed came from, such as a daily challenge.
    pub origin: SeedOrigin,
    /// Whether the player asked the coach for advice.
    pub coached: bool,
    /// Whether the player went back to a turn of a finished game, and played on from there.
    pub is_retry: bool,
    /// Whether this game was played from a friend's challenge code.
    pub is_from_friends_code: bool,
    pub turns_played: u32,
    pub ending: Option<Ending>,
    /// The chance of winning that mistakes threw away, in percentage points. This field and the next
    /// two are the game's *grades*, which are computed after the game is over.
    pub points_lost: Option<Points>,
    /// A score out of 100 for the game's choices.
    pub accuracy: Option<Accuracy>,
    /// The points lost to each kind of mistake.
    pub habits: PointsLostByHabit,
}

impl HistoryEntry {
    pub fn new(path: PathBuf, record: &Record) -> Self {
        let seeded_game = &record.seeded_game;
        Self {
            id: GameId::from_path(&path),
            path,
            setup: seeded_game.setup(),
            seed: seeded_game.seed(),
            last_played: record.last_played,
            origin: record.origin,
            coached: record.coached,
            is_retry: record.is_retry,
            is_from_friends_code: record.friend_code.is_some(),
            turns_played: seeded_game.game().turns_played(),
            ending: seeded_game.ending(),
            points_lost: record.points_lost,
            accuracy: record.accuracy,
            habits: record.habits.clone(),
        }
    }

    /// Reads the game's record from its file. The record gets its `origin` and `coached` from this
    /// entry, because the entry also takes the file's copies into account.
    pub fn read_record(&self) -> Result<Record, StoreError> {
        let mut record = read_record_from_regular_file(&self.path)?;
        record.origin = self.origin;
        record.coached |= self.coached;
        Ok(record)
    }

    /// Whether this entry and `record` are the same game, at the same last action.
    pub fn is_entry_of(&self, record: &Record) -> bool {
        self.seed == record.seeded_game.seed() && self.last_played == record.last_played
    }

    /// Whether this game is over, and had the same setup and seed as `seeded_game`.
    pub fn is_finished_with_same_dice_as(&self, seeded_game: &SeededGame) -> bool {
        self.ending.is_some()
            && self.setup == seeded_game.setup()
            && self.seed == seeded_game.seed()
    }

    /// When the game was last played, in the player's time zone.
    pub fn local_time(&self) -> DateTime {
        static SYSTEM_TIME_ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);
        SYSTEM_TIME_ZONE.to_datetime(self.last_played)
    }

    /// Whether the player won. A joust between two people is never counted as the player's win.
    pub fn is_a_victory(&self) -> bool {
        self.ending.is_some_and(|ending| ending.won) && !self.setup.is_between_two_people()
    }

    /// The player's accuracy. It is `None` for a game without choices, or between two people.
    pub fn single_player_accuracy(&self) -> Option<Accuracy> {
        if self.setup.is_single_player_with_choices() { self.accuracy } else { None }
    }

    /// Whether the player quit before the first turn.
    pub fn was_left_before_first_turn(&self) -> bool {
        self.ending.is_none() && self.turns_played == 0
    }

    /// Refuses today's daily challenge. Deleting it would let the player try the same dice again.
    pub fn check_deletable(&self, today: Date) -> Result<(), StoreError> {
        if self.origin == SeedOrigin::Daily(today) {
            Err(StoreError::CannotDeleteTodaysDaily)
        } else {
            Ok(())
        }
    }

    /// Whether the game is over but has no grades yet.
    pub fn needs_grading(&self) -> bool {
        self.ending.is_some() && self.points_lost.is_none()
    }

    /// Whether the menu may offer the game as "Continue".
    pub(super) fn can_be_continued(&self) -> bool {
        self.ending.is_none() && !self.is_retry
    }
}
