//! Starts the game that a player asks for.
//!
//! A ranked quest is "fitted": its dragon's HP are computed from the map, the class and the rank.

use super::{Services, Session, random_seed};
use crate::odds::{find_fitted_quest, fit_quest};
use crate::rules::quest::Rank;
use crate::rules::{Class, GameKind, SeededGame, Setup};
use crate::store::SeedOrigin;

/// A game as a player asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRequest {
    Setup(Setup),
    /// A ranked quest. Its setup isn't known until the quest has been fitted.
    Ranked(Class, RankChoice),
}

/// The rank at which a player asks to play a quest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankChoice {
    /// The class's current rank.
    Current,
    Exactly(Rank),
}

impl GameRequest {
    pub fn kind(self) -> GameKind {
        match self {
            Self::Setup(setup) => setup.kind(),
            Self::Ranked(..) => GameKind::Quest,
        }
    }
}

impl Services {
    /// Starts the game that was asked for. A game with a chosen seed is practice, and doesn't count.
    pub fn start_requested_game(&self, request: GameRequest, chosen_seed: Option<u64>) -> Session {
        if let Some(seed) = chosen_seed {
            let setup = self.setup_for(request, seed);
            return self.start_game(SeededGame::new(setup, seed), SeedOrigin::Practice);
        }
        let seed = random_seed();
        match request {
            GameRequest::Setup(setup) => {
                self.start_game(SeededGame::new(setup, seed), SeedOrigin::Random)
            }
            GameRequest::Ranked(class, rank) => self.start_ranked_quest(class, rank, seed),
        }
    }

    /// Starts a ranked quest. The quest is practice unless it is at the class's current rank.
    /// Seeds are tried from `first_seed` on, until the fitted dragon is neither too weak nor too strong.
    pub fn start_ranked_quest(
        &self,
        class: Class,
        rank_choice: RankChoice,
        first_seed: u64,
    ) -> Session {
        let current_rank = self.class_ranks().rank(class);
        let rank = match rank_choice {
            RankChoice::Current => current_rank,
            RankChoice::Exactly(rank) => rank,
        };
        let origin = if rank == current_rank { SeedOrigin::Random } else { SeedOrigin::Practice };
        let (quest_setup, seed) = find_fitted_quest(class, rank, first_seed);
        self.start_game(SeededGame::new(Setup::Quest(quest_setup), seed), origin)
    }

    /// Returns the setup that was asked for. `seed` gives the map to which a ranked quest is fitted.
    pub fn setup_for(&self, request: GameRequest, seed: u64) -> Setup {
        match request {
            GameRequest::Setup(setup) => setup,
            GameRequest::Ranked(class, RankChoice::Current) => {
                Setup::Quest(fit_quest(class, self.class_ranks().rank(class), seed))
            }
            GameRequest::Ranked(class, RankChoice::Exactly(rank)) => {
                Setup::Quest(fit_quest(class, rank, seed))
            }
        }
    }
}
