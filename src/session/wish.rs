//! Starts the game that a player asks for.

use super::{Library, Session, fresh_seed};
use crate::odds::{fit_fresh_quest, fit_quest};
use crate::rules::quest::Rank;
use crate::rules::{Class, Duel, Kind, Setup};
use crate::store::Origin;

/// A game as a player asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Setup(Setup),
    /// A ranked quest, whose setup isn't known until its dragon is fitted. No rank means the class's own.
    Ranked(Class, Option<Rank>),
}

impl Wish {
    pub fn kind(self) -> Kind {
        match self {
            Self::Setup(setup) => setup.kind(),
            Self::Ranked(..) => Kind::Quest,
        }
    }
}

impl Library {
    /// Starts the game that was asked for. A chosen `seed` makes it practice.
    pub fn start_wish(&self, wish: Wish, seed: Option<u64>) -> Session {
        match (wish, seed) {
            (_, Some(seed)) => {
                self.start(Duel::new(self.setup_for(wish, seed), seed), Origin::Practice)
            }
            (Wish::Setup(setup), None) => self.start(Duel::new(setup, fresh_seed()), Origin::Fresh),
            (Wish::Ranked(class, rank), None) => self.start_ranked_quest(class, rank, fresh_seed()),
        }
    }

    /// Starts a ranked quest on fresh dice. It counts only at the class's own rank, which is the
    /// one played if `rank` is `None`.
    pub fn start_ranked_quest(&self, class: Class, rank: Option<Rank>, first_seed: u64) -> Session {
        let own_rank = self.ladder().rank(class);
        let rank = rank.unwrap_or(own_rank);
        let origin = if rank == own_rank { Origin::Fresh } else { Origin::Practice };
        let (venture, seed) = fit_fresh_quest(class, rank, first_seed);
        self.start(Duel::new(Setup::Quest(venture), seed), origin)
    }

    /// The setup that was asked for, on the map of `seed`.
    pub fn setup_for(&self, wish: Wish, seed: u64) -> Setup {
        match wish {
            Wish::Setup(setup) => setup,
            Wish::Ranked(class, rank) => {
                let rank = rank.unwrap_or_else(|| self.ladder().rank(class));
                Setup::Quest(fit_quest(class, rank, seed))
            }
        }
    }
}
