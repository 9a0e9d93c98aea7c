//! The folder of records, and the claims that keep two copies of Joute out of one game.

use std::ffi::OsString;
use std::fmt;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::{Fault, Record, Store, StoreError, file, format};

/// The name of a record's file, less `.json`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(OsString);

impl GameId {
    pub fn numbered(number: u32) -> Self {
        Self(format!("{number:08x}").into())
    }

    pub fn daily(date: Date) -> Self {
        Self(format!("daily-{date}").into())
    }

    pub fn of_file(path: &Path) -> Self {
        Self(path.file_stem().unwrap_or_default().to_owned())
    }

    /// Anything that a player typed. One with a folder in it names no game.
    pub fn typed(word: impl Into<OsString>) -> Self {
        Self(word.into())
    }

    fn file_in(&self, folder: &Path, extension: &str) -> Result<PathBuf, StoreError> {
        let mut name = self.0.clone();
        name.push(extension);
        let is_bare = Path::new(&name).file_name() == Some(&name);
        is_bare.then(|| folder.join(name)).ok_or_else(|| StoreError::NoSuchGame(self.clone()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.display().fmt(formatter)
    }
}

/// The sole right to write one record. The system releases it however the process ends.
#[derive(Debug)]
pub struct Claim {
    record: PathBuf,
    lock: PathBuf,
    _held: File,
}

impl Claim {
    pub fn save(&self, record: &Record) -> Result<(), StoreError> {
        let written = file::write(&self.record, &format::encode(record));
        written.map_err(|fault| StoreError::unwritable(&self.record, fault))?;
        // Its mistakes are the last thing ever written to a record.
        if record.mistakes.is_some() {
            self.retire();
        }
        Ok(())
    }

    pub fn delete(self) -> Result<(), StoreError> {
        fs::remove_file(&self.record)
            .map_err(|error| StoreError::unwritable(&self.record, error))?;
        self.retire();
        Ok(())
    }

    /// Safe while another copy has the lock file open: it reads the record after locking, and
    /// finds nothing left to play. A lock file left behind does no harm.
    fn retire(&self) {
        let _ = fs::remove_file(&self.lock);
    }
}

impl Store {
    pub(super) fn games_folder(&self) -> Result<PathBuf, StoreError> {
        Ok(self.folders()?.data.join("games"))
    }

    fn locks_folder(&self) -> Result<PathBuf, StoreError> {
        Ok(self.folders()?.data.join("unfinished"))
    }

    pub fn path(&self, id: &GameId) -> Result<PathBuf, StoreError> {
        id.file_in(&self.games_folder()?, ".json")
    }

    pub fn has(&self, id: &GameId) -> bool {
        self.path(id).is_ok_and(|path| path.symlink_metadata().is_ok())
    }

    pub fn load(&self, id: &GameId) -> Result<Record, StoreError> {
        if !self.has(id) {
            return Err(StoreError::NoSuchGame(id.clone()));
        }
        format::read_stored(&self.path(id)?)
    }

    pub fn claim(&self, id: &GameId) -> Result<Claim, StoreError> {
        let folder = self.locks_folder()?;
        let (record, lock) = (self.path(id)?, id.file_in(&folder, ".lock")?);
        let unwritable = |error| StoreError::unwritable(&record, Fault::Io(error));
        fs::create_dir_all(&folder).map_err(unwritable)?;
        let held = File::create(&lock).map_err(unwritable)?;
        match held.try_lock() {
            Ok(()) => Ok(Claim { record, lock, _held: held }),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(id.clone())),
            Err(TryLockError::Error(error)) => Err(unwritable(error)),
        }
    }

    pub(super) fn has_lock_file(&self, id: &GameId) -> bool {
        self.locks_folder()
            .and_then(|folder| id.file_in(&folder, ".lock"))
            .is_ok_and(|lock| lock.exists())
    }

    /// A guess that reads no record, since only unfinished games keep a lock file.
    pub fn seems_to_have_unfinished(&self) -> bool {
        let locks = self.locks_folder().ok().and_then(|folder| fs::read_dir(folder).ok());
        locks.is_some_and(|mut locks| {
            locks.any(|lock| lock.is_ok_and(|it| self.has(&GameId::of_file(&it.path()))))
        })
    }
}
