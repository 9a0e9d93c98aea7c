//! Reads small text files, and writes them atomically: a killed Joute never leaves half a file.

mod lock;
pub(super) mod platform;

use std::ffi::OsStr;
use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use lock::{Lock, LockAttempt};

use super::{FileFault, StoreError};

const MAX_FILE_BYTES: usize = 1024 * 1024;
/// Most files fit in a buffer of this size, and so need only one read.
const INITIAL_BUFFER_BYTES: usize = 1024;

const TEMPORARY_PREFIX: &str = ".joute-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// A temporary file older than this was left by a killed Joute, since no write takes so long.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);
/// A chain of this many symbolic links is assumed to be a loop.
const MAX_LINKS: usize = 40;

/// The content of a file, which is UTF-8 unless its byte-order mark says UTF-16.
pub struct DecodedText {
    /// The text, with U+FFFD in place of any invalid bytes.
    pub text: String,
    had_invalid_bytes: bool,
}

impl DecodedText {
    /// Returns the text only if every byte was valid, so that writing it back loses nothing.
    pub fn into_valid_text(self) -> Result<String, FileFault> {
        if self.had_invalid_bytes { Err(FileFault::NotText) } else { Ok(self.text) }
    }
}

/// Reads a file as text, even if some bytes are invalid. A file of over `limit` bytes is refused.
pub fn read_lossy(path: &Path, limit: usize) -> Result<DecodedText, FileFault> {
    let mut bytes = Vec::with_capacity(INITIAL_BUFFER_BYTES);
    let file = platform::retry_while_busy(path, || File::open(path))?;
    // One byte more than the limit is enough to tell that the file is too large.
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(FileFault::TooLarge { limit });
    }
    // `decode` switches to UTF-16 if the bytes start with a UTF-16 byte-order mark.
    let (text, _encoding, had_invalid_bytes) = encoding_rs::UTF_8.decode(&bytes);
    Ok(DecodedText { text: text.into_owned(), had_invalid_bytes })
}

/// Reads a file as text, and refuses invalid bytes. The file may be a pipe.
pub fn read(path: &Path) -> Result<String, FileFault> {
    read_lossy(path, MAX_FILE_BYTES)?.into_valid_text()
}

/// Refuses anything but a regular file: opening a named pipe would wait for ever.
pub fn check_is_regular_file(path: &Path) -> Result<(), FileFault> {
    if fs::metadata(path)?.is_file() { Ok(()) } else { Err(FileFault::NotAFile) }
}

pub fn read_regular_file(path: &Path) -> Result<String, FileFault> {
    check_is_regular_file(path)?;
    read(path)
}

/// Lists what is in a folder, and leaves out whatever can't be listed.
pub fn list_folder(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    let entries_if_readable = fs::read_dir(folder).into_iter().flatten();
    entries_if_readable.filter_map(Result::ok)
}

/// Replaces the file in one step: a reader, or the next launch, sees the old content or the new.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), FileFault> {
    if content.as_ref().len() > MAX_FILE_BYTES {
        return Err(FileFault::TooLarge { limit: MAX_FILE_BYTES });
    }
    create_missing_folders(folder_of(path))?;
    let real_path = follow_links(path)?;
    let folder = folder_of(&real_path);
    let mut temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .suffix(TEMPORARY_SUFFIX)
        .make_in(folder, |temporary_path| File::create_new(temporary_path))?;
    temporary.as_file_mut().write_all(content.as_ref())?;
    // Under `sudo`, root would own the new file. Give it to the old file's owner, or the folder's.
    platform::give_file_to_owner_of(temporary.as_file(), &[&real_path, folder]);
    if let Ok(old_metadata) = fs::metadata(&real_path) {
        // A failure is ignored, because some file systems don't support permissions.
        let _ = temporary.as_file().set_permissions(old_metadata.permissions());
    }
    platform::sync_if_supported(temporary.as_file())?;
    // This closes the file. If the rename fails, dropping `closed_temporary` deletes the file.
    let mut closed_temporary = temporary.into_temp_path();
    rename_and_sync_folder(&closed_temporary, &real_path)?;
    closed_temporary.disable_cleanup(true);
    Ok(())
}

/// Works like `fs::create_dir_all`, but each new folder is private to its owner. Under `sudo`, a
/// new folder is given to the owner of the parent folder.
fn create_missing_folders(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|ancestor| !ancestor.is_dir()).collect();
    for new_folder in missing.into_iter().rev() {
        match platform::create_private_folder(new_folder) {
            Ok(()) => platform::give_folder_to_owner_of(new_folder, folder_of(new_folder)),
            // Another running Joute has just created the folder.
            Err(_) if new_folder.is_dir() => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// Renames an unreadable file to `NAME.unreadable-N`, so that a new file can take its place. Always
/// returns an error to show the player: [`StoreError::SetAside`] if the file was renamed, and
/// [`StoreError::Unreadable`] otherwise.
pub fn set_aside(path: &Path, fault: FileFault) -> StoreError {
    let numbered_path = |number| path.with_added_extension(format!("unreadable-{number}"));
    match rename_to_first_free(path, numbered_path) {
        Ok(moved_to) => StoreError::SetAside { path: path.to_owned(), fault, moved_to },
        Err(_) => StoreError::unreadable(path, fault),
    }
}

/// Tries `numbered_path(1)`, `numbered_path(2)` and so on, and renames the file to the first path
/// that is free. Returns the new path.
pub fn rename_to_first_free(
    path: &Path,
    numbered_path: impl Fn(u32) -> PathBuf,
) -> io::Result<PathBuf> {
    for number in 1..u32::MAX {
        let new_path = numbered_path(number);
        let is_free = new_path.symlink_metadata().is_err();
        if is_free {
            rename_and_sync_folder(path, &new_path)?;
            return Ok(new_path);
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Whether this is one of the temporary files that [`write()`] makes.
pub fn is_temporary(file_name: &OsStr) -> bool {
    let Some(name) = file_name.to_str() else { return false };
    name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX)
}

/// Removes a temporary file if it is so old that no write can still be using it.
pub fn remove_if_abandoned(temporary_path: &Path) {
    let Ok(metadata) = temporary_path.symlink_metadata() else { return };
    let Ok(modified) = metadata.modified() else { return };
    let age = match modified.elapsed() {
        Ok(age) => age,
        // The clock was set back. A file dated far in the future counts as abandoned too.
        Err(in_the_future) => in_the_future.duration(),
    };
    if age > ABANDONED_AFTER {
        let _ = fs::remove_file(temporary_path);
    }
}

fn rename_and_sync_folder(from: &Path, to: &Path) -> io::Result<()> {
    platform::retry_while_busy(to, || fs::rename(from, to))?;
    // The sync makes the new name outlast a power cut. Not every system can sync a folder.
    if let Ok(folder) = File::open(folder_of(to)) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// Follows symbolic links to the final path, even if no file is there. A write needs that path,
/// because renaming onto a link would replace the link and leave the real file unchanged.
fn follow_links(path: &Path) -> Result<PathBuf, FileFault> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = folder_of(&path).join(target);
    }
    Err(FileFault::NotAFile)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}
