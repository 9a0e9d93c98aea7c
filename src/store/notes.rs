//! Small things remembered between launches, a file each. Losing one does no harm.

use std::path::PathBuf;

use strum::IntoStaticStr;

use super::{Store, StoreError, fs};

/// A number that is remembered between launches.
#[derive(Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Note {
    /// The seed of a champion that was shown and not yet played.
    Champion,
    /// This note exists once a first face-up fight has been explained.
    Introduced,
}

impl Store {
    fn note_path(&self, note: Note) -> Result<PathBuf, StoreError> {
        Ok(self.data("notes")?.join(<&str>::from(note)))
    }

    pub fn note(&self, note: Note) -> Option<u64> {
        fs::read_regular(&self.note_path(note).ok()?).ok()?.trim().parse().ok()
    }

    pub fn set_note(&self, note: Note, value: Option<u64>) {
        let Ok(path) = self.note_path(note) else { return };
        match value {
            Some(value) => drop(fs::write(&path, format!("{value}\n"))),
            None => drop(std::fs::remove_file(path)),
        }
    }
}
