//! Saves and deletes the records of games, under a lock so that only one Joute writes each record.
//!
//! The lock file also marks a game as unfinished, so that the menu can offer "Continue". The file
//! therefore stays after Joute quits, until the game is over.

use std::path::Path;

use super::entry::HistoryEntry;
use super::file;
use super::paths::RECORD_EXTENSION;
use super::record::Record;
use crate::store::fs::{self, Lock, platform};
use crate::store::{FileFault, GameId, Store, StoreError};

/// The right to write one record. The right is exclusive, except on a disk that doesn't support locks.
#[derive(Debug)]
pub struct RecordLock {
    store: Store,
    id: GameId,
    lock: Lock,
    deletes_lock_file_on_drop: bool,
}

impl Drop for RecordLock {
    fn drop(&mut self) {
        if self.deletes_lock_file_on_drop {
            self.lock.delete();
        }
    }
}

impl RecordLock {
    /// If `record` is a retry (a second try at a finished game), dropping this lock will delete the
    /// lock file. The menu then never offers to continue a retry.
    pub fn with_temporary_lock_file_if_retry(mut self, record: &Record) -> Self {
        self.deletes_lock_file_on_drop = record.is_retry;
        self
    }

    pub fn save(&mut self, record: &Record) -> Result<(), StoreError> {
        // The lock may not be held yet, because `acquire` lets a game go on when locking is impossible.
        self.acquire()?;
        let path = self.store.record_path(&self.id)?;
        write_record(&path, record)?;
        let is_finished = record.seeded_game.ending().is_some();
        if is_finished {
            self.lock.delete();
            self.store.remove_from_recent_games(&self.id);
        } else {
            self.store.put_first_in_recent_games(&self.id);
        }
        Ok(())
    }

    fn acquire(&mut self) -> Result<(), StoreError> {
        if self.lock.try_acquire() { Ok(()) } else { Err(StoreError::InUse(self.id.clone())) }
    }
}

impl Store {
    /// Acquires a game's lock, or fails if another Joute is playing that game.
    pub fn lock_record(&self, id: &GameId) -> Result<RecordLock, StoreError> {
        let lock = self.lock_of(id)?;
        let mut record_lock = RecordLock {
            store: self.clone(),
            id: id.clone(),
            lock,
            deletes_lock_file_on_drop: false,
        };
        record_lock.acquire()?;
        Ok(record_lock)
    }

    /// Deletes a game's file, and any copies that a sync tool made. A copy would bring the game back.
    pub fn delete_game(&self, entry: &HistoryEntry) -> Result<(), StoreError> {
        let mut record_lock = self.lock_record(&entry.id)?;
        for path in self.files_of(entry) {
            platform::retry_while_busy(&path, || std::fs::remove_file(&path))
                .map_err(|error| StoreError::unwritable(&path, error))?;
        }
        record_lock.lock.delete();
        self.remove_from_recent_games(&entry.id);
        Ok(())
    }
}

impl HistoryEntry {
    /// Saves `graded`, which is a finished game's record plus its grades (the figures from its review).
    /// Nothing is written if the stored game has meanwhile been graded, deleted or replaced. No lock
    /// is needed, because nobody plays a finished game.
    pub fn save_grades(&self, graded: &Record) -> Result<(), StoreError> {
        let stored = self.read_record()?;
        if stored.needs_grading() && stored.seeded_game == graded.seeded_game {
            write_record(&self.path, graded)?;
        }
        Ok(())
    }
}

/// Writes a record without ever losing actions. The old file may hold actions that `record` lacks, if a
/// sync tool brought them from another machine. The old file is then kept under another name.
fn write_record(path: &Path, record: &Record) -> Result<(), StoreError> {
    let text_if_safe_to_overwrite = match fs::read_regular_file(path) {
        Ok(old_text) => file::encode_as_update(&old_text, record),
        Err(fault) if fault.is_not_found() => Some(file::encode(record)),
        Err(_) => None,
    };
    let outcome = match text_if_safe_to_overwrite {
        Some(text) => fs::write(path, text),
        None => keep_old_file_and_write(path, record),
    };
    outcome.map_err(|fault| StoreError::unwritable(path, fault))
}

fn keep_old_file_and_write(path: &Path, record: &Record) -> Result<(), FileFault> {
    let numbered_path =
        |number| path.with_extension(format!("conflict-{number}.{RECORD_EXTENSION}"));
    fs::rename_to_first_free(path, numbered_path)?;
    fs::write(path, file::encode(record))
}
