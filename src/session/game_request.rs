//! Starts the game that a player asks for.
//!
//! A ranked quest is "fitted": the dragon is given the HP that make the quest as hard as its rank
//! should be. Those HP depend on the hero's class, and on the map that the seed gives.
//!
//! A practice game is counted apart in the statistics, and never changes a rank.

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
    /// The rank that the player has reached with the chosen class.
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
    /// Starts the game that was asked for. A game with a chosen seed is practice.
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
            GameRequest::Ranked(class, rank_choice) => {
                self.start_ranked_quest(class, rank_choice, seed)
            }
        }
    }

    /// Starts a ranked quest. The quest is practice unless it is at the class's current rank.
    /// If `first_seed` would need a dragon with extreme HP, the following seeds are tried.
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
        let is_practice = rank != current_rank;
        let origin = if is_practice { SeedOrigin::Practice } else { SeedOrigin::Random };
        let (quest_setup, seed) = find_fitted_quest(class, rank, first_seed);
        self.start_game(SeededGame::new(Setup::Quest(quest_setup), seed), origin)
    }

    /// Returns the setup that was asked for. `seed` is used only to fit a ranked quest.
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
