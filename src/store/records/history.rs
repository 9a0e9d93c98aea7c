//! The list of stored games, and those among them that can be continued.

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

    /// The origin that `record` counts with. That is practice, whatever the record says, if a sync
    /// tool has brought a copy of the game that was finished earlier.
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
    /// The game last played here that is not a retry. One that is open in another Joute is chosen
    /// only if there is no other.
    pub latest: Option<HistoryEntry>,
    /// The retry last played here.
    pub latest_retry: Option<HistoryEntry>,
    /// Games that were unfinished when last saved, and can no longer be read.
    pub damaged: Vec<StoreError>,
}

/// Of the unfinished games, the one with the greatest priority is offered. The fields are compared
/// in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ContinuePriority {
    is_not_open_elsewhere: bool,
    /// The first of the recently played games is the greatest, and one that isn't listed the least.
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
        let history =
            self.list_games_and_clean_up(|entry| entry.ending.is_none() || entry.needs_grading());
        let mut damaged = history.errors;
        damaged.retain(|error| self.is_about_an_unfinished_game(error));

        let mut ungraded = Vec::new();
        let mut retries = Vec::new();
        let mut other_games = Vec::new();
        for entry in history.entries {
            if entry.needs_grading() {
                ungraded.push(entry);
            } else if entry.is_retry {
                retries.push(entry);
            } else {
                other_games.push(entry);
            }
        }
        ungraded.sort_by_key(|entry| Reverse(entry.last_played));

        let recent_games = self.recent_games();
        let priority = |entry: &HistoryEntry| self.continue_priority(entry, &recent_games);
        let latest = other_games.into_iter().max_by_key(priority);
        let latest_retry = retries.into_iter().max_by_key(priority);
        (UnfinishedGames { latest, latest_retry, damaged }, ungraded)
    }

    /// A record that can't be read is known to be unfinished only by its lock file.
    fn is_about_an_unfinished_game(&self, error: &StoreError) -> bool {
        let Some(id) = unreadable_game(error) else { return false };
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

    /// Lists the games that are wanted, and deletes the lock files and temporary files that a killed
    /// Joute has left. Every unfinished game must be wanted, or its lock file would seem stale.
    fn list_games_and_clean_up(&self, is_wanted: fn(&HistoryEntry) -> bool) -> History {
        // The locks are listed first, so that the lock of a game begun meanwhile doesn't seem stale.
        let games_with_a_lock_file = self.games_with_a_lock_file().collect();
        let history = self.list_games(is_wanted);
        self.delete_stale_locks(games_with_a_lock_file, &history);
        self.delete_abandoned_temporary_files();
        history
    }

    /// Deletes the lock files of `candidates`, except for games that can be continued or can't be read.
    fn delete_stale_locks(&self, mut candidates: HashSet<GameId>, history: &History) {
        for entry in &history.entries {
            if entry.can_be_continued() {
                candidates.remove(&entry.id);
            }
        }
        for id in history.errors.iter().filter_map(unreadable_game) {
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

/// The game whose file could not be read.
fn unreadable_game(error: &StoreError) -> Option<GameId> {
    match error {
        StoreError::Unreadable { path, .. } => Some(GameId::from_path(path)),
        _ => None,
    }
}
