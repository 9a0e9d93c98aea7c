//! Lists the stored games, and finds those that can be continued.
//!
//! A game's lock file exists until the game is finished, but is locked only while a running Joute
//! is playing the game. The lock file of a retry is deleted as soon as the player leaves it.

use std::cmp::{Ordering, Reverse};
use std::collections::HashSet;

use jiff::Timestamp;

use super::entry::HistoryEntry;
use super::record::{Record, SeedOrigin};
use crate::store::{GameId, Store, StoreError, fs};

/// Every stored game.
#[derive(Debug, Default)]
pub struct History {
    /// A summary of each game's [`Record`], newest first.
    pub entries: Vec<HistoryEntry>,
    /// An error for each file that isn't a valid record. Those files are left as they are.
    pub errors: Vec<StoreError>,
}

impl History {
    pub fn entry_of(&self, record: &Record) -> Option<&HistoryEntry> {
        self.entries.iter().find(|entry| entry.is_entry_of(record))
    }

    /// Where the game's seed came from, which decides whether the game counts or is only practice.
    /// The entry is preferred to `record`, because only the history knows whether a synced machine
    /// finished this game earlier with other actions, which turns this copy into practice.
    pub fn origin_of(&self, record: &Record) -> SeedOrigin {
        match self.entry_of(record) {
            Some(entry) => entry.origin,
            None => record.origin,
        }
    }

    /// How many finished games are still to be graded, by storing the figures of their review.
    pub fn ungraded_count(&self) -> usize {
        self.entries.iter().filter(|entry| entry.needs_grading()).count()
    }
}

/// The games that could be continued.
#[derive(Debug, Default)]
pub struct UnfinishedGames {
    /// The game last played on this machine, leaving out retries. A game that is open in another
    /// Joute is chosen only if there is no other game.
    pub latest: Option<HistoryEntry>,
    /// The retry last played on this machine. A retry plays a finished game again from some turn.
    pub latest_retry: Option<HistoryEntry>,
    /// An error for each unfinished game whose file can no longer be read.
    pub damaged_file_errors: Vec<StoreError>,
}

/// The unfinished game with the greatest priority is offered to the player. Priorities are compared
/// field by field, from the first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ContinuePriority {
    is_not_open_elsewhere: bool,
    /// The game last played on this machine has place 0, which `Reverse` makes the greatest.
    /// `None`, for a game that isn't listed, is the least.
    place_in_recent_games: Option<Reverse<usize>>,
    last_played: Timestamp,
    id: GameId,
}

impl Store {
    pub fn history(&self) -> History {
        let mut history = self.list_games_and_clean_up(|_| true);
        history.entries.sort_unstable_by(newest_first);
        history
    }

    /// Finds the games to continue. It also returns the finished games that still need grading,
    /// newest first.
    pub fn unfinished_and_ungraded(&self) -> (UnfinishedGames, Vec<HistoryEntry>) {
        let is_unfinished_or_ungraded =
            |entry: &HistoryEntry| entry.ending.is_none() || entry.needs_grading();
        let history = self.list_games_and_clean_up(is_unfinished_or_ungraded);
        let mut damaged_file_errors = history.errors;
        damaged_file_errors.retain(|error| self.is_about_an_unfinished_game(error));

        let mut ungraded = Vec::new();
        let mut unfinished_retries = Vec::new();
        let mut unfinished_non_retries = Vec::new();
        for entry in history.entries {
            if entry.needs_grading() {
                ungraded.push(entry);
            } else if entry.is_retry {
                unfinished_retries.push(entry);
            } else {
                unfinished_non_retries.push(entry);
            }
        }
        ungraded.sort_by_key(|entry| Reverse(entry.last_played));

        let recent_games = self.recent_games();
        let priority = |entry: &HistoryEntry| self.continue_priority(entry, &recent_games);
        let latest = unfinished_non_retries.into_iter().max_by_key(priority);
        let latest_retry = unfinished_retries.into_iter().max_by_key(priority);
        (UnfinishedGames { latest, latest_retry, damaged_file_errors }, ungraded)
    }

    /// An unreadable record can't say whether its game is finished, so this looks for a lock file.
    fn is_about_an_unfinished_game(&self, error: &StoreError) -> bool {
        let Some(id) = id_of_unreadable_game(error) else { return false };
        self.lock_of(&id).is_ok_and(|lock| lock.file_exists())
    }

    fn continue_priority(&self, entry: &HistoryEntry, recent_games: &[GameId]) -> ContinuePriority {
        let is_open_elsewhere = self.lock_of(&entry.id).is_ok_and(|lock| lock.is_held_elsewhere());
        let place = recent_games.iter().position(|id| *id == entry.id);
        ContinuePriority {
            is_not_open_elsewhere: !is_open_elsewhere,
            place_in_recent_games: place.map(Reverse),
            last_played: entry.last_played,
            id: entry.id.clone(),
        }
    }

    /// Lists the wanted games, and deletes the lock files and temporary files that a killed Joute
    /// left. `is_wanted` must accept every unfinished game, or that game loses its lock file.
    fn list_games_and_clean_up(&self, is_wanted: fn(&HistoryEntry) -> bool) -> History {
        // List the lock files first. Otherwise, a game begun between the two listings would seem to
        // have a lock file but no record, and its lock file would be taken for stale.
        let games_with_a_lock_file = self.games_with_a_lock_file().collect();
        let history = self.list_games(is_wanted);
        self.delete_stale_locks(games_with_a_lock_file, &history);
        self.delete_abandoned_temporary_files();
        history
    }

    /// A game keeps its lock file if it can be continued, is unreadable, or is being played.
    fn delete_stale_locks(&self, mut lock_file_ids: HashSet<GameId>, history: &History) {
        for entry in &history.entries {
            if entry.can_be_continued() {
                lock_file_ids.remove(&entry.id);
            }
        }
        for id in history.errors.iter().filter_map(id_of_unreadable_game) {
            lock_file_ids.remove(&id);
        }
        for id in &lock_file_ids {
            if let Ok(lock) = self.lock_of(id) {
                lock.delete_unless_held();
            }
        }
    }

    fn delete_abandoned_temporary_files(&self) {
        let Ok(folders) = self.folders() else { return };
        for folder in [&folders.data, &folders.config] {
            for file in fs::list_folder(folder) {
                if fs::is_temporary(&file.file_name()) {
                    fs::remove_if_abandoned(&file.path());
                }
            }
        }
    }
}

fn newest_first(left: &HistoryEntry, right: &HistoryEntry) -> Ordering {
    let oldest_first = (left.last_played, &left.id).cmp(&(right.last_played, &right.id));
    oldest_first.reverse()
}

fn id_of_unreadable_game(error: &StoreError) -> Option<GameId> {
    match error {
        StoreError::Unreadable { path, .. } => Some(GameId::from_path(path)),
        _ => None,
    }
}
