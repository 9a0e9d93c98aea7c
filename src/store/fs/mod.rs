//! Reads small text files, and writes them atomically, so that a kill never leaves half a file.

mod lock;
pub(super) mod platform;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use lock::Lock;

use super::{FileFault, StoreError};

pub const MAX_BYTES: usize = 1 << 20;

const TEMPORARY_PREFIX: &str = ".joute-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// No write takes this long, so an older temporary file was left by a kill.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);
/// A chain of more symbolic links than this is taken for a loop.
const MAX_LINKS: usize = 40;

/// The content of a file, which is UTF-8 unless its byte-order mark says UTF-16.
pub struct Decoded {
    /// Bytes that are not valid have become U+FFFD here.
    pub text: String,
    pub had_errors: bool,
}

impl Decoded {
    /// Returns the text only if it is all that the file holds, so that rewriting it loses nothing.
    pub fn clean(self) -> Result<String, FileFault> {
        if self.had_errors { Err(FileFault::NotText) } else { Ok(self.text) }
    }
}

pub fn decode(path: &Path, limit: usize) -> Result<Decoded, FileFault> {
    let mut bytes = Vec::with_capacity(1024);
    let file = platform::patiently(path, || File::open(path))?;
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(FileFault::TooLarge { limit });
    }
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Decoded { text: text.into_owned(), had_errors })
}

pub fn read(path: &Path) -> Result<String, FileFault> {
    decode(path, MAX_BYTES)?.clean()
}

/// Refuses anything but a regular file: opening a named pipe would wait for ever.
pub fn regular(path: &Path) -> Result<&Path, FileFault> {
    if fs::metadata(path)?.is_file() { Ok(path) } else { Err(FileFault::NotAFile) }
}

pub fn read_regular(path: &Path) -> Result<String, FileFault> {
    read(regular(path)?)
}

/// Replaces the file in one step: a reader, or the next launch, sees the old content or the new.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), FileFault> {
    if content.as_ref().len() > MAX_BYTES {
        return Err(FileFault::TooLarge { limit: MAX_BYTES });
    }
    create_folder(folder_of(path))?;
    let path = behind_links(path)?;
    let folder = folder_of(&path);
    let mut temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .suffix(TEMPORARY_SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    temporary.as_file_mut().write_all(content.as_ref())?;
    platform::hand_over(temporary.as_file(), &[&path, folder]);
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems have no permissions to keep.
        let _ = temporary.as_file().set_permissions(old.permissions());
    }
    platform::sync(temporary.as_file())?;
    let mut temporary = temporary.into_temp_path();
    rename(&temporary, &path)?;
    temporary.disable_cleanup(true);
    Ok(())
}

/// Works like `fs::create_dir_all`, but each new folder is private, and belongs to its parent's owner.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|it| !it.is_dir()).collect();
    for folder in missing.into_iter().rev() {
        match platform::create_private_folder(folder) {
            Ok(()) => platform::hand_over_folder(folder, folder_of(folder)),
            // Another copy of Joute got there first.
            Err(_) if folder.is_dir() => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// Moves an unreadable file to `NAME.unreadable-N`, so that a new one can take its place. Returns what to
/// tell the player: [`StoreError::SetAside`], or why it is still in the way.
pub fn set_aside(path: &Path, fault: FileFault) -> StoreError {
    match move_away(path, |number| path.with_added_extension(format!("unreadable-{number}"))) {
        Ok(kept) => StoreError::SetAside { path: path.to_owned(), fault, kept },
        Err(_) => StoreError::unreadable(path, fault),
    }
}

/// Gives a file the first of the numbered names that is free.
pub fn move_away(path: &Path, name: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    let free = (1..u32::MAX).map(name).find(|name| name.symlink_metadata().is_err());
    let free = free.ok_or(ErrorKind::AlreadyExists)?;
    rename(path, &free).map(|()| free)
}

pub fn is_temporary(name: &str) -> bool {
    name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX)
}

/// Removes a temporary file that a kill left behind. A date far in the future counts as old too:
/// the clock must have been set back.
pub fn remove_if_abandoned(temporary: &Path) {
    let written = temporary.symlink_metadata().and_then(|it| it.modified());
    if written
        .is_ok_and(|it| it.elapsed().unwrap_or_else(|ahead| ahead.duration()) > ABANDONED_AFTER)
    {
        let _ = fs::remove_file(temporary);
    }
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    platform::patiently(to, || fs::rename(from, to))?;
    // Syncing the folder makes the new name outlast a power cut. Not every system can sync a folder.
    let _ = File::open(folder_of(to)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Follows symbolic links, even dangling ones, because a rename would replace the link itself.
fn behind_links(path: &Path) -> Result<PathBuf, FileFault> {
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
