//! The list of stored games.

use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;

use super::format::{read_record, read_stored};
use super::{Fault, GameId, Origin, Record, Store, StoreError};
use crate::odds::Points;
use crate::rules::{Ending, Setup};

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    pub path: PathBuf,
    pub setup: Setup,
    pub date: Timestamp,
    pub origin: Origin,
    pub coached: bool,
    pub turns: u32,
    pub ending: Option<Ending>,
    pub mistakes: Option<Points>,
}

impl Entry {
    fn new(path: PathBuf, record: &Record) -> Self {
        let Record { ref duel, origin, coached, date, mistakes } = *record;
        let (id, turns) = (GameId::of_file(&path), duel.game().turns_played());
        Self {
            id,
            path,
            setup: duel.setup(),
            date,
            origin,
            coached,
            turns,
            ending: duel.ending(),
            mistakes,
        }
    }

    /// The day's challenge stays, or deleting it would give a second first attempt.
    pub fn check_deletable(&self, today: Date) -> Result<(), StoreError> {
        if self.origin == Origin::Daily(today) { Err(StoreError::TodaysDaily) } else { Ok(()) }
    }

    fn recency(&self, other: &Self) -> std::cmp::Ordering {
        (self.date, &self.id).cmp(&(other.date, &other.id))
    }
}

#[derive(Debug, Default)]
pub struct History {
    /// Newest first.
    pub entries: Vec<Entry>,
    /// The files that are no valid record. They are left as they are.
    pub faults: Vec<StoreError>,
}

#[derive(Debug, Default)]
pub struct Unfinished {
    pub latest: Option<Entry>,
    /// Games that were unfinished when last saved, and can no longer be read.
    pub damaged: Vec<StoreError>,
}

impl Store {
    pub fn history(&self) -> History {
        let mut history = History::default();
        self.scan(|read| match read {
            Ok(entry) => history.entries.push(entry),
            Err(fault) => history.faults.push(fault),
        });
        history.entries.sort_unstable_by(|a, b| b.recency(a));
        history
    }

    /// Holds one entry at a time, however long the history.
    pub fn unfinished(&self) -> Unfinished {
        let mut found = Unfinished::default();
        self.scan(|read| match read {
            Ok(entry)
                if entry.ending.is_none()
                    && found.latest.as_ref().is_none_or(|it| entry.recency(it).is_gt()) =>
            {
                found.latest = Some(entry);
            }
            Err(StoreError::Unreadable { path, fault })
                if self.has_lock_file(&GameId::of_file(&path)) =>
            {
                found.damaged.push(StoreError::Unreadable { path, fault });
            }
            _ => {}
        });
        found
    }

    fn scan(&self, mut found: impl FnMut(Result<Entry, StoreError>)) {
        let Ok(folder) = self.games_folder() else { return };
        let files = match fs::read_dir(&folder).map_err(Fault::Io) {
            Ok(files) => files,
            Err(fault) if fault.is_absent() => return,
            Err(fault) => return found(Err(StoreError::unreadable(&folder, fault))),
        };
        for file in files.flatten() {
            let path = file.path();
            if path.extension().is_none_or(|extension| extension != "json") {
                continue;
            }
            // The listing knows a plain file for free, which saves asking about each one.
            let is_plain = file.file_type().is_ok_and(|kind| kind.is_file());
            let record = if is_plain { read_record(&path) } else { read_stored(&path) };
            found(record.map(|record| Entry::new(path, &record)));
        }
    }
}
