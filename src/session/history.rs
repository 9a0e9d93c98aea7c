//! Reads, lists and deletes stored games.
//!
//! To *grade* a finished game is to review it, and to store the review's figures in the game's
//! record. Grading needs the solver, which computes the game's odds. Some solvers are slow.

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
        // Joute can't exit until an `Awaited` job is done, so slow grading must not be `Awaited`.
        let urgency = if has_quick_solver(entry.setup.kind()) {
            Urgency::Awaited
        } else {
            Urgency::NotUrgent
        };
        self.grade_in_background([entry], urgency);
        Ok(record)
    }

    /// Finds the games that could be continued. Also grades any ungraded games that the search finds.
    pub fn unfinished_games(&self) -> UnfinishedGames {
        self.wait_for_saves();
        let (unfinished, mut ungraded) = self.store().unfinished_and_ungraded();
        self.grade_games_with_quick_solvers(&mut ungraded);
        let still_ungraded = ungraded.into_iter().filter(HistoryEntry::needs_grading);
        self.grade_in_background(still_ungraded, Urgency::NotUrgent);
        unfinished
    }

    /// Lists the games. Games with a quick solver are graded first. The others are graded in the
    /// background, so their grades are missing until a later call.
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

    /// Asks the saving thread to delete a game, and doesn't wait. Fails only for today's daily
    /// challenge, which may not be deleted. A disk error is reported later, as a warning.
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
        // A failed save is retried, which would bring the deleted game back.
        self.saver.stop_retrying(&SaveTarget::Game(entry.id.clone()));
        // If this game earned a promotion, the new rank must be on disk before the game is deleted.
        let is_ranked_quest = entry.setup.rank().is_some();
        if is_ranked_quest {
            self.write_known_ranks()?;
        }
        self.store().delete_game(entry)
    }
}
