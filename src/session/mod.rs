//! A game being played and saved: the one path from any front end to the rules and the disk.

mod calendar;
mod challenge;
mod clock;
mod daily;
mod game_file;
mod grading;
mod library;
mod outset;
mod promotion;
mod puzzles;
mod queue;
mod remark;
mod saver;

mod statistics;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;

pub use calendar::{Calendar, DailyStatus};
pub use challenge::{Accepted, CodeToSend, Declined, TwoGames};
pub use clock::Clock;
pub use daily::Share;
pub use library::{Library, fresh_seed};
pub use outset::{Outset, Wish};
pub use promotion::{Promotion, Ruling, is_well_played};
pub use puzzles::{Mix, Puzzles, Question, Source, Syllabus};
pub use queue::{Queue, Task, Urgency};
pub use remark::Remark;

pub use statistics::{Group, Reach, Score, Standing, Trend};

use crate::odds::Solver;
use crate::rules::{Action, Duel, Illegal, Phase};
use crate::store::{GameId, Origin, Record};
use game_file::GameFile;
use saver::Subject;

/// What a front end is asked to show first.
pub enum Opening {
    Menu,
    /// It may be over already, as today's daily can be.
    Play(Session),
    /// A ranked quest, whose dragon may have yet to be fitted.
    SetOut(Outset),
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
    /// How many actions it had when it was opened.
    opened_at: usize,
    /// Whether it is a ranked quest, and another has moved its class up since it began.
    is_overtaken: bool,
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

    /// Moves the game into a new `Session`, for its next screen. This one saves no more.
    pub fn hand_over(&mut self) -> Self {
        let (id, record, library) = (self.id.clone(), self.record.clone(), self.library.clone());
        Self { id, record, library, file: self.file.take(), ..*self }
    }

    /// Rolls the dice, or attacks. Returns false once the game is over.
    pub fn play_first_offer(&mut self) -> bool {
        let first = self.duel().game().legal().next();
        first.is_some_and(|action| self.play(action).is_ok())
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

    /// Whether nothing has been played since it was opened.
    pub fn is_untouched(&self) -> bool {
        self.duel().actions().len() == self.opened_at
    }

    /// Plays the coach's action. Returns false once the game is over.
    pub fn play_best(&mut self, solver: &Solver) -> bool {
        let best = solver.best(self.duel().game());
        best.is_some_and(|action| self.play(action).is_ok())
    }

    /// Whether the coach may play out the fight: one in which no die falls can be a long grind.
    pub fn can_be_finished(&self) -> bool {
        let game = self.duel().game();
        self.has_coach() && game.phase() == Phase::Choose && game.fight().is_none()
    }

    /// Plays the rival's choice. Returns false unless it was a rival's turn.
    pub fn let_rival_play(&mut self, solver: &Solver) -> bool {
        let action = solver.rivals_action(self.duel().game(), self.duel().seed());
        action.is_some_and(|action| self.play(action).is_ok())
    }

    pub fn has_coach(&self) -> bool {
        self.duel().setup().kind().has_choices() && !self.record.is_blind()
    }

    /// Returns whether this is the first time.
    pub fn mark_coached(&mut self) -> bool {
        let is_first = !std::mem::replace(&mut self.record.coached, true);
        if is_first {
            self.save();
        }
        is_first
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
