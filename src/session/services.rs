//! The player's games: starting, reopening, listing and deleting them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Once, Weak};

use jiff::Timestamp;
use jiff::civil::Date;
use rand::TryRng;
use rand::rngs::SysRng;

use super::grading::{Grading, Watcher, is_quick};
use super::saver::{SaveTarget, Saver};
use super::{Clock, GameFile, Queue, Session, Task, Urgency, locked};
use crate::odds::Solvers;
use crate::rules::SeededGame;
use crate::store::{
    ClassRanks, GameId, History, HistoryEntry, MatchScore, ProgressUpdate, Record, RecordLock,
    RememberedNumber, SeedOrigin, Setting, Store, StoreError, Unfinished,
};

/// The store, with the threads that write to it and the solvers. Whatever reads games here first waits
/// for the saves under way, so the thread that draws leaves that to [`Library::spawn`].
#[derive(Clone)]
pub struct Services {
    store: Store,
    pub clock: Clock,
    solvers: Solvers,
    pub(super) saver: Saver,
    queue: Queue,
    pub(super) grading: Arc<Mutex<Vec<Grading>>>,
    pub(super) watcher: Arc<Mutex<Option<Watcher>>>,
    /// The files of the games played since the launch. One outlives its session while it is unsaved.
    files: Arc<Mutex<HashMap<GameId, Weak<GameFile>>>>,
    /// The notes set since the launch, which may not be on disk yet.
    notes: Arc<Mutex<HashMap<RememberedNumber, Option<u64>>>>,
    /// What has happened at puzzles and has yet to reach the disk. It counts all the same.
    pub(super) unsaved_progress: Arc<Mutex<Vec<ProgressUpdate>>>,
    /// Every promotion seen since the launch, which may not be on disk yet.
    pub(super) ladder: Arc<Mutex<ClassRanks>>,
    /// A sync tool's copies of the ladder are merged, and named, once a launch.
    pub(super) ladder_copies: Arc<Once>,
}

impl Services {
    /// `warn` is told, once, when games can't be saved. They stay playable. It is also told of a
    /// file that was set aside.
    pub fn new(store: Store, warn: impl Fn(StoreError) + Send + 'static) -> Self {
        Self {
            store,
            clock: Clock::new(),
            solvers: Solvers::default(),
            saver: Saver::new(warn),
            queue: Queue::default(),
            grading: Arc::default(),
            watcher: Arc::default(),
            files: Arc::default(),
            notes: Arc::default(),
            unsaved_progress: Arc::default(),
            ladder: Arc::default(),
            ladder_copies: Once::new().into(),
        }
    }

    #[cfg(test)]
    pub fn sharing(self, solvers: Solvers, queue: Queue) -> Self {
        Self { solvers, queue, ..self }
    }

    pub fn queue(&self) -> &Queue {
        &self.queue
    }

    /// Queues work that the player is waiting for.
    pub fn spawn<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> Task<T> {
        let services = self.clone();
        self.queue.spawn(Urgency::Awaited, move || work(&services))
    }

    #[cfg(test)]
    pub fn pinned_to(self, today: Date) -> Self {
        Self { clock: Clock { pinned: Some(today) }, ..self }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn solvers(&self) -> &Solvers {
        &self.solvers
    }

    pub fn today(&self) -> Date {
        self.clock.today()
    }

    pub fn start(&self, seeded_game: SeededGame, origin: SeedOrigin) -> Session {
        let session = self.create(Record::new(seeded_game, origin));
        session.save();
        session
    }

    /// The joust that follows a finished one between two people, with the sides changed.
    pub fn return_match(&self, last: &Record, seed: u64) -> Session {
        let fresh = Record::new(SeededGame::new(last.seeded_game.setup(), seed), SeedOrigin::Fresh);
        let session =
            self.create(Record { match_score: last.score().with_sides_changed(), ..fresh });
        session.save();
        session
    }

    /// Takes up a finished game again from `position`. Two people keep the sides and the `score` that
    /// it left them. Nothing is stored until it is played or saved.
    pub fn retry(&self, position: SeededGame, score: MatchScore) -> Session {
        let practice = Record::new(position, SeedOrigin::Practice);
        self.create(Record { retry: true, match_score: score, ..practice })
    }

    pub(super) fn create(&self, record: Record) -> Session {
        loop {
            let id = GameId::numbered(entropy());
            if let Ok(claim) = self.claim(&id)
                && !self.store.has(&id)
            {
                return self.session(id, record, claim);
            }
        }
    }

    /// A stored game, to play on if it isn't over.
    pub fn open(&self, id: GameId) -> Result<Session, StoreError> {
        self.flush();
        let file = locked(&self.files).get(&id).and_then(Weak::upgrade);
        if let Some(file) = file
            && let Some(record) = file.unsaved()
        {
            return Ok(Session { file: Some(file), ..self.session(id, record, None) });
        }
        let record = self.load(&id)?;
        if record.seeded_game.ending().is_some() {
            return Ok(self.session(id, record, None));
        }
        let claim = self.claim(&id)?;
        // Another copy may have played on until the claim was ours.
        let (_, record) = self.store.load(&id)?;
        Ok(self.session(id, record, claim))
    }

    pub fn load(&self, id: &GameId) -> Result<Record, StoreError> {
        self.flush();
        let (entry, record) = self.store.load(id)?;
        let urgency = if is_quick(entry.setup.kind()) { Urgency::Awaited } else { Urgency::Spare };
        self.grade_later([entry], urgency);
        Ok(record)
    }

    pub fn unfinished(&self) -> Unfinished {
        self.flush();
        let (unfinished, mut lacking_grades) = self.store.unfinished();
        self.grade_quick_games(&mut lacking_grades);
        self.grade_later(lacking_grades, Urgency::Spare);
        unfinished
    }

    /// Lists the games. Grades that would take a slow solver follow in the background, for the next time.
    pub fn history(&self) -> History {
        let history = self.quick_history();
        self.grade_later(
            history.entries.iter().filter(|it| it.lacks_grades()).cloned(),
            Urgency::Spare,
        );
        history
    }

    /// Like [`Library::history`], but it starts no slow solver, even in the background.
    pub fn quick_history(&self) -> History {
        let mut history = self.stored_games();
        self.grade_quick_games(&mut history.entries);
        history
    }

    /// Lists the games as they are stored, and grades none.
    pub(super) fn stored_games(&self) -> History {
        self.flush();
        self.store.history()
    }

    /// Deletes a game after the saves under way, without waiting for them. A failure is reported.
    pub fn delete(&self, entry: &HistoryEntry, today: Date) -> Result<(), StoreError> {
        entry.check_deletable(today)?;
        let (services, entry) = (self.clone(), entry.clone());
        self.saver.run(move || {
            services.saver.give_up(&SaveTarget::Game(entry.id.clone()));
            // The record may be all that is left of a promotion that could not be saved.
            let kept = entry.setup.rank().map_or(Ok(()), |_| services.save_ladder());
            kept.and_then(|()| services.store.delete(&entry)).unwrap_or_else(|error| {
                services.saver.report(StoreError::NotDeleted(error.into()))
            });
        });
        Ok(())
    }

    pub fn note(&self, note: RememberedNumber) -> Option<u64> {
        locked(&self.notes).get(&note).copied().unwrap_or_else(|| self.store.note(note))
    }

    pub fn set_note(&self, note: RememberedNumber, value: Option<u64>) {
        locked(&self.notes).insert(note, value);
        let store = self.store.clone();
        self.saver.run(move || store.set_note(note, value));
    }

    pub fn save_setting(&self, setting: Setting) {
        let store = self.store.clone();
        self.saver.save(SaveTarget::Setting(setting.key()), move || store.save_setting(setting));
    }

    /// Waits until every save so far is on disk, but never for a solver. Saves that failed are tried again.
    pub fn flush(&self) {
        self.saver.flush();
    }

    /// Fails only for a game that another copy is playing: having no folder is reported, and no
    /// reason not to play.
    pub(super) fn claim(&self, id: &GameId) -> Result<Option<RecordLock>, StoreError> {
        match self.store.claim(id) {
            Err(in_use @ StoreError::InUse(_)) => Err(in_use),
            Err(error) => {
                self.saver.report_once(&SaveTarget::Game(id.clone()), error);
                Ok(None)
            }
            Ok(claim) => Ok(Some(claim)),
        }
    }

    pub(super) fn begin(&self, id: GameId, record: Record, claim: Option<RecordLock>) -> Session {
        let session = self.session(id, record, claim);
        session.save();
        session
    }

    fn session(&self, id: GameId, record: Record, claim: Option<RecordLock>) -> Session {
        let file = claim.map(|claim| Arc::new(GameFile::new(claim.for_record(&record))));
        if let Some(file) = &file {
            locked(&self.files).insert(id.clone(), Arc::downgrade(file));
        }
        let mut session =
            Session { id, autoplay: None, new_remark: None, file, record, services: self.clone() };
        session.lapse_if_late();
        session.prepare_remark();
        session
    }
}

/// Any `u64` is a seed, but a fresh one is short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    entropy().into()
}

fn entropy() -> u32 {
    SysRng.try_next_u32().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u32)
}
