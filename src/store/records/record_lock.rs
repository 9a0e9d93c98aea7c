//! Saves and deletes records, under a lock so that only one Joute writes each.

use std::path::Path;

use super::entry::HistoryEntry;
use super::folder::EXTENSION;
use super::format;
use super::record::Record;
use crate::store::fs::{self, Lock, platform};
use crate::store::{GameId, Store, StoreError};

/// The exclusive right to write one record. On a disk that can't lock, it excludes nobody.
#[derive(Debug)]
pub struct RecordLock {
    store: Store,
    id: GameId,
    lock: Lock,
    is_for_a_retry: bool,
}

/// A lock file that stays tells the menu of a game to continue, so a retry removes its own.
impl Drop for RecordLock {
    fn drop(&mut self) {
        if self.is_for_a_retry {
            self.lock.remove();
        }
    }
}

impl RecordLock {
    pub fn for_record(mut self, record: &Record) -> Self {
        self.is_for_a_retry = record.retry;
        self
    }

    pub fn save(&mut self, record: &Record) -> Result<(), StoreError> {
        // Try the lock again, in case it couldn't be made until now.
        self.hold()?;
        write_record(&self.store.path(&self.id)?, record)?;
        let is_over = record.seeded_game.ending().is_some();
        if is_over {
            self.lock.remove();
        }
        self.store.note_played(&self.id, is_over);
        Ok(())
    }

    fn hold(&mut self) -> Result<(), StoreError> {
        if self.lock.take() { Ok(()) } else { Err(StoreError::InUse(self.id.clone())) }
    }
}

impl Store {
    /// Takes a game's lock, or fails if another Joute is playing that game.
    pub fn claim(&self, id: &GameId) -> Result<RecordLock, StoreError> {
        let lock = self.lock(id)?;
        let mut claim =
            RecordLock { store: self.clone(), id: id.clone(), lock, is_for_a_retry: false };
        claim.hold().map(|()| claim)
    }

    /// Deletes a game with its copies, from which it would otherwise come back.
    pub fn delete(&self, entry: &HistoryEntry) -> Result<(), StoreError> {
        let mut claim = self.claim(&entry.id)?;
        for path in self.files_of(entry) {
            platform::patiently(&path, || std::fs::remove_file(&path))
                .map_err(|error| StoreError::unwritable(&path, error))?;
        }
        claim.lock.remove();
        self.note_played(&entry.id, true);
        Ok(())
    }
}

impl HistoryEntry {
    /// Gives the record its grades, unless it has been deleted or replaced since it was reviewed.
    /// This needs no claim, because nobody plays a finished game.
    pub fn save_grades(&self, reviewed: &Record) -> Result<(), StoreError> {
        let stored = self.read()?;
        if stored.lacks_grades() && stored.seeded_game == reviewed.seeded_game {
            write_record(&self.path, reviewed)?;
        }
        Ok(())
    }
}

/// Writes a record, but never over moves that it lacks, such as those that a sync tool has brought
/// from another machine. A file with such moves is renamed, and stays as a copy of the game.
fn write_record(path: &Path, record: &Record) -> Result<(), StoreError> {
    let unwritable = |fault| StoreError::unwritable(path, fault);
    let text = match fs::read_regular(path).map(|old| format::encode_over(&old, record)) {
        Ok(Some(text)) => text,
        Err(fault) if fault.is_absent() => format::encode(record),
        Ok(None) | Err(_) => {
            let name = |number| path.with_extension(format!("conflict-{number}.{EXTENSION}"));
            fs::move_away(path, name).map_err(|error| unwritable(error.into()))?;
            format::encode(record)
        }
    };
    fs::write(path, text).map_err(unwritable)
}
