//! Reads and saves the player's progress at puzzles. What can't be saved is kept in memory.

use std::sync::Arc;

use crate::session::saver::SaveTarget;
use crate::session::{Services, lock};
use crate::store::{ProgressUpdate, PuzzleProgress, StoreError};

impl Services {
    /// Sync tools may have made copies of the progress file. This merges them, on the saving thread.
    pub(super) fn merge_copies_of_puzzle_progress(&self) {
        let store = self.store().clone();
        let saver = self.saver.clone();
        self.saver.run(move || store.merge_copies::<PuzzleProgress>(|news| saver.report(news)));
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

    /// Repairs an unreadable file by saving an empty update. Saving replaces a damaged file with a new
    /// one, or else tells the player why nothing can be saved.
    fn repair_and_read_puzzle_progress(&self) -> PuzzleProgress {
        let empty_update = ProgressUpdate::Searched { games: Vec::new(), mistakes: Vec::new() };
        self.save_puzzle_progress(empty_update);
        self.wait_for_saves();
        self.store().puzzle_progress().unwrap_or_default()
    }

    /// Saves `update` in the background, with whatever could not be saved before.
    pub(super) fn save_puzzle_progress(&self, update: ProgressUpdate) {
        // A write keeps `unsaved_progress` locked, and the caller must not wait for a write. So even
        // this push is left to the saving thread.
        let unsaved = Arc::clone(&self.unsaved_progress);
        self.saver.run(move || lock(&unsaved).push(update));

        let services = self.clone();
        self.saver.save(SaveTarget::Puzzles, move || services.write_unsaved_puzzle_progress());
    }

    fn write_unsaved_puzzle_progress(&self) -> Result<(), StoreError> {
        let mut unsaved = lock(&self.unsaved_progress);
        if !unsaved.is_empty() {
            self.store().save_puzzle_progress(&unsaved, |news| self.saver.report(news))?;
            unsaved.clear();
        }
        Ok(())
    }
}
