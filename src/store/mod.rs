//! Reads and writes all of Joute's files: records of games, ranks, progress at puzzles, and settings.
//!
//! The submodule for each kind of file adds its own methods to [`Store`]. They share the file
//! operations of the `fs` submodule.

mod error;
mod fields;
mod fs;
mod id;
mod json;
mod mergeable;
mod puzzles;
mod ranks;
mod records;
mod remembered;
mod settings;
mod stored_game;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use error::{FileFault, StoreError};
pub use fs::set_aside;
pub use id::GameId;
pub use puzzles::{MistakeStatus, ProgressUpdate, PuzzleCounts, PuzzleProgress, TrackedMistake};
pub use ranks::{ClassRanks, RankResult};
pub use records::{
    History, HistoryEntry, MatchScore, Record, RecordLock, SeedOrigin, UnfinishedGames, read_record,
};
pub use remembered::RememberedNumber;
pub use settings::{Setting, SettingFault, Settings, Speed};

/// Knows the folders where a player's files are kept. A store holds no open file, and is cheap to clone.
#[derive(Clone, Debug)]
pub struct Store {
    /// This is `None` when the platform knows no home folder.
    folders: Option<Folders>,
}

#[derive(Clone, Debug)]
struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Store {
    /// Uses the folder that the variable `JOUTE_HOME` names, or else the platform's usual folders.
    /// No folder is created yet.
    pub fn locate() -> Self {
        if let Some(home) = std::env::var_os("JOUTE_HOME")
            && !home.is_empty()
        {
            return Self::at(Path::new(&home));
        }
        Self { folders: platform_folders() }
    }

    /// Keeps every file under `home`.
    pub fn at(home: &Path) -> Self {
        let home = std::path::absolute(home).unwrap_or_else(|_| home.to_owned());
        Self { folders: Some(Folders { data: home.clone(), config: home }) }
    }

    /// The path of the file or folder with this name in the data folder.
    fn data_path(&self, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.folders()?.data.join(name))
    }

    fn folders(&self) -> Result<&Folders, StoreError> {
        self.folders.as_ref().ok_or(StoreError::NoHome)
    }
}

fn platform_folders() -> Option<Folders> {
    let base = etcetera::base_strategy::choose_native_strategy().ok()?;
    // On macOS, `config_dir` is the Preferences folder, which is meant for the system's own files.
    let config_base = if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() };
    Some(Folders { data: base.data_dir().join("joute"), config: config_base.join("joute") })
}

#[cfg(test)]
mod tests;
