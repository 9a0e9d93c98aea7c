//! What a solver solves: a setup and, for a quest, its map.

use crate::rules::dice::Dice;
use crate::rules::quest::{Map, Quest, Venture};
use crate::rules::{Duel, Game, Matchup, OptionalClass, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scenario {
    Monsters { draft: bool },
    Dragon(Matchup<OptionalClass>),
    Tactics(Matchup),
    Quest(Venture, Map),
}

impl Scenario {
    /// Only what shows from the start counts, so it tells nothing of the dice to come.
    pub fn of(duel: &Duel) -> Self {
        match (duel.setup(), duel.game().quest()) {
            (Setup::Monsters { draft }, _) => Self::Monsters { draft },
            (Setup::Dragon(matchup), _) => Self::Dragon(matchup),
            (Setup::Tactics(matchup), _) => Self::Tactics(matchup),
            (Setup::Quest(venture), quest) => {
                Self::Quest(venture, quest.expect("it is a quest").map)
            }
        }
    }

    pub fn new(setup: Setup, seed: u64) -> Self {
        Self::of(&Duel::new(setup, seed))
    }

    /// A game of this scenario, on any dice.
    pub fn start(self, dice: &mut impl Dice) -> Game {
        let setup = match self {
            Self::Monsters { draft } => Setup::Monsters { draft },
            Self::Dragon(matchup) => Setup::Dragon(matchup),
            Self::Tactics(matchup) => Setup::Tactics(matchup),
            Self::Quest(venture, map) => return Game::Quest(Quest::start(venture, map)),
        };
        Game::start(setup, dice, &mut Vec::new())
    }
}
