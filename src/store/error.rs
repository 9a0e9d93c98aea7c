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
    /// The file is unreadable, and was moved to `kept` so that a new file can take its place.
    SetAside {
        path: PathBuf,
        fault: FileFault,
        kept: PathBuf,
    },
    /// A copy of the ranks or the progress at puzzles was merged, and moved to `kept`.
    Merged {
        path: PathBuf,
        kept: PathBuf,
    },
    /// A copy of the ranks or the progress at puzzles is left as it is.
    NotMerged {
        path: PathBuf,
        cause: Box<StoreError>,
    },
    NotDeleted(Box<StoreError>),
    NoHome,
    NoSuchGame(GameId),
    InUse(GameId),
    TodaysDaily,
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
    Locked,
    Empty,
    TooLarge {
        limit: usize,
    },
    NotText,
    CutShort,
    TooDeep,
    NotJson {
        line: usize,
    },
    NotARecord,
    /// The field of this name is missing or wrong.
    Field(String),
    NewerFormat(u64),
    NewerRules(u64),
    IllegalAction {
        number: usize,
        letter: char,
    },
    WrongState,
}

impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl FileFault {
    pub(super) fn field(name: &str) -> Self {
        Self::Field(name.to_owned())
    }

    /// Whether the file will never open as it is, so that it may be set aside. A file from a newer
    /// Joute opens after an update, and a failing disk may recover.
    pub fn is_lasting(&self) -> bool {
        match self {
            Self::NewerFormat(_) | Self::NewerRules(_) | Self::Locked => false,
            Self::Io(error) => error.kind() == io::ErrorKind::PermissionDenied || self.is_absent(),
            _ => true,
        }
    }

    /// Whether there is simply no such file, as before the first game.
    pub(super) fn is_absent(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(self, Self::Io(error) if matches!(error.kind(), NotFound | NotADirectory))
    }
}
