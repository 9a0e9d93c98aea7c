//! The file of a game in play, and the state of the game that has yet to reach it.

use std::sync::Mutex;

use super::{Services, locked};
use crate::store::{GameId, Record, RecordLock, StoreError};

/// A game's file. A newer state replaces one that still waits, so a slow disk is written less often.
pub struct GameFile {
    claim: Mutex<RecordLock>,
    unsaved: Mutex<Option<Record>>,
}

impl GameFile {
    pub fn new(claim: RecordLock) -> Self {
        Self { claim: Mutex::new(claim), unsaved: Mutex::default() }
    }

    /// The latest state of the game, unless it is on disk or being written.
    pub fn unsaved(&self) -> Option<Record> {
        locked(&self.unsaved).clone()
    }

    pub fn set_unsaved(&self, record: Record) {
        *locked(&self.unsaved) = Some(record);
    }

    /// Writes the unsaved state, if there is one. After a failure, it is still unsaved.
    pub fn write(&self, id: &GameId, services: &Services) -> Result<(), StoreError> {
        let Some(mut record) = locked(&self.unsaved).take() else { return Ok(()) };
        services.grade_if_solved(&mut record);
        if let Err(error) = locked(&self.claim).save(&record) {
            locked(&self.unsaved).get_or_insert(record);
            return Err(error);
        }
        // The ending is safe on disk before a solver spends time on it.
        services.grade_saved(id, &record)
    }
}
