//! Holds the latest record of a game in play, until the saving thread writes it to the game's file.
//! A record is the whole game so far.

use std::sync::Mutex;

use super::{Services, lock};
use crate::store::{GameId, Record, RecordLock, StoreError};

/// A game's file, and the record that is waiting to be written there.
pub struct GameFile {
    /// Keeps other processes from writing the file. The record is saved through this lock.
    record_lock: Mutex<RecordLock>,
    unsaved_record: Mutex<Option<Record>>,
}

impl GameFile {
    pub fn new(record_lock: RecordLock) -> Self {
        Self { record_lock: Mutex::new(record_lock), unsaved_record: Mutex::default() }
    }

    /// Returns `None` if the latest record is already on disk, or is being written.
    pub fn unsaved_record(&self) -> Option<Record> {
        lock(&self.unsaved_record).clone()
    }

    /// Replaces any record that is still waiting, so a slow disk gets fewer writes.
    pub fn set_unsaved_record(&self, record: Record) {
        *lock(&self.unsaved_record) = Some(record);
    }

    /// Writes the unsaved record, if there is one. Only a finished game is graded, which adds
    /// figures on how well it was played.
    pub fn write_and_grade(&self, id: &GameId, services: &Services) -> Result<(), StoreError> {
        let Some(mut record) = lock(&self.unsaved_record).take() else { return Ok(()) };
        services.grade_if_already_solved(&mut record);
        if let Err(error) = lock(&self.record_lock).save(&record) {
            // The record is put back for the next attempt, unless a newer one has come meanwhile.
            lock(&self.unsaved_record).get_or_insert(record);
            return Err(error);
        }
        // Solving a game's odds can be slow, so any grading that needs it comes after the save.
        services.queue_saved_game_for_grading(id, &record)
    }
}
