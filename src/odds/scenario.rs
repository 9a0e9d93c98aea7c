//! The input from which a game's odds are computed: the options chosen before the start, and the
//! map if the game is a quest.

use crate::rules::joust::Pairing;
use crate::rules::quest::{Map, QuestSetup};
use crate::rules::{Matchup, OptionalClass, SeededGame, Setup};

/// All that a game's odds depend on. A scenario holds only what the player sees from the start,
/// and nothing about the dice to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scenario {
    /// `draft` is whether the player picks the champion, rather than getting a random champion.
    Monsters {
        draft: bool,
    },
    /// Knight vs Dragon. A matchup is the difficulty and the hero's class.
    Dragon(Matchup<OptionalClass>),
    Tactics(Matchup),
    Quest(QuestSetup, Map),
    /// A pairing is the hero's class and the dragon's element.
    Joust(Pairing),
}

impl Scenario {
    pub fn of(seeded_game: &SeededGame) -> Self {
        match seeded_game.setup() {
            Setup::Monsters { draft } => Self::Monsters { draft },
            Setup::Dragon(matchup) => Self::Dragon(matchup),
            Setup::Tactics(matchup) => Self::Tactics(matchup),
            Setup::Joust(joust_setup) => Self::Joust(joust_setup.pairing),
            Setup::Quest(quest_setup) => {
                let quest = seeded_game.game().quest().expect("the setup is a quest's");
                Self::Quest(quest_setup, quest.map)
            }
        }
    }

    /// The seed only matters for a quest, whose map is rolled from it.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self::of(&SeededGame::new(setup, seed))
    }
}
