//! Files that several copies of Joute, and sync tools, may all write: each is updated under a lock,
//! and its stray copies are merged into it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::fs::{self, Lock, set_aside};
use super::{FileFault, GameId, Store, StoreError};

/// How long to wait for the lock. Another Joute holds it for one write, unless it is suspended.
const PATIENCE: Duration = Duration::from_secs(3);

/// The content of such a file. A missing file holds the default.
pub trait Mergeable: Default {
    /// The file's name, less `.json`.
    const NAME: &str;

    fn decode(text: &str) -> Result<Self, FileFault>;

    fn encode(&self) -> String;

    /// Takes in what a copy holds. Doing so again changes nothing.
    fn absorb(&mut self, copy: Self);
}

impl Store {
    pub fn read<T: Mergeable>(&self) -> Result<T, StoreError> {
        let path = self.path_of::<T>()?;
        read(&path).map_err(|fault| StoreError::unreadable(&path, fault))
    }

    /// Reads, updates and writes the file under its lock. A damaged file is set aside, which `tell`
    /// is told.
    pub fn update<T: Mergeable>(
        &self,
        update: impl FnOnce(&mut T),
        tell: impl FnOnce(StoreError),
    ) -> Result<(), StoreError> {
        let (path, start) = (self.path_of::<T>()?, Instant::now());
        let mut lock = Lock::at(path.with_extension("lock"));
        while !lock.take() {
            if start.elapsed() > PATIENCE {
                return Err(StoreError::unwritable(&path, FileFault::Locked));
            }
        }
        let mut content = match read(&path) {
            Ok(content) => content,
            Err(fault) if fault.is_lasting() => match set_aside(&path, fault) {
                moved @ StoreError::SetAside { .. } => {
                    tell(moved);
                    T::default()
                }
                stuck => return Err(stuck),
            },
            Err(fault) => return Err(StoreError::unreadable(&path, fault)),
        };
        update(&mut content);
        fs::write(&path, content.encode()).map_err(|fault| StoreError::unwritable(&path, fault))
    }

    /// Merges the copies of the file that sync tools have made, and renames them so that each is
    /// merged once. `tell` is told of every copy, merged or not.
    pub fn merge_copies<T: Mergeable>(&self, tell: impl Fn(StoreError)) {
        let files = GameId::all_in(self.folders().ok().map(|it| it.data.clone()), "json");
        for (_, path) in files.filter(|(name, _)| name.is_copy_of(T::NAME)) {
            let merged = fs::read_regular(&path)
                .and_then(|text| T::decode(&text))
                .map_err(|fault| StoreError::unreadable(&path, fault))
                .and_then(|copy| self.update(|content: &mut T| content.absorb(copy), &tell));
            tell(match merged {
                Ok(()) => {
                    let name = |number| path.with_added_extension(format!("merged-{number}"));
                    // A copy that can't be renamed is merged again, which changes nothing.
                    let kept = fs::move_away(&path, name).unwrap_or_else(|_| path.clone());
                    StoreError::Merged { path, kept }
                }
                Err(cause) => StoreError::NotMerged { path, cause: cause.into() },
            });
        }
    }

    fn path_of<T: Mergeable>(&self) -> Result<PathBuf, StoreError> {
        self.data(&format!("{}.json", T::NAME))
    }
}

fn read<T: Mergeable>(path: &Path) -> Result<T, FileFault> {
    match fs::read_regular(path) {
        Err(fault) if fault.is_absent() => Ok(T::default()),
        text => T::decode(&text?),
    }
}
