//! A game being played and saved: the one path from any front end to the rules and the disk.

mod aid;
mod calendar;
mod challenge;
mod clock;
mod daily;
mod flow;
mod game_file;
mod grading;
mod library;
mod promotion;
mod puzzles;
mod queue;
mod remark;
mod saver;
mod wish;

mod statistics;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;

pub use aid::Aid;
pub use calendar::{Calendar, DailyStatus};
pub use challenge::{Accepted, CodeToSend, Declined, TwoGames};
pub use clock::Clock;
pub use daily::Share;
pub use daily::daily_rank;
pub use flow::{Next, NoRepeat};
pub use library::{Library, fresh_seed};
pub use promotion::{Promotion, Ruling, is_well_played};
pub use puzzles::{Mix, Puzzles, Question, Source, Syllabus};
pub use queue::{Queue, Task, Urgency};
pub use remark::Remark;
pub use wish::Wish;

pub use statistics::{GAMES_FOR_A_TREND, Group, Recurrence, Score, Standing, Statistics, Trend};

use crate::rules::{Action, Duel, Illegal};
use crate::store::{GameId, Origin, Record};
use flow::Autoplay;
use game_file::GameFile;
use saver::Subject;

/// What a front end is asked to show first.
pub enum Opening {
    Menu,
    /// It may be over already, as today's daily can be.
    Play(Session),
    Replay(Record),
    /// A friend's challenge to a game that is already finished here.
    Compare(TwoGames),
    /// With a seed, its puzzle alone.
    Puzzles(Syllabus),
}

/// A game in play, which saves itself after every action.
pub struct Session {
    id: GameId,
    record: Record,
    autoplay: Option<Autoplay>,
    /// What the player has yet to be told about how the game counts.
    new_remark: Option<Remark>,
    /// None for a game that is over, or that can't be saved.
    file: Option<Arc<GameFile>>,
    library: Library,
}

impl Session {
    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        self.lapse_if_late();
        self.record.duel.play(action)?;
        self.record.date = Timestamp::now();
        self.save();
        Ok(())
    }

    /// Whether this is an unranked quest on fresh dice, not yet begun, whose map may be changed for another.
    pub fn can_change_map(&self) -> bool {
        let duel = self.duel();
        self.record.origin == Origin::Fresh
            && duel.game().quest().is_some()
            && duel.setup().rank().is_none()
            && duel.actions().is_empty()
    }

    /// Replaces the map within the same record, so that the old one counts as no game.
    pub fn change_map(&mut self, seed: u64) {
        if self.can_change_map() {
            self.record = Record::new(Duel::new(self.duel().setup(), seed), Origin::Fresh);
            self.save();
        }
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn duel(&self) -> &Duel {
        &self.record.duel
    }

    /// Whether all that [`Library::flush`] has waited for reached the disk.
    pub fn is_saved(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.unsaved().is_none())
    }

    pub fn save(&self) {
        let Some(file) = self.file.clone() else { return };
        file.set_unsaved(self.record.clone());
        let id = self.id.clone();
        let library = self.library.clone();
        self.library.saver.save(Subject::Game(id.clone()), move || file.write(&id, &library));
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
pub mod tests;
