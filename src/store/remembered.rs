//! Numbers that are remembered between launches. Each number has a small file of its own, and
//! losing such a file does no harm.

use std::path::PathBuf;

use strum::IntoStaticStr;

use super::{Store, StoreError, fs};
use crate::rules::GameKind;

/// Names a remembered number. The `strum` attributes give the name of the number's file.
///
/// The `…Introduced` numbers are flags, and their values don't matter. If one is stored, its game
/// has been explained to the player.
#[derive(Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RememberedNumber {
    /// The seed that rolls the champions to pick from in Elemental Monsters. The seed is kept until
    /// the player picks, so that leaving and coming back gives the same champions.
    #[strum(serialize = "champion")]
    OfferedChampionsSeed,
    /// Dragon Tactics and the Quest share one explanation.
    #[strum(serialize = "introduced")]
    TacticsOrQuestIntroduced,
    MonstersIntroduced,
    DragonIntroduced,
    JoustIntroduced,
}

impl RememberedNumber {
    /// The flag that says whether this kind of game has been explained to the player.
    pub fn introduced_flag_for(kind: GameKind) -> Self {
        match kind {
            GameKind::Monsters => Self::MonstersIntroduced,
            GameKind::Dragon => Self::DragonIntroduced,
            GameKind::Tactics | GameKind::Quest => Self::TacticsOrQuestIntroduced,
            GameKind::Joust => Self::JoustIntroduced,
        }
    }
}

impl Store {
    fn remembered_number_path(&self, name: RememberedNumber) -> Result<PathBuf, StoreError> {
        let file_name: &str = name.into();
        Ok(self.data_path("notes")?.join(file_name))
    }

    pub fn remembered_number(&self, name: RememberedNumber) -> Option<u64> {
        let path = self.remembered_number_path(name).ok()?;
        let text = fs::read_regular_file(&path).ok()?;
        text.trim().parse().ok()
    }

    /// Stores `value`, or forgets the number if `value` is `None`. Disk errors are ignored.
    pub fn set_remembered_number(&self, name: RememberedNumber, value: Option<u64>) {
        let Ok(path) = self.remembered_number_path(name) else { return };
        if let Some(value) = value {
            let _ = fs::write(&path, format!("{value}\n"));
        } else {
            let _ = std::fs::remove_file(path);
        }
    }
}
