//! The player's games: starting, reopening, listing and deleting them.

use jiff::Timestamp;
use jiff::civil::Date;
use rand::TryRng;
use rand::rngs::SysRng;

use super::saver::{Saver, Subject};
use super::{GameFile, Session};
use crate::odds::Solvers;
use crate::rules::{Duel, daily};
use crate::store::{
    Claim, Entry, GameId, History, Origin, Record, Setting, Store, StoreError, Unfinished,
};

/// Whatever reads here first waits for the saves under way, so it never sees an older state.
#[derive(Clone)]
pub struct Library {
    store: Store,
    solvers: Solvers,
    pub(super) saver: Saver,
}

impl Library {
    /// `warn` is told, once, when games can't be saved. They stay playable.
    pub fn new(store: Store, warn: impl Fn(StoreError) + Send + 'static) -> Self {
        Self { store, solvers: Solvers::default(), saver: Saver::spawn(warn) }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn solvers(&self) -> &Solvers {
        &self.solvers
    }

    pub fn today(&self) -> Date {
        self.store.today()
    }

    pub fn start(&self, duel: Duel, origin: Origin) -> Session {
        let record = Record::new(duel, origin);
        loop {
            let id = GameId::numbered(entropy());
            if let Ok(claim) = self.claim(&id)
                && !self.store.has(&id)
            {
                return self.begin(id, record, claim);
            }
        }
    }

    /// Starts the challenge of `date`, or returns to it, finished or not.
    pub fn daily(&self, date: Date) -> Result<Session, StoreError> {
        let id = GameId::daily(date);
        self.flush();
        if !self.store.has(&id) {
            let claim = self.claim(&id)?;
            if !self.store.has(&id) {
                let duel = daily::duel(date.year(), date.month(), date.day());
                return Ok(self.begin(id, Record::new(duel, Origin::Daily(date)), claim));
            }
        }
        self.open(id)
    }

    /// A stored game, to play on if it isn't over.
    pub fn open(&self, id: GameId) -> Result<Session, StoreError> {
        let record = self.load(&id)?;
        if record.duel.ending().is_some() {
            return Ok(self.session(id, record, None));
        }
        let claim = self.claim(&id)?;
        // Another copy may have played on until the claim was ours.
        let record = self.store.load(&id)?;
        Ok(self.session(id, record, claim))
    }

    pub fn load(&self, id: &GameId) -> Result<Record, StoreError> {
        self.flush();
        self.store.load(id)
    }

    pub fn unfinished(&self) -> Unfinished {
        self.flush();
        self.store.unfinished()
    }

    pub fn history(&self) -> History {
        self.flush();
        self.store.history()
    }

    pub fn delete(&self, entry: &Entry, today: Date) -> Result<(), StoreError> {
        entry.check_deletable(today)?;
        self.store.claim(&entry.id)?.delete()
    }

    pub fn save_setting(&self, setting: Setting) {
        let store = self.store.clone();
        self.saver.run(Subject::Settings, move || store.save_setting(setting));
    }

    /// Waits until every save so far is on disk.
    pub fn flush(&self) {
        self.saver.flush();
    }

    /// Fails only for a game that another copy is playing: a folder that can't be written is
    /// reported, and no reason not to play.
    fn claim(&self, id: &GameId) -> Result<Option<Claim>, StoreError> {
        match self.store.claim(id) {
            Err(in_use @ StoreError::InUse(_)) => Err(in_use),
            claim => Ok(claim.map_err(|error| self.saver.run(Subject::Games, || Err(error))).ok()),
        }
    }

    fn begin(&self, id: GameId, record: Record, claim: Option<Claim>) -> Session {
        let session = self.session(id, record, claim);
        session.save();
        session
    }

    fn session(&self, id: GameId, record: Record, claim: Option<Claim>) -> Session {
        Session { id, record, file: claim.map(GameFile::new), library: self.clone() }
    }
}

/// Any `u64` is a seed, but a fresh one is short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    entropy().into()
}

fn entropy() -> u32 {
    SysRng.try_next_u32().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u32)
}
