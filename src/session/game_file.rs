//! The file of a game in play, and the state of the game that has yet to be written to it.

use std::sync::Mutex;

use super::{Services, lock};
use crate::store::{GameId, Record, RecordLock, StoreError};

/// A game's file. A newer state replaces one that still waits, so a slow disk is written less often.
pub struct GameFile {
    record_lock: Mutex<RecordLock>,
    unsaved_record: Mutex<Option<Record>>,
}

impl GameFile {
    pub fn new(record_lock: RecordLock) -> Self {
        Self { record_lock: Mutex::new(record_lock), unsaved_record: Mutex::default() }
    }

    /// The latest state of the game, unless it is on disk or being written.
    pub fn unsaved_record(&self) -> Option<Record> {
        lock(&self.unsaved_record).clone()
    }

    pub fn set_unsaved_record(&self, record: Record) {
        *lock(&self.unsaved_record) = Some(record);
    }

    /// Writes the unsaved record, if there is one.
    pub fn write(&self, id: &GameId, services: &Services) -> Result<(), StoreError> {
        let Some(mut record) = lock(&self.unsaved_record).take() else { return Ok(()) };
        services.grade_if_already_solved(&mut record);
        if let Err(error) = lock(&self.record_lock).save(&record) {
            // The record is put back for the next attempt, unless a newer one has come meanwhile.
            lock(&self.unsaved_record).get_or_insert(record);
            return Err(error);
        }
        // Any grading that needs a solver comes last, so that the ending is already safe on disk.
        services.grade_after_saving(id, &record)
    }
}
