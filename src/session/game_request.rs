//! Starts the game that a player asks for.

use super::{Services, Session, fresh_seed};
use crate::odds::{fit_fresh_quest, fit_quest};
use crate::rules::quest::Rank;
use crate::rules::{Class, GameKind, SeededGame, Setup};
use crate::store::SeedOrigin;

/// A game as a player asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRequest {
    Setup(Setup),
    /// A ranked quest, whose setup isn't known until its dragon is fitted. No rank means the class's own.
    Ranked(Class, Option<Rank>),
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
    /// Starts the game that was asked for. A chosen `seed` makes it practice.
    pub fn start_requested_game(&self, game_request: GameRequest, seed: Option<u64>) -> Session {
        match (game_request, seed) {
            (_, Some(seed)) => self.start(
                SeededGame::new(self.setup_for(game_request, seed), seed),
                SeedOrigin::Practice,
            ),
            (GameRequest::Setup(setup), None) => {
                self.start(SeededGame::new(setup, fresh_seed()), SeedOrigin::Fresh)
            }
            (GameRequest::Ranked(class, rank), None) => {
                self.start_ranked_quest(class, rank, fresh_seed())
            }
        }
    }

    /// Starts a ranked quest on fresh dice. It counts only at the class's own rank, which is the
    /// one played if `rank` is `None`.
    pub fn start_ranked_quest(&self, class: Class, rank: Option<Rank>, first_seed: u64) -> Session {
        let own_rank = self.ladder().rank(class);
        let rank = rank.unwrap_or(own_rank);
        let origin = if rank == own_rank { SeedOrigin::Fresh } else { SeedOrigin::Practice };
        let (quest_setup, seed) = fit_fresh_quest(class, rank, first_seed);
        self.start(SeededGame::new(Setup::Quest(quest_setup), seed), origin)
    }

    /// The setup that was asked for, on the map of `seed`.
    pub fn setup_for(&self, game_request: GameRequest, seed: u64) -> Setup {
        match game_request {
            GameRequest::Setup(setup) => setup,
            GameRequest::Ranked(class, rank) => {
                let rank = rank.unwrap_or_else(|| self.ladder().rank(class));
                Setup::Quest(fit_quest(class, rank, seed))
            }
        }
    }
}
