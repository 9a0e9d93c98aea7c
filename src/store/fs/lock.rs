//! The lock files that keep two running Joutes from writing the same game or file.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::time::Duration;
use std::{io, thread};

use super::{check_is_regular_file, create_missing_folders, folder_of, platform};

/// Another Joute may take a lock for a moment, just to see if it is free. So a refusal is retried.
const MAX_ATTEMPTS: u32 = 4;
const PAUSE_BETWEEN_ATTEMPTS: Duration = Duration::from_millis(5);

/// An advisory lock, taken on a separate lock file. The system releases it even if Joute is killed.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    /// The lock is held for as long as this file stays open.
    locked_file: Option<File>,
}

/// What came of trying to take a [`Lock`].
#[derive(PartialEq, Eq)]
pub enum LockAttempt {
    Acquired,
    HeldElsewhere,
    /// Nobody can lock on some network mounts, or in a folder that root owns. Saving goes ahead.
    Impossible,
}

impl Lock {
    /// Doesn't acquire the lock, nor create its file.
    pub fn new(path: PathBuf) -> Self {
        Self { path, locked_file: None }
    }

    pub fn try_acquire(&mut self) -> LockAttempt {
        if self.is_held_here() {
            return LockAttempt::Acquired;
        }
        for _ in 0..MAX_ATTEMPTS {
            let new_or_existing_file =
                self.create_new_file().or_else(|_| self.open_existing_file());
            let Ok(file) = new_or_existing_file else { return LockAttempt::Impossible };
            match file.try_lock() {
                Ok(()) => self.locked_file = Some(file),
                Err(TryLockError::WouldBlock) => thread::sleep(PAUSE_BETWEEN_ATTEMPTS),
                Err(TryLockError::Error(_)) => return LockAttempt::Impossible,
            }
            if self.is_held_here() {
                return LockAttempt::Acquired;
            }
        }
        LockAttempt::HeldElsewhere
    }

    /// Whether this process has locked the file, and the file still exists. Another Joute may have
    /// deleted the file as stale, and a lock on a deleted file keeps nobody out.
    fn is_held_here(&self) -> bool {
        self.locked_file.is_some() && self.file_exists()
    }

    pub fn is_held_elsewhere(&self) -> bool {
        self.open_existing_file().is_ok_and(|file| is_lock_attempt_refused(&file))
    }

    /// Whether the lock file is there, held or not.
    pub fn file_exists(&self) -> bool {
        self.path.exists()
    }

    /// Deletes the lock file and releases the lock.
    ///
    /// Another Joute may lock the file just before the deletion. That is harmless if the game is
    /// over or deleted, because the other Joute finds nothing left to play.
    pub fn delete(&mut self) {
        let _ = fs::remove_file(&self.path);
        self.locked_file = None;
    }

    pub fn delete_unless_held(mut self) {
        // The check below takes the lock if it is free. `file` stays open, so no other Joute can
        // take the lock before the deletion.
        let file = self.open_existing_file();
        let is_held_elsewhere = file.as_ref().is_ok_and(is_lock_attempt_refused);
        if !is_held_elsewhere {
            self.delete();
        }
    }

    fn create_new_file(&self) -> io::Result<File> {
        let folder = folder_of(&self.path);
        create_missing_folders(folder)?;
        let file = File::create_new(&self.path)?;
        // Under `sudo`, the new file must not belong to root.
        platform::give_file_to_owner_of(&file, &[folder]);
        Ok(file)
    }

    /// Opens the file for writing, because NFS can't lock a file that is open only for reading.
    /// If writing is refused, as for another user's file, opens the file for reading.
    fn open_existing_file(&self) -> io::Result<File> {
        check_is_regular_file(&self.path).map_err(|_| io::ErrorKind::NotFound)?;
        File::options().write(true).open(&self.path).or_else(|_| File::open(&self.path))
    }
}

/// Tries to lock `file`, and returns whether another process holds the lock. If the lock is free,
/// this process keeps it until `file` is closed.
fn is_lock_attempt_refused(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}
