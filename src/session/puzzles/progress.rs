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
        let tell_player = move |notice| saver.report(notice);
        self.saver.run(move || store.merge_copies::<PuzzleProgress>(tell_player));
    }

    /// Returns the progress in the file, plus any updates that couldn't be saved.
    pub(super) fn read_puzzle_progress(&self) -> PuzzleProgress {
        self.wait_for_saves();
        let mut progress = match self.store().puzzle_progress() {
            Ok(progress) => progress,
            Err(_) => self.repair_and_read_puzzle_progress(),
        };
        for update in lock(&self.unsaved_progress).iter() {
            progress.apply(update);
        }
        progress
    }

    /// Saves an empty update, and reads the file again. Saving is what replaces a damaged file, or
    /// tells the player why it can't be replaced.
    fn repair_and_read_puzzle_progress(&self) -> PuzzleProgress {
        let empty_update =
            ProgressUpdate::MistakesFound { games: Vec::new(), mistakes: Vec::new() };
        self.save_puzzle_progress(empty_update);
        self.wait_for_saves();
        self.store().puzzle_progress().unwrap_or_default()
    }

    /// Saves `update` in the background, with whatever could not be saved before.
    pub(super) fn save_puzzle_progress(&self, update: ProgressUpdate) {
        // `unsaved_progress` stays locked while the file is written, so pushing the update from this
        // thread could block the caller. The saving thread pushes it instead.
        let unsaved = Arc::clone(&self.unsaved_progress);
        self.saver.run(move || lock(&unsaved).push(update));

        let services = self.clone();
        // Jobs run in order, so this one sees the update. Unlike `run`, `save` retries a failed job.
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
