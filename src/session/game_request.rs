//! Starts the game that a player asks for.

use super::{Services, Session, fresh_seed};
use crate::odds::{find_fitted_quest, fit_quest};
use crate::rules::quest::Rank;
use crate::rules::{Class, GameKind, SeededGame, Setup};
use crate::store::SeedOrigin;

/// A game as a player asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRequest {
    Setup(Setup),
    /// A ranked quest, whose setup isn't known until its dragon's HP have been fitted to its map.
    Ranked(Class, RankChoice),
}

/// The rank at which a player asks to play a quest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankChoice {
    /// The rank that the class has reached, and has yet to win.
    Next,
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
    /// Starts the game that was asked for. If the player chose its seed, it is practice.
    pub fn start_requested_game(&self, request: GameRequest, chosen_seed: Option<u64>) -> Session {
        if let Some(seed) = chosen_seed {
            let setup = self.setup_for(request, seed);
            return self.start_game(SeededGame::new(setup, seed), SeedOrigin::Practice);
        }
        let seed = fresh_seed();
        match request {
            GameRequest::Setup(setup) => {
                self.start_game(SeededGame::new(setup, seed), SeedOrigin::Fresh)
            }
            GameRequest::Ranked(class, rank) => self.start_ranked_quest(class, rank, seed),
        }
    }

    /// Starts a ranked quest, which is practice at any rank but the class's current one.
    /// Seeds are tried from `first_seed` on, until one gives a suitable map.
    pub fn start_ranked_quest(
        &self,
        class: Class,
        rank_choice: RankChoice,
        first_seed: u64,
    ) -> Session {
        let current_rank = self.class_ranks().rank(class);
        let rank = match rank_choice {
            RankChoice::Next => current_rank,
            RankChoice::Exactly(rank) => rank,
        };
        let origin = if rank == current_rank { SeedOrigin::Fresh } else { SeedOrigin::Practice };
        let (quest_setup, seed) = find_fitted_quest(class, rank, first_seed);
        self.start_game(SeededGame::new(Setup::Quest(quest_setup), seed), origin)
    }

    /// Returns the setup that was asked for. A ranked quest's dragon is fitted to the map of `seed`.
    pub fn setup_for(&self, request: GameRequest, seed: u64) -> Setup {
        match request {
            GameRequest::Setup(setup) => setup,
            GameRequest::Ranked(class, RankChoice::Next) => {
                Setup::Quest(fit_quest(class, self.class_ranks().rank(class), seed))
            }
            GameRequest::Ranked(class, RankChoice::Exactly(rank)) => {
                Setup::Quest(fit_quest(class, rank, seed))
            }
        }
    }
}
