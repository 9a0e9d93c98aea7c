//! The folder of records as other programs leave it: with copies of a game, and with litter.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use super::format::{read_record, read_stored};
use super::games::EXTENSION;
use super::{Entry, Fault, GameId, Record, Store, StoreError, file};

impl Store {
    /// The furthest played of a game's record and its copies.
    pub fn load(&self, id: &GameId) -> Result<(Entry, Record), StoreError> {
        if !self.has(id) {
            return Err(StoreError::NoSuchGame(id.clone()));
        }
        let (own, record) = read(self.path(id)?)?;
        let copies = self.copies_of(id).filter(|(copy, _)| copy.is_same_game(&own));
        let (furthest, record) = copies.fold((own.clone(), record), further);
        Ok((Entry { id: own.id, ..furthest }, record))
    }

    /// For a game whose own file is gone.
    pub fn furthest_copy(&self, id: &GameId) -> Option<(Entry, Record)> {
        self.copies_of(id).reduce(further)
    }

    /// Every file that holds the entry's game.
    pub(super) fn files_of(&self, entry: &Entry) -> Vec<PathBuf> {
        let original = entry.id.original().unwrap_or_else(|| entry.id.clone());
        let own = self.path(&original).and_then(read);
        let files = self.copies_of(&original).chain(own).map(|(file, _)| file);
        files.filter(|file| file.is_same_game(entry)).map(|file| file.path).collect()
    }

    fn copies_of(&self, id: &GameId) -> impl Iterator<Item = (Entry, Record)> {
        let files = listed(self.games_folder().ok(), EXTENSION);
        let copies = files.filter(move |(listed, _)| listed.original().as_ref() == Some(id));
        copies.filter_map(|(_, path)| read(path).ok())
    }

    /// Finds each game once, and each file that is no valid record. Clears the drafts that a kill
    /// has left.
    pub(super) fn list(&self, mut found: impl FnMut(Result<Entry, StoreError>)) {
        let Ok(folder) = self.games_folder() else { return };
        let files = match fs::read_dir(&folder).map_err(Fault::Io) {
            Ok(files) => files,
            Err(fault) if fault.is_absent() => return,
            Err(fault) => return found(Err(StoreError::unreadable(&folder, fault))),
        };
        let (mut originals, mut families) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for file in files.flatten() {
            let name = file.file_name();
            match GameId::of_listed(&name, EXTENSION).map(|id| (id.original(), id)) {
                Some((Some(original), _)) => {
                    families.entry(original).or_default().push(file.path())
                }
                // The listing knows a plain file for free, which saves asking about each one.
                Some((None, id)) => {
                    originals.push((id, file.file_type().is_ok_and(|kind| kind.is_file())));
                }
                None if is_draft(&name) => file::remove_if_abandoned(&file.path()),
                None => {}
            }
        }
        for (id, is_plain) in originals {
            let Ok(path) = id.file_in(&folder, EXTENSION) else { continue };
            match families.get_mut(&id) {
                Some(family) => family.insert(0, path),
                None => found(entry(path, if is_plain { read_record } else { read_stored })),
            }
        }
        for (original, family) in families {
            list_family(&original, family, &mut found);
        }
    }
}

/// Of files named alike, finds the furthest played of each game, by the original's id if it has one.
fn list_family(
    original: &GameId,
    family: Vec<PathBuf>,
    found: &mut impl FnMut(Result<Entry, StoreError>),
) {
    let mut games = HashMap::<_, Entry>::new();
    for file in family.into_iter().map(|path| entry(path, read_stored)) {
        let Ok(file) = file else {
            found(file);
            continue;
        };
        let game = games.entry((file.setup, file.seed)).or_insert_with(|| file.clone());
        if file.is_further_than(game) {
            *game =
                if game.id == *original { Entry { id: original.clone(), ..file } } else { file };
        }
    }
    games.into_values().map(Ok).for_each(found);
}

/// The files in `folder` that are named after a game.
pub(super) fn listed(
    folder: Option<PathBuf>,
    extension: &str,
) -> impl Iterator<Item = (GameId, PathBuf)> {
    let files = folder.into_iter().flat_map(fs::read_dir).flatten().flatten();
    files.filter_map(|it| Some((GameId::of_listed(&it.file_name(), extension)?, it.path())))
}

fn entry(
    path: PathBuf,
    read: fn(&Path) -> Result<Record, StoreError>,
) -> Result<Entry, StoreError> {
    read(&path).map(|record| Entry::new(path, &record))
}

fn read(path: PathBuf) -> Result<(Entry, Record), StoreError> {
    read_stored(&path).map(|record| (Entry::new(path, &record), record))
}

fn further(best: (Entry, Record), other: (Entry, Record)) -> (Entry, Record) {
    if other.0.is_further_than(&best.0) { other } else { best }
}

/// The first release named its drafts `.tmpXXXXXX`, as other programs do outside this folder.
fn is_draft(name: &OsStr) -> bool {
    let is_random = |end: &str| end.len() == 6 && end.bytes().all(|it| it.is_ascii_alphanumeric());
    name.to_str()
        .is_some_and(|it| file::is_draft(it) || it.strip_prefix(".tmp").is_some_and(is_random))
}
