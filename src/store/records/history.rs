//! The list of stored games.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::entry::HistoryEntry;
use super::record::{Record, SeedOrigin};
use crate::store::{GameId, Store, StoreError, fs};

/// Every stored game.
#[derive(Debug, Default)]
pub struct History {
    /// The games, newest first.
    pub entries: Vec<HistoryEntry>,
    /// The files that are no valid record. They are left as they are.
    pub faults: Vec<StoreError>,
}

impl History {
    pub fn entry_of(&self, record: &Record) -> Option<&HistoryEntry> {
        self.entries.iter().find(|entry| entry.is_of(record))
    }

    /// How `record` counts. It is practice if a sync tool has brought an ending that came first.
    pub fn origin_of(&self, record: &Record) -> SeedOrigin {
        self.entry_of(record).map_or(record.origin, |entry| entry.origin)
    }

    /// How many finished games are still to be reviewed.
    pub fn ungraded(&self) -> usize {
        self.entries.iter().filter(|entry| entry.lacks_grades()).count()
    }
}

/// The games that could be continued.
#[derive(Debug, Default)]
pub struct Unfinished {
    /// The game last played here that is not a retry. A game open in another Joute comes last.
    pub latest: Option<HistoryEntry>,
    /// The retry last played here.
    pub retry: Option<HistoryEntry>,
    /// Games that were unfinished when last saved, and can no longer be read.
    pub damaged: Vec<StoreError>,
}

impl Store {
    pub fn history(&self) -> History {
        let mut history = self.scan(|_| true);
        history.entries.sort_unstable_by(|a, b| (b.date, &b.id).cmp(&(a.date, &a.id)));
        history
    }

    /// Finds the games to continue. It also returns the finished games that still lack their grades,
    /// newest first.
    pub fn unfinished(&self) -> (Unfinished, Vec<HistoryEntry>) {
        let History { entries, faults: mut damaged } =
            self.scan(|entry| entry.ending.is_none() || entry.lacks_grades());
        damaged.retain(|fault| {
            let lock = game_of(fault).and_then(|id| self.lock(&id).ok());
            lock.is_some_and(|lock| lock.exists())
        });
        let (mut lacking, games): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(HistoryEntry::lacks_grades);
        lacking.sort_by_key(|entry| Reverse(entry.date));
        let recent = self.recent();
        let rank = |HistoryEntry { id, date, .. }: &&HistoryEntry| {
            let is_free = !self.lock(id).is_ok_and(|lock| lock.is_held_elsewhere());
            let place = recent.iter().position(|it| it == id).map(Reverse);
            (is_free, place, *date, id.clone())
        };
        let last = |retry| games.iter().filter(|it| it.retry == retry).max_by_key(rank).cloned();
        (Unfinished { latest: last(false), retry: last(true), damaged }, lacking)
    }

    /// Lists the games that are wanted, which must include the unfinished ones. It also clears away
    /// what a kill has left: stale locks and temporary files.
    fn scan(&self, is_wanted: fn(&HistoryEntry) -> bool) -> History {
        let mut stale: HashSet<_> = self.games_with_a_lock_file().collect();
        let history = self.list(is_wanted);
        for entry in history.entries.iter().filter(|entry| entry.is_to_continue()) {
            stale.remove(&entry.id);
        }
        for id in history.faults.iter().filter_map(game_of) {
            stale.remove(&id);
        }
        stale.iter().flat_map(|id| self.lock(id)).for_each(|lock| lock.remove_unless_held());

        let folders = self.folders.iter().flat_map(|it| [&it.data, &it.config]);
        for listed in folders.flat_map(std::fs::read_dir).flatten().flatten() {
            if listed.file_name().to_str().is_some_and(fs::is_temporary) {
                fs::remove_if_abandoned(&listed.path());
            }
        }
        history
    }
}

/// The game whose file could not be read.
fn game_of(fault: &StoreError) -> Option<GameId> {
    match fault {
        StoreError::Unreadable { path, .. } => Some(GameId::of_file(path)),
        _ => None,
    }
}
