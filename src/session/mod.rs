//! A game being played and saved: the one path from any front end to the rules and the disk.

mod calendar;
mod challenge;
mod clock;
mod counting_note;
mod daily;
mod flow;
mod game_file;
mod game_request;
mod grading;
mod help_level;
mod promotion;
mod puzzles;
mod queue;
mod saver;
mod services;

mod statistics;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;

pub use calendar::{Calendar, DailyStatus};
pub use challenge::{AcceptedCode, CodeToSend, DeclineReason, TwoGames};
pub use clock::Clock;
pub use counting_note::CountingNote;
pub use daily::DailyShare;
pub use daily::daily_rank;
pub use flow::{NextStep, NoRepeat};
pub use game_request::GameRequest;
pub use help_level::HelpLevel;
pub use promotion::{Promotion, PromotionDecision, is_well_played};
pub use puzzles::{PuzzleFilter, PuzzleKinds, PuzzleSession, PuzzleSource, Question};
pub use queue::{Queue, Task, Urgency};
pub use services::{Services, fresh_seed};

pub use statistics::{
    GAMES_FOR_A_TREND, GroupResults, HabitCount, SetupGroup, Statistics, Trend, WinRecord,
};

use crate::rules::{Action, IllegalAction, SeededGame};
use crate::store::{GameId, Record, SeedOrigin};
use flow::Autoplay;
use game_file::GameFile;
use saver::SaveTarget;

/// What a front end is asked to show first.
pub enum FirstScreen {
    Menu,
    /// It may be over already, as today's daily can be.
    Play(Session),
    Replay(Record),
    /// A friend's challenge to a game that is already finished here.
    Compare(TwoGames),
    /// With a seed, its puzzle alone.
    Puzzles(PuzzleFilter),
}

/// A game in play, which saves itself after every action.
pub struct Session {
    id: GameId,
    record: Record,
    autoplay: Option<Autoplay>,
    /// What the player has yet to be told about how the game counts.
    new_remark: Option<CountingNote>,
    /// None for a game that is over, or that can't be saved.
    file: Option<Arc<GameFile>>,
    services: Services,
}

impl Session {
    pub fn play(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.lapse_if_late();
        self.record.seeded_game.play(action)?;
        self.record.date = Timestamp::now();
        self.save();
        Ok(())
    }

    /// Whether this is an unranked quest on fresh dice, not yet begun, whose map may be changed for another.
    pub fn can_change_map(&self) -> bool {
        let seeded_game = self.seeded_game();
        self.record.origin == SeedOrigin::Fresh
            && seeded_game.game().quest().is_some()
            && seeded_game.setup().rank().is_none()
            && seeded_game.actions().is_empty()
    }

    /// Replaces the map within the same record, so that the old one counts as no game.
    pub fn change_map(&mut self, seed: u64) {
        if self.can_change_map() {
            self.record =
                Record::new(SeededGame::new(self.seeded_game().setup(), seed), SeedOrigin::Fresh);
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

    /// Whether all that [`Library::flush`] has waited for reached the disk.
    pub fn is_saved(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.unsaved().is_none())
    }

    pub fn save(&self) {
        let Some(file) = self.file.clone() else { return };
        file.set_unsaved(self.record.clone());
        let id = self.id.clone();
        let services = self.services.clone();
        self.services.saver.save(SaveTarget::Game(id.clone()), move || file.write(&id, &services));
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
pub mod tests;
