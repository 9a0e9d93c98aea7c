//! What differs between systems and their disks: owners, syncing, and files that are busy.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::Duration;

/// The milliseconds between two tries at a busy file.
const PAUSES: [u64; 7] = [5, 10, 20, 40, 80, 160, 320];

/// Tries again while another program, such as a sync tool or an antivirus, has the file open.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES {
        match attempt() {
            Err(error) if is_busy(&error) => thread::sleep(Duration::from_millis(pause)),
            done => return done,
        }
    }
    attempt()
}

fn is_busy(error: &io::Error) -> bool {
    /// Access denied, a sharing violation and a lock violation.
    const ON_WINDOWS: [i32; 3] = [5, 32, 33];
    error.kind() == ErrorKind::ResourceBusy
        || cfg!(windows) && error.raw_os_error().is_some_and(|code| ON_WINDOWS.contains(&code))
}

/// A disk that has no way to sync, as on some network mounts, still keeps what is written to it.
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
    /// An invalid function, and a request that is not supported.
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

/// What root has just made goes to the first user who owns one of `places`, or it would lock them
/// out of their own games.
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
    // Not through a link, which the parent's owner could have put there since.
    if let Ok(made) = open(made, OFlags::DIRECTORY | OFlags::NOFOLLOW, Mode::empty()) {
        hand_over(&made.into(), &[parent]);
    }
}

/// Elsewhere, what is made inherits its folder's rights.
#[cfg(not(unix))]
pub fn hand_over(_: &File, _: &[&Path]) {}

#[cfg(not(unix))]
pub fn hand_over_folder(_: &Path, _: &Path) {}
