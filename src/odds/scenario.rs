//! What a solver solves: a setup and, for a quest, its map.

use crate::rules::joust::Pairing;
use crate::rules::quest::{Map, QuestSetup};
use crate::rules::{Matchup, OptionalClass, SeededGame, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scenario {
    Monsters { draft: bool },
    Dragon(Matchup<OptionalClass>),
    Tactics(Matchup),
    Quest(QuestSetup, Map),
    Joust(Pairing),
}

impl Scenario {
    /// Only what shows from the start counts, so it tells nothing of the dice to come.
    pub fn of(seeded_game: &SeededGame) -> Self {
        match (seeded_game.setup(), seeded_game.game().quest()) {
            (Setup::Monsters { draft }, _) => Self::Monsters { draft },
            (Setup::Dragon(matchup), _) => Self::Dragon(matchup),
            (Setup::Tactics(matchup), _) => Self::Tactics(matchup),
            (Setup::Joust(joust_setup), _) => Self::Joust(joust_setup.pairing),
            (Setup::Quest(quest_setup), quest) => {
                Self::Quest(quest_setup, quest.expect("it is a quest").map)
            }
        }
    }

    pub fn new(setup: Setup, seed: u64) -> Self {
        Self::of(&SeededGame::new(setup, seed))
    }
}
