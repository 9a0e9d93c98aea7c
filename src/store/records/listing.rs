//! Reads the folder of records, where other programs may have left copies and files of their own.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::copies::{StoredGame, merge};
use super::entry::Entry;
use super::folder::EXTENSION;
use super::format::read_stored;
use super::record::Record;
use crate::store::{Fault, GameId, Store, StoreError, fs};

impl Store {
    /// Reads a game, merged with its copies.
    pub fn load(&self, id: &GameId) -> Result<(Entry, Record), StoreError> {
        if !self.has(id) {
            return Err(StoreError::NoSuchGame(id.clone()));
        }
        let own = read(self.path(id)?)?;
        let merged = self.games_named_like(id).into_iter().find(|game| game.entry.id == *id);
        let StoredGame { entry, record, .. } = merged.unwrap_or(own);
        Ok((entry, record))
    }

    /// Reads what the copies hold of a game whose own file is gone.
    pub fn copies_of(&self, id: &GameId) -> impl Iterator<Item = Record> {
        self.games_named_like(id).into_iter().map(|game| game.record)
    }

    /// Returns every file that holds the entry's game.
    pub(super) fn files_of(&self, entry: &Entry) -> Vec<PathBuf> {
        let mut games = self.games_named_like(&entry.id).into_iter();
        games.find(|game| game.files.contains(&entry.path)).map_or(Vec::new(), |game| game.files)
    }

    fn games_named_like(&self, id: &GameId) -> Vec<StoredGame> {
        let (original, files) =
            (id.original(), GameId::all_in(self.games_folder().ok(), EXTENSION));
        let alike = files.filter(|(listed, _)| listed.original() == original);
        merge(&original, alike.filter_map(|(_, path)| read(path).ok()).collect())
    }

    /// Calls `found` once for each game, and for each file that is no valid record. It also removes
    /// the temporary files that a kill has left.
    pub(super) fn list(&self, mut found: impl FnMut(Result<Entry, StoreError>)) {
        let Ok(folder) = self.games_folder() else { return };
        let files = match std::fs::read_dir(&folder).map_err(Fault::Io) {
            Ok(files) => files,
            Err(fault) if fault.is_absent() => return,
            Err(fault) => return found(Err(StoreError::unreadable(&folder, fault))),
        };
        let mut by_original = BTreeMap::<_, Vec<_>>::new();
        for file in files.flatten() {
            let name = file.file_name();
            match GameId::of_listed(&name, EXTENSION) {
                Some(id) => by_original.entry(id.original()).or_default().push(file.path()),
                None if name.to_str().is_some_and(fs::is_temporary) => {
                    fs::remove_if_abandoned(&file.path());
                }
                None => {}
            }
        }
        for (original, paths) in by_original {
            let readable =
                paths.into_iter().filter_map(|path| read(path).map_err(|it| found(Err(it))).ok());
            merge(&original, readable.collect()).into_iter().for_each(|game| found(Ok(game.entry)));
        }
    }
}

fn read(path: PathBuf) -> Result<StoredGame, StoreError> {
    read_stored(&path).map(|record| StoredGame::new(path, record))
}
