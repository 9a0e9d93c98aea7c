//! What differs between systems and their disks: owners, syncing, and files that are busy.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::Duration;

/// The milliseconds between two tries at a busy file.
const PAUSES: [u64; 7] = [5, 10, 20, 40, 80, 160, 320];

/// Makes an `attempt` on the file at `path`, and tries again while another program, such as a sync
/// tool or an antivirus, has it open.
pub fn patiently<T>(path: &Path, mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES {
        match attempt() {
            // Windows says "access denied" of a folder, just as it does of a busy file.
            Err(_) if path.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Err(error) if is_busy(&error) => thread::sleep(Duration::from_millis(pause)),
            done => return done,
        }
    }
    attempt()
}

fn is_busy(error: &io::Error) -> bool {
    /// The error codes for access denied, a sharing violation and a lock violation.
    const ON_WINDOWS: [i32; 3] = [5, 32, 33];
    error.kind() == ErrorKind::ResourceBusy
        || cfg!(windows) && error.raw_os_error().is_some_and(|code| ON_WINDOWS.contains(&code))
}

/// Syncs a file where the disk can. Some network mounts can't, and still keep what is written.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

#[cfg(unix)]
pub(super) fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let refusals = [Errno::INVAL, Errno::NOSYS, Errno::NOTSUP, Errno::NOTTY, Errno::OPNOTSUPP];
    Errno::from_io_error(error).is_some_and(|errno| refusals.contains(&errno))
}

#[cfg(not(unix))]
pub(super) fn is_unsupported(error: &io::Error) -> bool {
    /// The error codes for an invalid function and for a request that is not supported.
    const ON_WINDOWS: [i32; 2] = [1, 50];
    error.kind() == ErrorKind::Unsupported
        || error.raw_os_error().is_some_and(|code| ON_WINDOWS.contains(&code))
}

/// Creates a folder that only its owner can open, as the XDG specification asks.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let builder = &mut std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
    builder.create(path)
}

/// Gives a file that root has just made to the first other user who owns one of `places`. Otherwise
/// playing once under `sudo` would lock that user out of their own games.
#[cfg(unix)]
pub fn hand_over(made: &File, places: &[&Path]) {
    use std::os::unix::fs::{MetadataExt, fchown};
    if rustix::process::geteuid().is_root()
        && let Some(place) = places.iter().flat_map(|it| it.metadata()).find(|it| it.uid() != 0)
    {
        // Some file systems have no owners.
        let _ = fchown(made, Some(place.uid()), Some(place.gid()));
    }
}

#[cfg(unix)]
pub fn hand_over_folder(made: &Path, parent: &Path) {
    use rustix::fs::{Mode, OFlags, open};
    // Follow no link: the parent's owner could have swapped the folder for one.
    if let Ok(made) = open(made, OFlags::DIRECTORY | OFlags::NOFOLLOW, Mode::empty()) {
        hand_over(&made.into(), &[parent]);
    }
}

/// Outside Unix, a new file inherits its folder's rights, so there is nothing to do.
#[cfg(not(unix))]
pub fn hand_over(_: &File, _: &[&Path]) {}

#[cfg(not(unix))]
pub fn hand_over_folder(_: &Path, _: &Path) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_named_at_the_first_try_whatever_the_system_says_of_it() {
        let folder = tempfile::tempdir().unwrap();
        for refusal in [ErrorKind::PermissionDenied, ErrorKind::ResourceBusy] {
            let mut tries = 0;
            let outcome: io::Result<()> = patiently(folder.path(), || {
                tries += 1;
                Err(refusal.into())
            });
            assert_eq!((outcome.unwrap_err().kind(), tries), (ErrorKind::IsADirectory, 1));
        }
    }
}
