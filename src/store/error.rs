//! What can go wrong with stored files. The `text` module puts it into words.

use std::io;
use std::path::{Path, PathBuf};

use super::id::GameId;

/// A failure of the store, or news about a file that the player should hear.
#[derive(Debug)]
pub enum StoreError {
    Unreadable {
        path: PathBuf,
        fault: FileFault,
    },
    Unwritable {
        path: PathBuf,
        fault: FileFault,
    },
    /// The file at `path` was unreadable, and was renamed so that a new file can take its place.
    SetAside {
        path: PathBuf,
        fault: FileFault,
        moved_to: PathBuf,
    },
    /// A file-syncing tool left a conflicting copy of the player's ranks or puzzles at `path`.
    /// Joute has merged the copy into the original file, and renamed the copy to `moved_to`.
    CopyMerged {
        path: PathBuf,
        moved_to: PathBuf,
    },
    /// A sync tool's copy could not be merged, and is left as it is.
    CopyNotMerged {
        path: PathBuf,
        cause: Box<StoreError>,
    },
    /// A game could not be deleted. The inner error is the cause.
    NotDeleted(Box<StoreError>),
    /// The platform knows no home folder, so nothing can be stored.
    NoHome,
    NoSuchGame(GameId),
    /// Another running Joute is playing this game.
    InUse(GameId),
    /// Today's daily challenge may not be deleted.
    CannotDeleteTodaysDaily,
}

impl StoreError {
    pub(super) fn unreadable(path: &Path, fault: impl Into<FileFault>) -> Self {
        Self::Unreadable { path: path.to_owned(), fault: fault.into() }
    }

    pub(super) fn unwritable(path: &Path, fault: impl Into<FileFault>) -> Self {
        Self::Unwritable { path: path.to_owned(), fault: fault.into() }
    }
}

/// Why a file can't be used.
#[derive(Debug)]
pub enum FileFault {
    Io(io::Error),
    NotAFile,
    /// Another running Joute has held the file's lock for too long.
    Locked,
    Empty,
    TooLarge {
        limit: usize,
    },
    NotText,
    /// The JSON ends before it is complete.
    CutShort,
    /// The JSON is nested more deeply than the parser allows.
    TooDeep,
    NotJson {
        line: usize,
    },
    /// The JSON is valid, but isn't the record of a game.
    NotARecord,
    /// The field of this name is missing or wrong.
    BadField(String),
    /// A newer Joute wrote the file, in this version of the format.
    NewerFormat(u64),
    /// A newer Joute played the game, under this revision of the rules.
    NewerRules(u64),
    IllegalAction {
        /// The action's place in the game, counting from 1.
        number: usize,
        /// Each action is stored as one letter.
        letter: char,
    },
    /// Replaying the stored actions doesn't lead to the stored state of the game.
    ReplayMismatch,
}

impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl FileFault {
    pub(super) fn bad_field(name: &str) -> Self {
        Self::BadField(name.to_owned())
    }

    /// Whether the fault will last until somebody repairs the file.
    pub fn needs_repair(&self) -> bool {
        match self {
            // These files are sound. They open once Joute is updated, or once the lock is free.
            Self::NewerFormat(_) | Self::NewerRules(_) | Self::Locked => false,
            Self::Io(error) if error.kind() == io::ErrorKind::PermissionDenied => true,
            Self::Io(_) if self.is_not_found() => true,
            // The disk may recover.
            Self::Io(_) => false,
            _ => true,
        }
    }

    /// Whether there is simply no such file, as before the first game.
    pub(super) fn is_not_found(&self) -> bool {
        let Self::Io(error) = self else { return false };
        matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
    }
}
