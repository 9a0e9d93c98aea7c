//! What a solver solves: a setup and, for a quest, its map.

use crate::rules::joust::Pairing;
use crate::rules::quest::{Map, Venture};
use crate::rules::{Duel, Matchup, OptionalClass, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scenario {
    Monsters { draft: bool },
    Dragon(Matchup<OptionalClass>),
    Tactics(Matchup),
    Quest(Venture, Map),
    Joust(Pairing),
}

impl Scenario {
    /// Only what shows from the start counts, so it tells nothing of the dice to come.
    pub fn of(duel: &Duel) -> Self {
        match (duel.setup(), duel.game().quest()) {
            (Setup::Monsters { draft }, _) => Self::Monsters { draft },
            (Setup::Dragon(matchup), _) => Self::Dragon(matchup),
            (Setup::Tactics(matchup), _) => Self::Tactics(matchup),
            (Setup::Joust(bout), _) => Self::Joust(bout.pairing),
            (Setup::Quest(venture), quest) => {
                Self::Quest(venture, quest.expect("it is a quest").map)
            }
        }
    }

    pub fn new(setup: Setup, seed: u64) -> Self {
        Self::of(&Duel::new(setup, seed))
    }
}
