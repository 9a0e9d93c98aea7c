//! Saves and deletes the records of games, under a lock so that only one Joute writes each record.
//!
//! The lock file also marks a game as unfinished, so that the menu can offer "Continue". The file
//! therefore stays after Joute quits, until the game is over.

use std::path::Path;

use super::entry::HistoryEntry;
use super::file;
use super::paths::RECORD_EXTENSION;
use super::record::Record;
use crate::store::fs::{self, Lock, LockAttempt, platform};
use crate::store::{FileFault, GameId, Store, StoreError};

/// The right to write one record. It is exclusive, except on a disk that doesn't support locks.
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
        // Try again, since locking may have been impossible, or the lock file deleted since.
        self.acquire_if_possible()?;
        let path = self.store.record_path(&self.id)?;
        write_without_losing_actions(&path, record)?;
        let is_finished = record.seeded_game.ending().is_some();
        if is_finished {
            self.lock.delete();
            self.store.remove_from_recent_games(&self.id);
        } else {
            self.store.put_first_in_recent_games(&self.id);
        }
        Ok(())
    }

    fn acquire_if_possible(&mut self) -> Result<(), StoreError> {
        match self.lock.try_acquire() {
            LockAttempt::Acquired | LockAttempt::Impossible => Ok(()),
            LockAttempt::HeldElsewhere => Err(StoreError::InUse(self.id.clone())),
        }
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
        record_lock.acquire_if_possible()?;
        Ok(record_lock)
    }

    /// Deletes a game's file, and any copies made by a sync tool, which would bring the game back.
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
    /// Saves a finished game's record with the figures from its review, unless the stored game has
    /// meanwhile been graded, deleted or replaced. No lock is needed: nobody plays a finished game.
    pub fn save_grades(&self, graded_record: &Record) -> Result<(), StoreError> {
        let stored = self.read_record()?;
        if stored.needs_grading() && stored.seeded_game == graded_record.seeded_game {
            write_without_losing_actions(&self.path, graded_record)?;
        }
        Ok(())
    }
}

/// A sync tool may have put actions in the old file that `record` lacks. If so, or if the old file
/// can't be read, it is kept under another name.
fn write_without_losing_actions(path: &Path, record: &Record) -> Result<(), StoreError> {
    let outcome = match fs::read_regular_file(path) {
        Ok(old_text) => match file::encode_as_update(&old_text, record) {
            Some(new_text) => fs::write(path, new_text),
            None => rename_old_file_and_write(path, record),
        },
        Err(fault) if fault.is_not_found() => fs::write(path, file::encode(record)),
        Err(_) => rename_old_file_and_write(path, record),
    };
    outcome.map_err(|fault| StoreError::unwritable(path, fault))
}

fn rename_old_file_and_write(path: &Path, record: &Record) -> Result<(), FileFault> {
    let numbered_path =
        |number| path.with_extension(format!("conflict-{number}.{RECORD_EXTENSION}"));
    fs::rename_to_first_free(path, numbered_path)?;
    fs::write(path, file::encode(record))
}
