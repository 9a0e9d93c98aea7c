//! Where a game's record and its lock file are.

use std::path::PathBuf;

use crate::store::fs::Lock;
use crate::store::{GameId, Store, StoreError};

pub const EXTENSION: &str = "json";
/// An unfinished game keeps its lock file even while nobody plays it.
const LOCKS: &str = "unfinished";
const LOCK_EXTENSION: &str = "lock";

impl Store {
    pub(super) fn games_folder(&self) -> Result<PathBuf, StoreError> {
        self.data("games")
    }

    pub fn path(&self, id: &GameId) -> Result<PathBuf, StoreError> {
        id.file_in(&self.games_folder()?, EXTENSION)
            .ok_or_else(|| StoreError::NoSuchGame(id.clone()))
    }

    pub fn has(&self, id: &GameId) -> bool {
        self.path(id).is_ok_and(|path| path.symlink_metadata().is_ok())
    }

    /// Returns a game's lock without taking it.
    pub(super) fn lock(&self, id: &GameId) -> Result<Lock, StoreError> {
        let path = id.file_in(&self.data(LOCKS)?, LOCK_EXTENSION);
        path.map(Lock::at).ok_or_else(|| StoreError::NoSuchGame(id.clone()))
    }

    pub(super) fn games_with_a_lock_file(&self) -> impl Iterator<Item = GameId> {
        GameId::all_in(self.data(LOCKS).ok(), LOCK_EXTENSION).map(|(id, _)| id)
    }

    /// Guesses from the lock files whether there is a game to continue. It reads no record.
    pub fn seems_to_have_unfinished(&self) -> bool {
        self.games_with_a_lock_file().any(|id| self.has(&id))
    }
}
