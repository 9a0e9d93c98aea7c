//! The JSON form of a setup, which is a game's kind and options.

use serde::Serialize;

use crate::rules::fight::Omen;
use crate::rules::{SeededGame, Setup};

/// A setup's own fields, plus the omen of a ranked quest. An omen is a special rule for one map.
#[derive(Serialize)]
pub struct SetupJson {
    #[serde(flatten)]
    setup: Setup,
    /// Only a ranked quest has this key. Other games hold `None`, which leaves the key out. A ranked
    /// quest without an omen holds `Some(None)`, which is written as null.
    #[serde(skip_serializing_if = "Option::is_none")]
    omen: Option<Option<Omen>>,
}

impl SetupJson {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let is_ranked_quest = setup.rank().is_some();
        if !is_ranked_quest {
            return Self { setup, omen: None };
        }
        // The omen depends on the seed, so the quest has to be generated to find it.
        let omen = SeededGame::new(setup, seed).game().omen();
        Self { setup, omen: Some(omen) }
    }

    pub fn of(seeded_game: &SeededGame) -> Self {
        Self::new(seeded_game.setup(), seeded_game.seed())
    }
}
