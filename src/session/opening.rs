//! Makes a [`Session`], for a new game or for a stored one.
//!
//! A session is a game that is open for play, and a record is what gets stored about the game. A
//! session locks its record, so that two Joute processes never write the same file.

use std::sync::{Arc, Weak};

use super::random::random_u32;
use super::saver::SaveTarget;
use super::{GameFile, Services, Session, lock};
use crate::rules::SeededGame;
use crate::store::{GameId, MatchScore, Record, RecordLock, SeedOrigin, StoreError};

impl Services {
    /// Starts a new game, and saves it.
    pub fn start_game(&self, seeded_game: SeededGame, origin: SeedOrigin) -> Session {
        let session = self.session_with_new_id(Record::new(seeded_game, origin));
        session.save();
        session
    }

    /// Starts the next joust between the two people who played `previous`. They change sides.
    pub fn start_rematch(&self, previous: &Record, seed: u64) -> Session {
        let seeded_game = SeededGame::new(previous.seeded_game.setup(), seed);
        let mut record = Record::new(seeded_game, SeedOrigin::Random);
        record.match_score = previous.match_score_with_this_game().with_sides_changed();
        let session = self.session_with_new_id(record);
        session.save();
        session
    }

    /// Starts a retry, which plays a finished game again from an earlier `position`. The retry isn't
    /// stored until its first action, or until [`Session::save`] is called.
    ///
    /// `match_score` counts the wins in a series of jousts between two people. Other games ignore it.
    pub fn start_retry(&self, position: SeededGame, match_score: MatchScore) -> Session {
        let mut record = Record::new(position, SeedOrigin::Practice);
        record.is_retry = true;
        record.match_score = match_score;
        self.session_with_new_id(record)
    }

    /// Opens a stored game, finished or not. Only an unfinished game needs to be locked.
    pub fn open_game(&self, id: GameId) -> Result<Session, StoreError> {
        self.wait_for_saves();
        // If the game's last save failed, then its latest state is only in memory.
        if let Some(open_file) = self.file_still_open(&id)
            && let Some(record) = open_file.unsaved_record()
        {
            // No new lock is taken, because `open_file` already holds the record's lock.
            let mut session = self.new_session(id, record, None);
            session.file = Some(open_file);
            return Ok(session);
        }
        let record = self.load_record(&id)?;
        let is_finished = record.seeded_game.ending().is_some();
        if is_finished {
            return Ok(self.new_session(id, record, None));
        }
        let record_lock = self.lock_record(&id)?;
        // Read the game again: another process may have added actions before the lock was acquired.
        let (_entry, latest_record) = self.store().load_record(&id)?;
        Ok(self.new_session(id, latest_record, record_lock))
    }

    /// A game's file stays open while a session uses it, and for as long as a save is pending.
    fn file_still_open(&self, id: &GameId) -> Option<Arc<GameFile>> {
        lock(&self.game_files).get(id).and_then(Weak::upgrade)
    }

    /// Makes a session under a random id that no game has. It doesn't save the game.
    pub(super) fn session_with_new_id(&self, record: Record) -> Session {
        loop {
            let id = GameId::numbered(random_u32());
            let Ok(record_lock) = self.lock_record(&id) else {
                // Another process is playing a game with this id.
                continue;
            };
            if !self.store().has_record(&id) {
                return self.new_session(id, record, record_lock);
            }
        }
    }

    /// Locks a game's record. This fails only if another process is playing that game. After any other
    /// error, it warns the player and returns `Ok(None)`, so that the game can still be played unsaved.
    pub(super) fn lock_record(&self, id: &GameId) -> Result<Option<RecordLock>, StoreError> {
        match self.store().lock_record(id) {
            Ok(record_lock) => Ok(Some(record_lock)),
            Err(error @ StoreError::InUse(_)) => Err(error),
            Err(error) => {
                self.saver.report_once(&SaveTarget::Game(id.clone()), error);
                Ok(None)
            }
        }
    }

    /// Without a `record_lock`, the session gets no file to save to.
    pub(super) fn new_session(
        &self,
        id: GameId,
        record: Record,
        record_lock: Option<RecordLock>,
    ) -> Session {
        let mut file = None;
        if let Some(record_lock) = record_lock {
            // The menu offers to continue any game that left a lock file, so a retry must leave none.
            let record_lock = record_lock.with_temporary_lock_file_if_retry(&record);
            let new_file = Arc::new(GameFile::new(record_lock));
            lock(&self.game_files).insert(id.clone(), Arc::downgrade(&new_file));
            file = Some(new_file);
        }
        let services = self.clone();
        let mut session =
            Session { id, record, autoplay: None, pending_notice: None, file, services };
        session.turn_late_daily_into_practice();
        session.prepare_game_status_notice();
        session
    }
}
