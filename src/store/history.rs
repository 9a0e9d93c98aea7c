//! The list of stored games.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;

use super::{GameId, Origin, Record, Store, StoreError, file};
use crate::coach::Accuracy;
use crate::odds::Points;
use crate::rules::{Ending, Setup};

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    /// The game's own file, or a copy that was played further.
    pub path: PathBuf,
    pub setup: Setup,
    pub seed: u64,
    pub date: Timestamp,
    pub origin: Origin,
    pub coached: bool,
    pub retry: bool,
    pub turns: u32,
    pub ending: Option<Ending>,
    pub mistakes: Option<Points>,
    pub accuracy: Option<Accuracy>,
}

impl Entry {
    pub fn new(path: PathBuf, record: &Record) -> Self {
        let Record { ref duel, origin, coached, retry, date, mistakes, accuracy } = *record;
        let (id, turns) = (GameId::of_file(&path), duel.game().turns_played());
        Self {
            id,
            path,
            setup: duel.setup(),
            seed: duel.seed(),
            date,
            origin,
            coached,
            retry,
            turns,
            ending: duel.ending(),
            mistakes,
            accuracy,
        }
    }

    /// The day's challenge stays, or deleting it would give a second first attempt.
    pub fn check_deletable(&self, today: Date) -> Result<(), StoreError> {
        if self.origin == Origin::Daily(today) { Err(StoreError::TodaysDaily) } else { Ok(()) }
    }

    /// As [`Record::lacks_grades`].
    pub fn lacks_grades(&self) -> bool {
        self.ending.is_some() && self.mistakes.is_none()
    }

    fn is_to_continue(&self) -> bool {
        self.ending.is_none() && !self.retry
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
    /// The one last played here, retries apart. One that is open elsewhere comes after all the others.
    pub latest: Option<Entry>,
    /// The same among retries.
    pub retry: Option<Entry>,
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
        history.entries.sort_unstable_by(|a, b| (b.date, &b.id).cmp(&(a.date, &a.id)));
        history
    }

    /// Also returns the finished games that it saw without their figures.
    pub fn unfinished(&self) -> (Unfinished, Vec<Entry>) {
        let (mut games, mut damaged, mut lacking) = (Vec::new(), Vec::new(), Vec::new());
        let lock_date = |id: &GameId| self.lock(id).ok()?.date();
        self.scan(|read| match read {
            Ok(entry) if entry.ending.is_none() => games.push(entry),
            Ok(entry) if entry.lacks_grades() => lacking.push(entry),
            Err(StoreError::Unreadable { path, fault })
                if lock_date(&GameId::of_file(&path)).is_some() =>
            {
                damaged.push(StoreError::Unreadable { path, fault });
            }
            _ => {}
        });
        let recent = self.recent();
        let rank = |Entry { id, date, .. }: &&Entry| {
            let is_free = !self.lock(id).is_ok_and(|lock| lock.is_held_elsewhere());
            let place = recent.iter().position(|it| it == id).map(Reverse);
            // The first release kept no order, but left a lock file where it played.
            (is_free, place, lock_date(id), *date, id.clone())
        };
        let last = |retry| games.iter().filter(|it| it.retry == retry).max_by_key(rank).cloned();
        (Unfinished { latest: last(false), retry: last(true), damaged }, lacking)
    }

    /// Lists the games, and clears away what a kill has left: stale locks and old drafts.
    fn scan(&self, mut found: impl FnMut(Result<Entry, StoreError>)) {
        let mut stale: HashSet<_> = self.games_with_a_lock_file().collect();
        self.list(|read| {
            match &read {
                Ok(entry) if entry.is_to_continue() => stale.remove(&entry.id),
                Err(StoreError::Unreadable { path, .. }) => stale.remove(&GameId::of_file(path)),
                _ => false,
            };
            found(read);
        });
        stale.iter().flat_map(|id| self.lock(id)).for_each(|lock| lock.remove_unless_held());

        let folders = self.folders.iter().flat_map(|it| [&it.data, &it.config]);
        for listed in folders.flat_map(fs::read_dir).flatten().flatten() {
            if listed.file_name().to_str().is_some_and(file::is_draft) {
                file::remove_if_abandoned(&listed.path());
            }
        }
    }
}
