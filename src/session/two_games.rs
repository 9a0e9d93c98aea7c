//! The two games that are compared at the end of a challenge: the player's and their friend's.

use super::Services;
use crate::challenge::{Code, HelpUsed};
use crate::coach::{ComparedPlayer, Review};
use crate::rules::SeededGame;
use crate::store::{Record, SeedOrigin};

/// The player's finished game, and a friend's with the same setup and seed.
#[derive(Clone, Debug)]
pub struct TwoGames {
    pub own_record: Record,
    pub friend_code: Box<Code>,
}

impl TwoGames {
    /// Returns `None` unless `record` is a finished game that was played from a friend's code.
    pub fn of(record: &Record) -> Option<Self> {
        let is_over = record.seeded_game.ending().is_some();
        if is_over && let Some(friend_code) = &record.friend_code {
            return Some(Self { own_record: record.clone(), friend_code: friend_code.clone() });
        }
        None
    }

    pub fn seeded_game(&self, player: ComparedPlayer) -> &SeededGame {
        match player {
            ComparedPlayer::You => &self.own_record.seeded_game,
            ComparedPlayer::Them => self.friend_code.seeded_game(),
        }
    }

    /// Returns `player`'s game as a record. The friend's game has no stored record, so one is made
    /// from the code. It is marked as practice, like any game whose dice came from a friend.
    pub fn record(&self, player: ComparedPlayer) -> Record {
        match player {
            ComparedPlayer::You => self.own_record.clone(),
            ComparedPlayer::Them => {
                Record::new(self.friend_code.seeded_game().clone(), SeedOrigin::Practice)
            }
        }
    }

    /// Whether `player` asked the coach, or retried the game.
    pub fn help_received(&self, player: ComparedPlayer) -> HelpUsed {
        match player {
            ComparedPlayer::You => self.own_record.help_received(),
            ComparedPlayer::Them => self.friend_code.help(),
        }
    }

    /// Reviews one of the two games, which may mean waiting for the solver. Advice on a door that
    /// was already the best is slow to find and never shown here, so it is left out.
    pub fn review(&self, player: ComparedPlayer, services: &Services) -> Review {
        Review::solve_without_best_door_advice(self.seeded_game(player), services.solvers())
            .expect("both games are over")
    }
}
