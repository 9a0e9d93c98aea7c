//! The lock files that keep two copies of Joute out of one unfinished game, or one file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{io, thread};

use super::listing::listed;
use super::{GameId, Store, StoreError, file, platform};

const FOLDER: &str = "unfinished";
const EXTENSION: &str = "lock";
/// A copy that only looks at a lock holds it for a moment, so one refusal proves nothing.
const TRIES: u32 = 4;
const PAUSE: Duration = Duration::from_millis(5);

/// The system releases it however the process ends.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    held: Option<File>,
}

impl Lock {
    /// Not taken yet.
    pub fn at(path: PathBuf) -> Self {
        Self { path, held: None }
    }

    /// False only if another copy has it. Where there can be no lock, as on some network mounts or
    /// in a folder of root's, saving matters more.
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

    /// Safe while another copy has the file open: it reads the record after locking, and finds
    /// nothing left to play.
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

    /// Nothing if there is no lock file.
    pub fn date(&self) -> Option<SystemTime> {
        self.path.metadata().and_then(|it| it.modified()).ok()
    }

    fn create(&self) -> io::Result<File> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        file::create_folder(folder)?;
        File::create_new(&self.path).inspect(|made| platform::hand_over(made, &[folder]))
    }

    /// NFS locks only what is open for writing, and another user's file opens only for reading.
    fn open(&self) -> io::Result<File> {
        let path = file::plain(&self.path).map_err(|_| io::ErrorKind::NotFound)?;
        File::options().write(true).open(path).or_else(|_| File::open(path))
    }
}

/// Otherwise the lock, if there can be one, is ours until `file` is closed.
fn is_refused(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

impl Store {
    /// Not taken yet.
    pub(super) fn lock(&self, id: &GameId) -> Result<Lock, StoreError> {
        id.file_in(&self.data(FOLDER)?, EXTENSION).map(Lock::at)
    }

    pub(super) fn games_with_a_lock_file(&self) -> impl Iterator<Item = GameId> {
        listed(self.data(FOLDER).ok(), EXTENSION).map(|(id, _)| id)
    }

    /// A guess that reads no record.
    pub fn seems_to_have_unfinished(&self) -> bool {
        self.games_with_a_lock_file().any(|id| self.has(&id))
    }
}
