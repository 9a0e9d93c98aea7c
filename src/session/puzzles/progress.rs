//! Reads and saves the player's progress at puzzles. What can't be saved is kept in memory.

use std::sync::Arc;

use crate::session::saver::SaveTarget;
use crate::session::{Services, lock};
use crate::store::{ProgressUpdate, PuzzleProgress, StoreError};

impl Services {
    /// Sync tools may have made copies of the progress file. Merges the copies back in the background,
    /// and tells the player.
    pub(super) fn merge_copies_of_puzzle_progress(&self) {
        let store = self.store().clone();
        let saver = self.saver.clone();
        self.saver.run(move || store.merge_copies::<PuzzleProgress>(|notice| saver.report(notice)));
    }

    /// Returns the progress in the file, plus any updates that couldn't be saved.
    pub(super) fn read_puzzle_progress(&self) -> PuzzleProgress {
        self.wait_for_saves();
        let mut progress = self
            .store()
            .puzzle_progress()
            .unwrap_or_else(|_| self.repair_and_read_puzzle_progress());
        for update in lock(&self.unsaved_progress).iter() {
            progress.apply(update);
        }
        progress
    }

    /// Saves an empty update, and reads the file again. Every save replaces a damaged file, or tells
    /// the player why it can't.
    fn repair_and_read_puzzle_progress(&self) -> PuzzleProgress {
        let empty_update = ProgressUpdate::Searched { games: Vec::new(), mistakes: Vec::new() };
        self.save_puzzle_progress(empty_update);
        self.wait_for_saves();
        self.store().puzzle_progress().unwrap_or_default()
    }

    /// Saves `update` in the background, with whatever could not be saved before.
    pub(super) fn save_puzzle_progress(&self, update: ProgressUpdate) {
        // The saver's background thread adds the update to the list. Adding it here could block the
        // caller, because the list stays locked while the file is written.
        let unsaved = Arc::clone(&self.unsaved_progress);
        self.saver.run(move || lock(&unsaved).push(update));

        let services = self.clone();
        // The saver takes its jobs in order. Unlike `run`, `save` tries again if the job fails.
        self.saver.save(SaveTarget::Puzzles, move || services.write_unsaved_puzzle_progress());
    }

    fn write_unsaved_puzzle_progress(&self) -> Result<(), StoreError> {
        let mut unsaved = lock(&self.unsaved_progress);
        if !unsaved.is_empty() {
            self.store().save_puzzle_progress(&unsaved, |notice| self.saver.report(notice))?;
            unsaved.clear();
        }
        Ok(())
    }
}
