//! One stored game: loading it, and the claim through which it is saved or deleted.

use std::fs;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::{Entry, GameId, Record, Store, StoreError, file, format, platform};

pub(super) const EXTENSION: &str = "json";

/// The sole right to write one record, as far as its folder can lock.
#[derive(Debug)]
pub struct Claim {
    store: Store,
    id: GameId,
    lock: Lock,
    is_for_a_retry: bool,
}

/// A lock file that stays tells the menu that there is a game to continue.
impl Drop for Claim {
    fn drop(&mut self) {
        if self.is_for_a_retry {
            self.lock.remove();
        }
    }
}

impl Claim {
    pub fn for_record(mut self, record: &Record) -> Self {
        self.is_for_a_retry = record.retry;
        self
    }

    pub fn save(&mut self, record: &Record) -> Result<(), StoreError> {
        // The lock may not have been possible so far.
        self.hold()?;
        write_record(&self.store.path(&self.id)?, record)?;
        let is_over = record.duel.ending().is_some();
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
    pub(super) fn games_folder(&self) -> Result<PathBuf, StoreError> {
        self.data("games")
    }

    pub fn path(&self, id: &GameId) -> Result<PathBuf, StoreError> {
        id.file_in(&self.games_folder()?, EXTENSION)
    }

    pub fn has(&self, id: &GameId) -> bool {
        self.path(id).is_ok_and(|path| path.symlink_metadata().is_ok())
    }

    pub fn claim(&self, id: &GameId) -> Result<Claim, StoreError> {
        let lock = self.lock(id)?;
        let mut claim = Claim { store: self.clone(), id: id.clone(), lock, is_for_a_retry: false };
        claim.hold().map(|()| claim)
    }

    /// Its copies go too, or the game would come back.
    pub fn delete(&self, entry: &Entry) -> Result<(), StoreError> {
        let mut claim = self.claim(&entry.id)?;
        for path in self.files_of(entry) {
            platform::patiently(|| fs::remove_file(&path))
                .map_err(|error| StoreError::unwritable(&path, error))?;
        }
        claim.lock.remove();
        self.note_played(&entry.id, true);
        Ok(())
    }
}

impl Entry {
    /// Reads its record again, and keeps what its copies told of how it counts.
    pub fn read(&self) -> Result<Record, StoreError> {
        let record = format::read_stored(&self.path)?;
        Ok(Record { origin: self.origin, coached: self.coached || record.coached, ..record })
    }

    /// Gives the record its figures, unless it has been deleted or replaced since it was reviewed.
    /// That takes no claim: nobody plays a finished game.
    pub fn save_grades(&self, reviewed: &Record) -> Result<(), StoreError> {
        let stored = self.read()?;
        if stored.lacks_grades() && stored.duel == reviewed.duel {
            write_record(&self.path, reviewed)?;
        }
        Ok(())
    }
}

/// Never writes over moves that `record` lacks, as when a sync tool has brought another machine's.
/// That file stays as a copy of the game.
fn write_record(path: &Path, record: &Record) -> Result<(), StoreError> {
    let unwritable = |fault| StoreError::unwritable(path, fault);
    let text = match file::read_plain(path).map(|old| format::encode_over(&old, record)) {
        Ok(Some(text)) => text,
        Err(fault) if fault.is_absent() => format::encode(record),
        Ok(None) | Err(_) => {
            let name = |number| path.with_extension(format!("conflict-{number}.{EXTENSION}"));
            file::move_away(path, name).map_err(|error| unwritable(error.into()))?;
            format::encode(record)
        }
    };
    file::write(path, text).map_err(unwritable)
}
