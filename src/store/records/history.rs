//! Lists the stored games, and finds those that can be continued.
//!
//! A "record" is a stored game, and an "entry" is a summary of a record. A "retry" plays a finished
//! game again from one of its turns. A game is "graded" once the figures from its review are stored.
//!
//! A lock file marks a game as unfinished. The lock itself is held only while the game is open.

use std::cmp::Reverse;
use std::collections::HashSet;

use jiff::Timestamp;

use super::entry::HistoryEntry;
use super::record::{Record, SeedOrigin};
use crate::store::{GameId, Store, StoreError, fs};

/// Every stored game.
#[derive(Debug, Default)]
pub struct History {
    /// The games, newest first.
    pub entries: Vec<HistoryEntry>,
    /// An error for each file that isn't a valid record. Those files are left as they are.
    pub errors: Vec<StoreError>,
}

impl History {
    pub fn entry_of(&self, record: &Record) -> Option<&HistoryEntry> {
        self.entries.iter().find(|entry| entry.is_entry_of(record))
    }

    /// Where the game's seed came from, which decides whether the game counts or is only practice.
    /// The entry overrides the record: if two synced machines finished the same game differently, the
    /// entry of the later copy says `Practice`.
    pub fn origin_of(&self, record: &Record) -> SeedOrigin {
        match self.entry_of(record) {
            Some(entry) => entry.origin,
            None => record.origin,
        }
    }

    /// How many finished games are still to be graded.
    pub fn ungraded_count(&self) -> usize {
        self.entries.iter().filter(|entry| entry.needs_grading()).count()
    }
}

/// The games that could be continued.
#[derive(Debug, Default)]
pub struct UnfinishedGames {
    /// The game last played on this machine, leaving out retries. A game that is open in another Joute
    /// is chosen only if there is no other game.
    pub latest: Option<HistoryEntry>,
    /// The retry last played on this machine.
    pub latest_retry: Option<HistoryEntry>,
    /// An error for each unfinished game whose file can no longer be read.
    pub damaged: Vec<StoreError>,
}

/// The unfinished game with the greatest priority is offered to the player. Priorities are compared
/// field by field, from the first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ContinuePriority {
    is_not_open_elsewhere: bool,
    /// The place in this machine's list of recent games, where 0 is the latest. `Reverse` gives place
    /// 0 the greatest priority. `None`, for a game that isn't listed, has the least.
    place_in_recent_games: Option<Reverse<usize>>,
    date: Timestamp,
    id: GameId,
}

impl Store {
    pub fn history(&self) -> History {
        let mut history = self.list_games_and_clean_up(|_| true);
        history.entries.sort_unstable_by(|left, right| {
            let oldest_first =
                left.last_played.cmp(&right.last_played).then_with(|| left.id.cmp(&right.id));
            oldest_first.reverse()
        });
        history
    }

    /// Finds the games to continue. It also returns the finished games that still need grading,
    /// newest first.
    pub fn unfinished_and_ungraded(&self) -> (UnfinishedGames, Vec<HistoryEntry>) {
        let is_unfinished_or_ungraded =
            |entry: &HistoryEntry| entry.ending.is_none() || entry.needs_grading();
        let history = self.list_games_and_clean_up(is_unfinished_or_ungraded);
        let mut damaged = history.errors;
        damaged.retain(|error| self.is_about_an_unfinished_game(error));

        let mut ungraded = Vec::new();
        let mut retries = Vec::new();
        let mut ordinary_games = Vec::new();
        for entry in history.entries {
            if entry.needs_grading() {
                ungraded.push(entry);
            } else if entry.is_retry {
                retries.push(entry);
            } else {
                ordinary_games.push(entry);
            }
        }
        ungraded.sort_by_key(|entry| Reverse(entry.last_played));

        let recent_games = self.recent_games();
        let priority = |entry: &HistoryEntry| self.continue_priority(entry, &recent_games);
        let latest = ordinary_games.into_iter().max_by_key(priority);
        let latest_retry = retries.into_iter().max_by_key(priority);
        (UnfinishedGames { latest, latest_retry, damaged }, ungraded)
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
            date: entry.last_played,
            id: entry.id.clone(),
        }
    }

    /// Lists the wanted games, and deletes any lock files and temporary files that a killed Joute
    /// left behind. `is_wanted` must accept every unfinished game, or that game's lock file is deleted.
    fn list_games_and_clean_up(&self, is_wanted: fn(&HistoryEntry) -> bool) -> History {
        // List the lock files first. In the other order, a game begun between the two listings would
        // seem to have a lock file but no record, and its lock file would be taken for stale.
        let games_with_a_lock_file = self.games_with_a_lock_file().collect();
        let history = self.list_games(is_wanted);
        self.delete_stale_locks(games_with_a_lock_file, &history);
        self.delete_abandoned_temporary_files();
        history
    }

    /// Deletes the lock files of `candidates`. A game keeps its lock file if the game is open, is
    /// unreadable, or is unfinished and not a retry.
    fn delete_stale_locks(&self, mut candidates: HashSet<GameId>, history: &History) {
        for entry in &history.entries {
            if entry.can_be_continued() {
                candidates.remove(&entry.id);
            }
        }
        for id in history.errors.iter().filter_map(id_of_unreadable_game) {
            candidates.remove(&id);
        }
        for id in &candidates {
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

fn id_of_unreadable_game(error: &StoreError) -> Option<GameId> {
    match error {
        StoreError::Unreadable { path, .. } => Some(GameId::from_path(path)),
        _ => None,
    }
}
