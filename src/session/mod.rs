//! Plays and saves games. Every front end reaches the rules and the disk through this module.
//!
//! A [`Session`] is one game in play. [`Services`] is what all sessions share. Each submodule adds
//! its own methods to those two types.

mod calendar;
mod challenge;
mod class_ranks;
mod clock;
mod daily;
mod first_screen;
mod flow;
mod game_file;
mod game_request;
mod game_status_notice;
mod grading;
mod help_level;
mod history;
mod opening;
mod promotion;
mod puzzles;
mod queue;
mod random;
mod saver;
mod services;
mod statistics;
mod trends;
mod two_games;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;

pub use calendar::{Calendar, DailyStatus};
pub use challenge::{AcceptedCode, CodeToSend, DeclineReason};
pub use clock::Clock;
pub use daily::{DailyShare, daily_rank};
pub use first_screen::FirstScreen;
pub use flow::{CannotRepeat, NextStep};
pub use game_request::{GameRequest, RankChoice};
pub use game_status_notice::GameStatusNotice;
pub use help_level::HelpLevel;
pub use promotion::{Promotion, PromotionDecision};
pub use puzzles::{PuzzleFilter, PuzzleKinds, PuzzleSession, PuzzleSource, Question};
pub use queue::{Queue, Task, Urgency};
pub use random::random_seed;
pub use services::Services;
pub use statistics::{GroupResults, SetupGroup, Statistics, WinRecord};
pub use trends::{AccuracyTrend, GAMES_FOR_A_TREND, HabitFrequency};
pub use two_games::TwoGames;

use crate::rules::{Action, IllegalAction, SeededGame};
use crate::store::{GameId, Record, SeedOrigin};
use flow::Autoplay;
use game_file::GameFile;
use saver::SaveTarget;

/// A game in play, which saves itself after every action.
pub struct Session {
    id: GameId,
    record: Record,
    /// This is set while turns are being played without asking the player.
    autoplay: Option<Autoplay>,
    /// Tells the player, once, whether the game counts towards statistics and ranks.
    pending_notice: Option<GameStatusNotice>,
    /// This is `None` if the game can't be saved, or was already over when it was opened.
    file: Option<Arc<GameFile>>,
    services: Services,
}

impl Session {
    pub fn play(&mut self, action: Action) -> Result<(), IllegalAction> {
        // A daily challenge no longer counts once the time to finish it has run out.
        self.turn_late_daily_into_practice();
        self.record.seeded_game.play(action)?;
        self.record.last_played = Timestamp::now();
        self.save();
        Ok(())
    }

    /// Whether the player may ask for another map of the quest.
    pub fn can_change_map(&self) -> bool {
        let seeded_game = self.seeded_game();
        let is_quest = seeded_game.game().quest().is_some();
        let is_ranked = seeded_game.setup().rank().is_some();
        let has_started = !seeded_game.actions().is_empty();
        is_quest && !is_ranked && !has_started && self.record.origin == SeedOrigin::Random
    }

    /// Restarts the quest on the map that `seed` generates. The game keeps its id, so the new quest
    /// replaces the old quest in the history.
    pub fn change_map(&mut self, seed: u64) {
        if self.can_change_map() {
            let seeded_game = SeededGame::new(self.seeded_game().setup(), seed);
            self.record = Record::new(seeded_game, SeedOrigin::Random);
            self.save();
        }
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn seeded_game(&self) -> &SeededGame {
        &self.record.seeded_game
    }

    /// Whether the game's latest state is on disk. Call [`Services::wait_for_saves`] first.
    pub fn is_saved(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.unsaved_record().is_none())
    }

    /// Hands the record to the saving thread, and doesn't wait for the disk.
    pub fn save(&self) {
        let Some(file) = self.file.clone() else { return };
        file.set_unsaved_record(self.record.clone());
        let id = self.id.clone();
        let services = self.services.clone();
        let save_job = move || file.write_and_grade(&id, &services);
        self.services.saver.save(SaveTarget::Game(self.id.clone()), save_job);
    }
}

/// Locks a mutex, even if a thread has panicked while holding it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
pub mod tests;
