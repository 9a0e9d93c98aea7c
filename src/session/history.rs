//! Reads, lists and deletes stored games.
//!
//! A finished game is also graded as it is read, if its record still lacks the figures from its review.

use jiff::civil::Date;

use super::grading::has_quick_solver;
use super::saver::SaveTarget;
use super::{Services, Urgency};
use crate::store::{GameId, History, HistoryEntry, Record, StoreError, UnfinishedGames};

impl Services {
    /// Reads a game's record. An ungraded game is then graded in the background.
    pub fn load_record(&self, id: &GameId) -> Result<Record, StoreError> {
        self.wait_for_saves();
        let (entry, record) = self.store().load_record(id)?;
        let urgency = if has_quick_solver(entry.setup.kind()) {
            Urgency::Awaited
        } else {
            Urgency::NotUrgent
        };
        self.grade_in_background([entry], urgency);
        Ok(record)
    }

    /// Finds the games that could be continued. The ungraded games found on the way get graded.
    pub fn unfinished_games(&self) -> UnfinishedGames {
        self.wait_for_saves();
        let (unfinished, mut ungraded) = self.store().unfinished_and_ungraded();
        self.grade_games_with_quick_solvers(&mut ungraded);
        // This skips the games that have just been graded.
        self.grade_in_background(ungraded, Urgency::NotUrgent);
        unfinished
    }

    /// Lists the games. A game with a slow solver is graded in the background, so only a later call
    /// returns its grades.
    pub fn history(&self) -> History {
        let history = self.history_without_slow_grading();
        let ungraded = history.entries.iter().filter(|entry| entry.needs_grading());
        self.grade_in_background(ungraded.cloned(), Urgency::NotUrgent);
        history
    }

    /// Lists the games, and grades only those whose solver is quick.
    pub fn history_without_slow_grading(&self) -> History {
        let mut history = self.history_without_grading();
        self.grade_games_with_quick_solvers(&mut history.entries);
        history
    }

    pub(super) fn history_without_grading(&self) -> History {
        self.wait_for_saves();
        self.store().history()
    }

    /// Deletes a game on the saving thread, without waiting. This fails only if deleting the game is
    /// forbidden. A failure of the disk is reported later, as a warning.
    pub fn delete_game(&self, entry: &HistoryEntry, today: Date) -> Result<(), StoreError> {
        entry.check_deletable(today)?;
        let services = self.clone();
        let entry = entry.clone();
        self.saver.run(move || {
            if let Err(error) = services.delete_from_disk(&entry) {
                services.saver.report(StoreError::NotDeleted(Box::new(error)));
            }
        });
        Ok(())
    }

    fn delete_from_disk(&self, entry: &HistoryEntry) -> Result<(), StoreError> {
        self.saver.stop_retrying(&SaveTarget::Game(entry.id.clone()));
        // Save the ranks first: this quest's record may be the only trace of a promotion on disk.
        if entry.setup.rank().is_some() {
            self.write_known_ranks()?;
        }
        self.store().delete_game(entry)
    }
}
