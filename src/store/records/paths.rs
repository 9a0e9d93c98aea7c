//! Where a game's record and its lock file are.

use std::path::PathBuf;

use crate::store::fs::Lock;
use crate::store::{GameId, Store, StoreError};

pub const RECORD_EXTENSION: &str = "json";
/// A game's lock file stays here until the game is finished, even while nobody is playing. So the
/// folder also serves as a list of the unfinished games.
const LOCKS_FOLDER: &str = "unfinished";
const LOCK_EXTENSION: &str = "lock";

impl Store {
    pub(super) fn games_folder(&self) -> Result<PathBuf, StoreError> {
        self.data_path("games")
    }

    /// The path of a game's record, whether or not the file exists. An id that would lead out of
    /// the folder, such as `../x`, gives `NoSuchGame`.
    pub fn record_path(&self, id: &GameId) -> Result<PathBuf, StoreError> {
        let path = id.path_in(&self.games_folder()?, RECORD_EXTENSION);
        path.ok_or_else(|| StoreError::NoSuchGame(id.clone()))
    }

    /// Whether the game has a file. An unreadable file or a broken link counts too.
    pub fn has_record(&self, id: &GameId) -> bool {
        self.record_path(id).is_ok_and(|path| path.symlink_metadata().is_ok())
    }

    /// Returns a game's lock without acquiring it.
    pub(super) fn lock_of(&self, id: &GameId) -> Result<Lock, StoreError> {
        match id.path_in(&self.data_path(LOCKS_FOLDER)?, LOCK_EXTENSION) {
            Some(path) => Ok(Lock::new(path)),
            None => Err(StoreError::NoSuchGame(id.clone())),
        }
    }

    pub(super) fn games_with_a_lock_file(&self) -> impl Iterator<Item = GameId> {
        let folder = self.data_path(LOCKS_FOLDER).ok();
        GameId::list_files(folder, LOCK_EXTENSION).map(|(id, _path)| id)
    }

    /// Guesses from the lock files whether there is a game to continue, without reading any record.
    pub fn seems_to_have_unfinished_game(&self) -> bool {
        self.games_with_a_lock_file().any(|id| self.has_record(&id))
    }
}
