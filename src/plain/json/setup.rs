//! A setup, as every JSON output prints it.

use serde::Serialize;

use crate::rules::fight::Omen;
use crate::rules::{SeededGame, Setup};

/// A setup's own fields, and a ranked quest's omen.
#[derive(Serialize)]
pub struct SetupJson {
    #[serde(flatten)]
    setup: Setup,
    /// It is left out unless the quest is ranked, and null at the ranks that have no omen.
    #[serde(skip_serializing_if = "Option::is_none")]
    omen: Option<Option<Omen>>,
}

impl SetupJson {
    pub fn new(setup: Setup, seed: u64) -> Self {
        if setup.rank().is_none() {
            return Self { setup, omen: None };
        }
        let omen = SeededGame::new(setup, seed).game().omen();
        Self { setup, omen: Some(omen) }
    }

    pub fn of(seeded_game: &SeededGame) -> Self {
        Self::new(seeded_game.setup(), seeded_game.seed())
    }
}
