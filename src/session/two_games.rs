//! The two games that are compared at the end of a challenge: the player's and their friend's.

use super::Services;
use crate::challenge::{Code, Help};
use crate::coach::{ComparedPlayer, Review};
use crate::rules::SeededGame;
use crate::store::{Record, SeedOrigin};

/// The player's finished game, and a friend's with the same setup and seed.
#[derive(Clone, Debug)]
pub struct TwoGames {
    pub yours: Record,
    pub theirs: Box<Code>,
}

impl TwoGames {
    /// Returns `None` unless the game answers a challenge and is over.
    pub fn of(record: &Record) -> Option<Self> {
        let is_over = record.seeded_game.ending().is_some();
        if is_over && let Some(friend_code) = &record.friend_code {
            return Some(Self { yours: record.clone(), theirs: friend_code.clone() });
        }
        None
    }

    pub fn seeded_game(&self, player: ComparedPlayer) -> &SeededGame {
        match player {
            ComparedPlayer::You => &self.yours.seeded_game,
            ComparedPlayer::Them => self.theirs.seeded_game(),
        }
    }

    pub fn record(&self, player: ComparedPlayer) -> Record {
        match player {
            ComparedPlayer::You => self.yours.clone(),
            ComparedPlayer::Them => {
                Record::new(self.theirs.seeded_game().clone(), SeedOrigin::Practice)
            }
        }
    }

    /// The help that `player` had in their game.
    pub fn help(&self, player: ComparedPlayer) -> Help {
        match player {
            ComparedPlayer::You => self.yours.help(),
            ComparedPlayer::Them => self.theirs.help(),
        }
    }

    /// Makes a brief review of one of the games. It waits for the solver.
    pub fn review(&self, player: ComparedPlayer, services: &Services) -> Review {
        Review::in_brief(self.seeded_game(player), services.solvers()).expect("both games are over")
    }
}
