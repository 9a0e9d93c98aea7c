//! The files that several Joute processes may write at once: the ranks and the progress at puzzles.
//!
//! Each file is updated under a lock. A sync tool may leave a copy of a file, such as
//! `ranks (1).json`, which is merged back into the original. Each `report` callback here receives a
//! notice for the player. A notice is a `StoreError` even when it tells of a success.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::fs::{self, Lock, LockAttempt};
use super::{FileFault, GameId, Store, StoreError};

/// How long to wait for the lock. It is held for just one write, so a longer wait suggests that
/// the process that holds it is suspended.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);

/// The content of a file that can be merged with its copies. A missing file is read as the default.
pub trait Mergeable: Default {
    /// The file's name, without `.json`.
    const FILE_STEM: &str;

    fn decode(text: &str) -> Result<Self, FileFault>;

    fn encode(&self) -> String;

    /// Adds what a copy holds. Merging the same copy again changes nothing.
    fn merge_copy(&mut self, copy: Self);
}

impl Store {
    /// Reads the file that holds a `T`.
    pub fn read<T: Mergeable>(&self) -> Result<T, StoreError> {
        let path = self.path_of::<T>()?;
        read_or_default(&path).map_err(|fault| StoreError::unreadable(&path, fault))
    }

    /// Reads, changes and writes the file under its lock. A damaged file is first set aside under
    /// another name, and `report` is told of the renaming.
    pub fn update<T: Mergeable>(
        &self,
        change: impl FnOnce(&mut T),
        report: impl FnOnce(StoreError),
    ) -> Result<(), StoreError> {
        let path = self.path_of::<T>()?;
        // The lock is held until the function returns.
        let _lock = wait_for_lock(&path)?;
        let mut content = read_or_set_aside(&path, report)?;
        change(&mut content);
        fs::write(&path, content.encode()).map_err(|fault| StoreError::unwritable(&path, fault))
    }

    /// Merges every copy into the file that holds a `T`. A merged copy is renamed, so that it isn't
    /// merged again. `report` is told what became of each copy.
    pub fn merge_copies<T: Mergeable>(&self, report: impl Fn(StoreError)) {
        let Ok(folders) = self.folders() else { return };
        // A `GameId` is just a file's name without the extension, so it can name any file.
        let json_files = GameId::list_files(Some(folders.data.clone()), "json");
        for (name, path) in json_files {
            if !name.is_copy_of(T::FILE_STEM) {
                continue;
            }
            match self.merge_one_copy::<T>(&path, &report) {
                Ok(()) => {
                    let moved_to = rename_merged_copy(&path);
                    report(StoreError::CopyMerged { path, moved_to });
                }
                Err(cause) => report(StoreError::CopyNotMerged { path, cause: Box::new(cause) }),
            }
        }
    }

    fn merge_one_copy<T: Mergeable>(
        &self,
        copy_path: &Path,
        report: impl FnOnce(StoreError),
    ) -> Result<(), StoreError> {
        let unreadable = |fault| StoreError::unreadable(copy_path, fault);
        let text = fs::read_regular_file(copy_path).map_err(unreadable)?;
        let copy = T::decode(&text).map_err(unreadable)?;
        self.update(|content: &mut T| content.merge_copy(copy), report)
    }

    fn path_of<T: Mergeable>(&self) -> Result<PathBuf, StoreError> {
        self.data_path(&format!("{}.json", T::FILE_STEM))
    }
}

/// Takes the lock that guards the file at `path`.
fn wait_for_lock(path: &Path) -> Result<Lock, StoreError> {
    let start = Instant::now();
    let mut lock = Lock::new(path.with_extension("lock"));
    // `try_acquire` sleeps while another process holds the lock, so this loop doesn't spin.
    while lock.try_acquire() == LockAttempt::HeldElsewhere {
        if start.elapsed() > LOCK_TIMEOUT {
            return Err(StoreError::unwritable(path, FileFault::Locked));
        }
    }
    Ok(lock)
}

fn read_or_default<T: Mergeable>(path: &Path) -> Result<T, FileFault> {
    match fs::read_regular_file(path) {
        Ok(text) => T::decode(&text),
        Err(fault) if fault.is_not_found() => Ok(T::default()),
        Err(fault) => Err(fault),
    }
}

/// Reads the file. If it is damaged beyond use, renames it and returns the default.
fn read_or_set_aside<T: Mergeable>(
    path: &Path,
    report: impl FnOnce(StoreError),
) -> Result<T, StoreError> {
    let fault = match read_or_default(path) {
        Ok(content) => return Ok(content),
        Err(fault) => fault,
    };
    if !fault.needs_repair() {
        return Err(StoreError::unreadable(path, fault));
    }
    let notice = fs::set_aside(path, fault);
    let was_renamed = matches!(notice, StoreError::SetAside { .. });
    if !was_renamed {
        return Err(notice);
    }
    report(notice);
    Ok(T::default())
}

/// Returns the copy's new path, or its old path if renaming fails. A copy that keeps its name is merged
/// again later, which does no harm.
fn rename_merged_copy(path: &Path) -> PathBuf {
    let numbered_path = |number| path.with_added_extension(format!("merged-{number}"));
    fs::rename_to_first_free(path, numbered_path).unwrap_or_else(|_| path.to_owned())
}
