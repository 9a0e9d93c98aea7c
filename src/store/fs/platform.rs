//! File operations that differ between systems: retrying a busy file, syncing, and setting an owner.

use std::fs::{DirBuilder, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::Duration;

/// The successive pauses between attempts on a busy file.
const PAUSES_IN_MILLISECONDS: [u64; 7] = [5, 10, 20, 40, 80, 160, 320];

/// Runs `attempt`, and runs it again a few times if the file at `path` is busy. A file is busy while
/// another program, such as an antivirus, has it open.
pub fn retry_while_busy<T>(
    path: &Path,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for milliseconds in PAUSES_IN_MILLISECONDS {
        match attempt() {
            // On Windows, a folder gives the same error as a busy file, but waiting would not help.
            Err(_) if path.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Err(error) if is_busy(&error) => thread::sleep(Duration::from_millis(milliseconds)),
            outcome => return outcome,
        }
    }
    attempt()
}

fn is_busy(error: &io::Error) -> bool {
    /// The error codes for access denied, a sharing violation and a lock violation.
    const WINDOWS_CODES: [i32; 3] = [5, 32, 33];
    let has_windows_code = error.raw_os_error().is_some_and(|code| WINDOWS_CODES.contains(&code));
    error.kind() == ErrorKind::ResourceBusy || (cfg!(windows) && has_windows_code)
}

/// Forces a file onto the disk. Some network mounts can't sync, which isn't treated as an error.
pub fn sync_if_supported(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let codes = [Errno::INVAL, Errno::NOSYS, Errno::NOTSUP, Errno::NOTTY, Errno::OPNOTSUPP];
    Errno::from_io_error(error).is_some_and(|errno| codes.contains(&errno))
}

#[cfg(not(unix))]
fn is_unsupported(error: &io::Error) -> bool {
    /// The error codes for an invalid function and for a request that is not supported.
    const WINDOWS_CODES: [i32; 2] = [1, 50];
    error.kind() == ErrorKind::Unsupported
        || error.raw_os_error().is_some_and(|code| WINDOWS_CODES.contains(&code))
}

/// Creates a folder that only its owner can open, as the XDG specification asks.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    // `let mut` would cause a warning outside Unix, where the builder is never changed.
    let builder = &mut DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
    builder.create(path)
}

/// When Joute runs as root, gives `new_file` to the owner of the first of `paths` that root doesn't
/// own. Otherwise a file created under `sudo` would belong to root, and the user could not save to it.
#[cfg(unix)]
pub fn give_file_to_owner_of(new_file: &File, paths: &[&Path]) {
    use std::os::unix::fs::{MetadataExt, fchown};
    const ROOT_UID: u32 = 0;
    if !rustix::process::geteuid().is_root() {
        return;
    }
    for path in paths {
        if let Ok(metadata) = path.metadata()
            && metadata.uid() != ROOT_UID
        {
            // A failure is ignored, because some file systems have no owners.
            let _ = fchown(new_file, Some(metadata.uid()), Some(metadata.gid()));
            return;
        }
    }
}

/// Does for a new folder what [`give_file_to_owner_of`] does for a file.
#[cfg(unix)]
pub fn give_folder_to_owner_of(new_folder: &Path, parent: &Path) {
    use rustix::fs::{Mode, OFlags, open};
    // Links aren't followed. Otherwise a user could replace the new folder with a link, and so become
    // the owner of any folder.
    if let Ok(descriptor) = open(new_folder, OFlags::DIRECTORY | OFlags::NOFOLLOW, Mode::empty()) {
        give_file_to_owner_of(&File::from(descriptor), &[parent]);
    }
}

/// Outside Unix, a new file inherits its folder's rights, so there is nothing to do.
#[cfg(not(unix))]
pub fn give_file_to_owner_of(_new_file: &File, _paths: &[&Path]) {}

#[cfg(not(unix))]
pub fn give_folder_to_owner_of(_new_folder: &Path, _parent: &Path) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_reported_as_a_directory_and_never_retried() {
        let folder = tempfile::tempdir().unwrap();
        for error_kind in [ErrorKind::PermissionDenied, ErrorKind::ResourceBusy] {
            let mut tries = 0;
            let outcome: io::Result<()> = retry_while_busy(folder.path(), || {
                tries += 1;
                Err(error_kind.into())
            });
            assert_eq!(outcome.unwrap_err().kind(), ErrorKind::IsADirectory);
            assert_eq!(tries, 1);
        }
    }
}
