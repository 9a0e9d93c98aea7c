//! Reads the folder of records, where other programs may have left copies and files of their own.

use std::path::PathBuf;
use std::thread;

use super::copies::{StoredGame, merge};
use super::entry::HistoryEntry;
use super::folder::EXTENSION;
use super::format::{read_record, read_stored};
use super::history::History;
use super::record::Record;
use crate::store::{FileFault, GameId, Store, StoreError, fs};

/// Fewer games than this are read in a few milliseconds, on one core.
const WORTH_THREADS: usize = 500;

impl Store {
    /// Reads a game, merged with its copies.
    pub fn load(&self, id: &GameId) -> Result<(HistoryEntry, Record), StoreError> {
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
    pub(super) fn files_of(&self, entry: &HistoryEntry) -> Vec<PathBuf> {
        let mut games = self.games_named_like(&entry.id).into_iter();
        games.find(|game| game.files.contains(&entry.path)).map_or(Vec::new(), |game| game.files)
    }

    fn games_named_like(&self, id: &GameId) -> Vec<StoredGame> {
        let (original, files) =
            (id.original(), GameId::all_in(self.games_folder().ok(), EXTENSION));
        let alike = files.filter(|(listed, _)| listed.original() == original);
        merge(&original, alike.filter_map(|(_, path)| read(path).ok()).collect())
    }

    /// Reads every game, and keeps those that are wanted, in no useful order.
    pub(super) fn list(&self, is_wanted: fn(&HistoryEntry) -> bool) -> History {
        let mut files = match self.record_files() {
            Ok(files) => files,
            Err(fault) => return History { entries: Vec::new(), faults: vec![fault] },
        };
        files.sort_unstable_by(|file, other| file.original.cmp(&other.original));
        let groups: Vec<_> = files.chunk_by(|file, next| file.original == next.original).collect();
        if groups.len() < WORTH_THREADS {
            return read_groups(&groups, is_wanted);
        }

        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let mut readers = Vec::new();
            for share in groups.chunks(groups.len().div_ceil(cores)) {
                readers.push(scope.spawn(move || read_groups(share, is_wanted)));
            }
            let mut history = History::default();
            for reader in readers {
                let share = reader.join().expect("a panic ends the program");
                history.entries.extend(share.entries);
                history.faults.extend(share.faults);
            }
            history
        })
    }

    /// Also removes the temporary files that a kill has left.
    fn record_files(&self) -> Result<Vec<RecordFile>, StoreError> {
        let Ok(folder) = self.games_folder() else { return Ok(Vec::new()) };
        let listing = match std::fs::read_dir(&folder).map_err(FileFault::Io) {
            Ok(listing) => listing,
            Err(fault) if fault.is_absent() => return Ok(Vec::new()),
            Err(fault) => return Err(StoreError::unreadable(&folder, fault)),
        };
        let mut files = Vec::new();
        for file in listing.flatten() {
            let name = file.file_name();
            if let Some(id) = GameId::of_listed(&name, EXTENSION) {
                let is_regular = file.file_type().is_ok_and(|kind| kind.is_file());
                files.push(RecordFile { original: id.original(), path: file.path(), is_regular });
            } else if name.to_str().is_some_and(fs::is_temporary) {
                fs::remove_if_abandoned(&file.path());
            }
        }
        Ok(files)
    }
}

/// A file of the folder that is named like a record.
struct RecordFile {
    /// The name that it shares with its copies.
    original: GameId,
    path: PathBuf,
    /// Whether the folder's listing says so, which saves asking the disk again.
    is_regular: bool,
}

/// Each group holds the files that are named after one original.
fn read_groups(groups: &[&[RecordFile]], is_wanted: fn(&HistoryEntry) -> bool) -> History {
    let mut history = History::default();
    for &group in groups {
        let mut readable = Vec::with_capacity(group.len());
        for RecordFile { path, is_regular, .. } in group {
            let record = if *is_regular { read_record(path) } else { read_stored(path) };
            match record {
                Ok(record) => readable.push(StoredGame::new(path.clone(), record)),
                Err(fault) => history.faults.push(fault),
            }
        }
        for game in merge(&group[0].original, readable) {
            if is_wanted(&game.entry) {
                history.entries.push(game.entry);
            }
        }
    }
    history
}

fn read(path: PathBuf) -> Result<StoredGame, StoreError> {
    read_stored(&path).map(|record| StoredGame::new(path, record))
}
