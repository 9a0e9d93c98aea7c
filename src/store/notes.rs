//! Small things remembered between launches, a file each. Losing one does no harm.

use std::path::PathBuf;

use strum::IntoStaticStr;

use super::{Store, StoreError, fs};
use crate::rules::GameKind;

/// A number that is remembered between launches.
#[derive(Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RememberedNumber {
    /// The seed of the champions that were shown and not yet picked from.
    Champion,
    /// This note exists once a first game of Tactics or the Quest has been explained.
    Introduced,
    MonstersIntroduced,
    DragonIntroduced,
    JoustIntroduced,
}

impl RememberedNumber {
    /// The note that exists once the player's first game of this kind has been explained.
    pub fn introduced(kind: GameKind) -> Self {
        match kind {
            GameKind::Monsters => Self::MonstersIntroduced,
            GameKind::Dragon => Self::DragonIntroduced,
            GameKind::Tactics | GameKind::Quest => Self::Introduced,
            GameKind::Joust => Self::JoustIntroduced,
        }
    }
}

impl Store {
    fn note_path(&self, note: RememberedNumber) -> Result<PathBuf, StoreError> {
        Ok(self.data("notes")?.join(<&str>::from(note)))
    }

    pub fn note(&self, note: RememberedNumber) -> Option<u64> {
        fs::read_regular(&self.note_path(note).ok()?).ok()?.trim().parse().ok()
    }

    pub fn set_note(&self, note: RememberedNumber, value: Option<u64>) {
        let Ok(path) = self.note_path(note) else { return };
        match value {
            Some(value) => drop(fs::write(&path, format!("{value}\n"))),
            None => drop(std::fs::remove_file(path)),
        }
    }
}
