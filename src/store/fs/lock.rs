//! The lock files that keep two copies of Joute out of one unfinished game, or one file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use super::{create_folder, platform, regular};

/// Another Joute holds a lock for a moment just to test it, so one refusal proves nothing.
const TRIES: u32 = 4;
const PAUSE: Duration = Duration::from_millis(5);

/// An advisory lock on a file of its own. The system releases it however the process ends.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    held: Option<File>,
}

impl Lock {
    /// Names a lock without taking it.
    pub fn at(path: PathBuf) -> Self {
        Self { path, held: None }
    }

    /// Returns false only if another process holds the lock. Where no lock is possible, as on some
    /// network mounts or in root's folder, it returns true, because saving matters more.
    pub fn take(&mut self) -> bool {
        for _ in 0..TRIES {
            // The file may have been cleared away as stale just before it was locked.
            if self.held.is_some() && self.path.exists() {
                return true;
            }
            let Ok(file) = self.create().or_else(|_| self.open()) else { return true };
            match file.try_lock() {
                Ok(()) => self.held = Some(file),
                Err(TryLockError::WouldBlock) => thread::sleep(PAUSE),
                Err(TryLockError::Error(_)) => return true,
            }
        }
        self.held.is_some() && self.path.exists()
    }

    /// Deletes the lock file. That is safe even if another Joute has it open: that one reads the
    /// record after locking, and finds nothing left to play.
    pub fn remove(&mut self) {
        let _ = fs::remove_file(&self.path);
        self.held = None;
    }

    pub fn remove_unless_held(mut self) {
        let file = self.open();
        if !file.as_ref().is_ok_and(is_refused) {
            self.remove();
        }
    }

    pub fn is_held_elsewhere(&self) -> bool {
        self.open().as_ref().is_ok_and(is_refused)
    }

    /// Whether the lock file is there, held or not.
    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    fn create(&self) -> io::Result<File> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        create_folder(folder)?;
        File::create_new(&self.path).inspect(|made| platform::hand_over(made, &[folder]))
    }

    /// NFS locks only what is open for writing, and another user's file opens only for reading.
    fn open(&self) -> io::Result<File> {
        let path = regular(&self.path).map_err(|_| io::ErrorKind::NotFound)?;
        File::options().write(true).open(path).or_else(|_| File::open(path))
    }
}

/// Whether another process holds the lock. If none does, this one holds it until `file` is closed.
fn is_refused(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}
