//! The only disk access: records of games, progress at puzzles, and settings.

mod calendar;
mod copies;
mod error;
mod file;
mod format;
mod games;
mod history;
mod id;
mod json;
mod listing;
mod lock;
mod notes;
mod platform;
mod progress;
mod progress_file;
mod recent;
mod record;
mod settings;
mod settings_file;
mod statements;
mod statistics;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use calendar::{Calendar, DailyStatus};
pub use error::{Fault, StoreError};
pub use file::set_aside;
pub use format::read_record;
pub use games::Claim;
pub use history::{Entry, History, Unfinished};
pub use id::GameId;
pub use notes::Note;
pub use progress::{Change, Progress, Status, Tally};
pub use record::{Origin, Record};
pub use settings::{Lang, Setting, Settings, Speed};
pub use settings_file::SettingFault;
pub use statistics::{Reach, Score, Standing, Trend};

#[derive(Clone, Debug)]
pub struct Store {
    /// None when the platform knows no home folder.
    folders: Option<Folders>,
}

#[derive(Clone, Debug)]
struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Store {
    /// `JOUTE_HOME`, or else the platform's usual folders. Nothing is created until it is written.
    pub fn locate() -> Self {
        if let Some(home) = std::env::var_os("JOUTE_HOME").filter(|home| !home.is_empty()) {
            return Self::at(Path::new(&home));
        }
        let folders = etcetera::base_strategy::choose_native_strategy().ok().map(|base| Folders {
            data: base.data_dir().join("joute"),
            // macOS keeps its Preferences folder for the system's own files.
            config: if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() }
                .join("joute"),
        });
        Self { folders }
    }

    pub fn at(home: &Path) -> Self {
        let home = std::path::absolute(home).unwrap_or_else(|_| home.to_owned());
        Self { folders: Some(Folders { data: home.clone(), config: home }) }
    }

    fn data(&self, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.folders()?.data.join(name))
    }

    fn folders(&self) -> Result<&Folders, StoreError> {
        self.folders.as_ref().ok_or(StoreError::NoHome)
    }
}

#[cfg(test)]
mod tests;
