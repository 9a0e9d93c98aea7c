//! Reads the folder of game records. A sync tool may have copied a record under a name such as
//! `ID (1).json`. Such copies are merged with their "original", `ID.json`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use super::copies::{GameWithFiles, merge_copies};
use super::entry::HistoryEntry;
use super::file::{read_record, read_record_from_regular_file};
use super::history::History;
use super::paths::RECORD_EXTENSION;
use super::record::Record;
use crate::store::{FileFault, GameId, Store, StoreError, fs};

/// With fewer games than this, one thread reads them all in a few milliseconds.
const MIN_GAMES_TO_READ_IN_PARALLEL: usize = 500;

/// A file of the folder that is named like a record.
struct RecordFile {
    /// For a file that isn't a copy, this is the file's own id.
    original_id: GameId,
    path: PathBuf,
    /// Whether listing the folder showed this to be a regular file, and not a pipe or a link.
    is_known_to_be_regular: bool,
}

impl RecordFile {
    fn has_same_original_as(&self, other: &Self) -> bool {
        self.original_id == other.original_id
    }

    fn read(&self) -> Result<Record, StoreError> {
        if self.is_known_to_be_regular {
            return read_record(&self.path);
        }
        // This is slower, because it checks the kind of file and refuses any but a regular one.
        read_record_from_regular_file(&self.path)
    }
}

/// The files that have the same `original_id`. A group is never empty.
type FileGroup<'a> = &'a [RecordFile];

impl Store {
    /// Reads a game, merged with its copies.
    pub fn load_record(&self, id: &GameId) -> Result<(HistoryEntry, Record), StoreError> {
        if !self.has_record(id) {
            return Err(StoreError::NoSuchGame(id.clone()));
        }
        // Merging skips unreadable files, so the game's own file is read first to report any fault.
        let from_own_file = read_one_file(self.record_path(id)?)?;
        let merged = self.read_and_merge_copies(id).into_iter().find(|game| game.entry.id == *id);
        let game = merged.unwrap_or(from_own_file);
        Ok((game.entry, game.record))
    }

    /// Reads the record `id` and its copies. The copies can recover a game whose own file is gone.
    pub fn copies_of(&self, id: &GameId) -> impl Iterator<Item = Record> {
        self.read_and_merge_copies(id).into_iter().map(|game| game.record)
    }

    /// Returns every file that holds the entry's game.
    pub(super) fn files_of(&self, entry: &HistoryEntry) -> Vec<PathBuf> {
        for game in self.read_and_merge_copies(&entry.id) {
            if game.files.contains(&entry.path) {
                return game.files;
            }
        }
        Vec::new()
    }

    /// Reads the original of `id` and all its copies, and skips unreadable files. Files that hold
    /// the same game are merged. A copy may hold another game, so there can be several results.
    fn read_and_merge_copies(&self, id: &GameId) -> Vec<GameWithFiles> {
        let original_id = id.original();
        let mut unmerged = Vec::new();
        for (file_id, path) in GameId::list_files(self.games_folder().ok(), RECORD_EXTENSION) {
            if file_id.original() == original_id
                && let Ok(game) = read_one_file(path)
            {
                unmerged.push(game);
            }
        }
        merge_copies(&original_id, unmerged)
    }

    /// Reads every game, and keeps those that are wanted. The result is not sorted by date.
    pub(super) fn list_games(&self, is_wanted: fn(&HistoryEntry) -> bool) -> History {
        let mut files = match self.list_record_files() {
            Ok(files) => files,
            Err(error) => return History { entries: Vec::new(), errors: vec![error] },
        };
        files.sort_unstable_by(|left, right| left.original_id.cmp(&right.original_id));
        let groups: Vec<_> = files.chunk_by(RecordFile::has_same_original_as).collect();
        if groups.len() < MIN_GAMES_TO_READ_IN_PARALLEL {
            read_groups(&groups, is_wanted)
        } else {
            read_groups_in_parallel(&groups, is_wanted)
        }
    }

    /// Lists the files named like records, and removes temporary files left by an interrupted save.
    fn list_record_files(&self) -> Result<Vec<RecordFile>, StoreError> {
        let Ok(folder) = self.games_folder() else { return Ok(Vec::new()) };
        let folder_entries = match std::fs::read_dir(&folder).map_err(FileFault::Io) {
            Ok(folder_entries) => folder_entries,
            Err(fault) if fault.is_not_found() => return Ok(Vec::new()),
            Err(fault) => return Err(StoreError::unreadable(&folder, fault)),
        };
        let mut files = Vec::new();
        for file in folder_entries.filter_map(Result::ok) {
            let name = file.file_name();
            if let Some(id) = GameId::from_file_name(&name, RECORD_EXTENSION) {
                files.push(RecordFile {
                    original_id: id.original(),
                    path: file.path(),
                    is_known_to_be_regular: file.file_type().is_ok_and(|kind| kind.is_file()),
                });
            } else if fs::is_temporary(&name) {
                fs::remove_if_abandoned(&file.path());
            }
        }
        Ok(files)
    }
}

fn read_groups_in_parallel(groups: &[FileGroup], is_wanted: fn(&HistoryEntry) -> bool) -> History {
    let core_count = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let groups_per_thread = groups.len().div_ceil(core_count.get());
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for chunk in groups.chunks(groups_per_thread) {
            threads.push(scope.spawn(move || read_groups(chunk, is_wanted)));
        }
        let mut history = History::default();
        for thread in threads {
            let part = thread.join().expect("a panic ends the program");
            history.entries.extend(part.entries);
            history.errors.extend(part.errors);
        }
        history
    })
}

fn read_groups(groups: &[FileGroup], is_wanted: fn(&HistoryEntry) -> bool) -> History {
    let mut history = History::default();
    for &group in groups {
        let mut unmerged = Vec::with_capacity(group.len());
        for file in group {
            match file.read() {
                Ok(record) => {
                    unmerged.push(GameWithFiles::from_one_file(file.path.clone(), record));
                }
                Err(error) => history.errors.push(error),
            }
        }
        for game in merge_copies(&group[0].original_id, unmerged) {
            if is_wanted(&game.entry) {
                history.entries.push(game.entry);
            }
        }
    }
    history
}

fn read_one_file(path: PathBuf) -> Result<GameWithFiles, StoreError> {
    let record = read_record_from_regular_file(&path)?;
    Ok(GameWithFiles::from_one_file(path, record))
}
