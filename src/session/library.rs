//! The player's games: starting, reopening, listing and deleting them.

use jiff::Timestamp;
use jiff::civil::Date;
use rand::TryRng;
use rand::rngs::SysRng;

use super::saver::{Saver, Subject};
use super::worker::Worker;
use super::{Clock, GameFile, Session};
use crate::odds::Solvers;
use crate::rules::Duel;
use crate::store::{
    Claim, Entry, GameId, History, Note, Origin, Record, Setting, Store, StoreError, Unfinished,
};

/// Whatever reads games here first waits for the saves under way, so it never sees an older state.
#[derive(Clone)]
pub struct Library {
    store: Store,
    pub clock: Clock,
    solvers: Solvers,
    pub(super) saver: Saver,
    /// Gives finished games their figures, so that no save waits behind a solver.
    pub(super) reviewer: Worker,
}

impl Library {
    /// `warn` is told, once, when games can't be saved. They stay playable. It is also told of a
    /// file that was set aside.
    pub fn new(store: Store, warn: impl Fn(StoreError) + Send + 'static) -> Self {
        Self {
            store,
            clock: Clock::new(),
            solvers: Solvers::default(),
            saver: Saver::new(warn),
            reviewer: Worker::default(),
        }
    }

    #[cfg(test)]
    pub fn sharing(self, solvers: Solvers) -> Self {
        Self { solvers, ..self }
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

    pub fn start(&self, duel: Duel, origin: Origin) -> Session {
        let session = self.create(Record::new(duel, origin));
        session.save();
        session
    }

    /// A finished game, rewound. Nothing is stored until it is played or saved.
    pub fn retry(&self, duel: Duel) -> Session {
        self.create(Record { retry: true, ..Record::new(duel, Origin::Practice) })
    }

    fn create(&self, record: Record) -> Session {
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
        let record = self.load(&id)?;
        if record.duel.ending().is_some() {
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
        self.review_later(vec![entry]);
        Ok(record)
    }

    pub fn unfinished(&self) -> Unfinished {
        self.flush();
        let (unfinished, lacking_grades) = self.store.unfinished();
        self.review_later(lacking_grades);
        unfinished
    }

    /// Figures that would take a slow solver follow in the background, for the next time.
    pub fn history(&self) -> History {
        let history = self.quick_history();
        self.review_later(history.entries.iter().filter(|it| it.lacks_grades()).cloned().collect());
        history
    }

    /// Starts no slow solver, even in the background.
    pub fn quick_history(&self) -> History {
        self.flush();
        let mut history = self.store.history();
        self.review_quick_games(&mut history.entries);
        history
    }

    pub fn delete(&self, entry: &Entry, today: Date) -> Result<(), StoreError> {
        entry.check_deletable(today)?;
        self.flush();
        self.store.delete(entry)
    }

    /// Waits for no save, since a fight asks as it opens. Flush first to read one just set.
    pub fn note(&self, note: Note) -> Option<u64> {
        self.store.note(note)
    }

    pub fn set_note(&self, note: Note, value: Option<u64>) {
        let store = self.store.clone();
        self.saver.run(Subject::Settings, move || {
            store.set_note(note, value);
            Ok(())
        });
    }

    pub fn save_setting(&self, setting: Setting) {
        let store = self.store.clone();
        self.saver.run(Subject::Settings, move || store.save_setting(setting));
    }

    /// Waits until every save so far is on disk, but never for a solver.
    pub fn flush(&self) {
        self.saver.flush();
    }

    /// Like [`Library::flush`], and waits until every finished game seen so far has its figures.
    pub fn finish(&self) {
        self.flush();
        self.reviewer.wait();
        self.flush();
    }

    /// Fails only for a game that another copy is playing: having no folder is reported, and no
    /// reason not to play.
    pub(super) fn claim(&self, id: &GameId) -> Result<Option<Claim>, StoreError> {
        match self.store.claim(id) {
            Err(in_use @ StoreError::InUse(_)) => Err(in_use),
            claim => Ok(claim.map_err(|error| self.saver.run(Subject::Games, || Err(error))).ok()),
        }
    }

    pub(super) fn begin(&self, id: GameId, record: Record, claim: Option<Claim>) -> Session {
        let session = self.session(id, record, claim);
        session.save();
        session
    }

    fn session(&self, id: GameId, record: Record, claim: Option<Claim>) -> Session {
        let mut session = Session {
            id,
            opened_at: record.duel.actions().len(),
            file: claim.map(|claim| GameFile::new(claim.for_record(&record))),
            record,
            library: self.clone(),
        };
        session.lapse_if_late();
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
