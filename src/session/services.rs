//! What every screen and every game shares: the store of files on disk, the clock, the solvers that
//! work out the odds, and the background threads.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Once, Weak};

use jiff::civil::Date;

use super::grading::{GradingJob, GradingWatcher};
use super::saver::{SaveTarget, Saver};
use super::{Clock, GameFile, Queue, Task, Urgency, lock};
use crate::odds::SolverCache;
use crate::store::{
    ClassRanks, GameId, ProgressUpdate, RememberedNumber, Setting, Store, StoreError,
};

/// A handle on the shared services. Cloning it copies only the handle.
///
/// Before a method reads stored games, it waits for any pending saves. The UI thread must not wait,
/// so it calls those methods through [`Services::spawn`].
#[derive(Clone)]
pub struct Services {
    store: Store,
    pub clock: Clock,
    solvers: SolverCache,
    pub(super) saver: Saver,
    queue: Queue,
    /// The background jobs that grade the player's choices in finished games.
    pub(super) grading_jobs: Arc<Mutex<Vec<GradingJob>>>,
    /// A callback that is told how far the grading has got.
    pub(super) grading_watcher: Arc<Mutex<Option<GradingWatcher>>>,
    /// The files of the games played since the launch. A [`GameFile`] stays alive while its game is
    /// open, and then until its last save is done.
    pub(super) game_files: Arc<Mutex<HashMap<GameId, Weak<GameFile>>>>,
    /// The remembered numbers that have changed since the launch, and may not be on disk yet. `None`
    /// means that the number was erased.
    remembered_number_changes: Arc<Mutex<HashMap<RememberedNumber, Option<u64>>>>,
    /// The player's progress in the puzzles, as updates that are not on disk yet.
    pub(super) unsaved_progress: Arc<Mutex<Vec<ProgressUpdate>>>,
    /// Each class's latest known rank in the Quest, including promotions that are not on disk yet.
    pub(super) known_ranks: Arc<Mutex<ClassRanks>>,
    /// A tool that syncs folders may leave copies of the ranks file. Joute merges them once per launch.
    pub(super) merge_rank_copies_once: Arc<Once>,
}

impl Services {
    /// `warn` tells the player of trouble with files, such as a damaged file that had to be renamed.
    /// A failed save is reported once for each kind of file, and the game goes on.
    pub fn new(store: Store, warn: impl Fn(StoreError) + Send + 'static) -> Self {
        Self {
            store,
            clock: Clock::new(),
            solvers: SolverCache::default(),
            saver: Saver::new(warn),
            queue: Queue::default(),
            grading_jobs: Arc::default(),
            grading_watcher: Arc::default(),
            game_files: Arc::default(),
            remembered_number_changes: Arc::default(),
            unsaved_progress: Arc::default(),
            known_ranks: Arc::default(),
            merge_rank_copies_once: Arc::new(Once::new()),
        }
    }

    /// Lets tests share their solvers, and run the background work themselves.
    #[cfg(test)]
    pub fn with_solvers_and_queue(self, solvers: SolverCache, queue: Queue) -> Self {
        Self { solvers, queue, ..self }
    }

    #[cfg(test)]
    pub fn with_fixed_date(self, today: Date) -> Self {
        Self { clock: Clock { fixed_date: Some(today) }, ..self }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn solvers(&self) -> &SolverCache {
        &self.solvers
    }

    pub fn queue(&self) -> &Queue {
        &self.queue
    }

    pub fn today(&self) -> Date {
        self.clock.today()
    }

    /// Queues background work that the player is waiting for.
    pub fn spawn<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> Task<T> {
        let services = self.clone();
        self.queue.spawn(Urgency::Awaited, move || work(&services))
    }

    /// Returns a number that is kept between launches, such as the flag that says whether a game has
    /// been explained. This doesn't wait for pending saves.
    pub fn remembered_number(&self, name: RememberedNumber) -> Option<u64> {
        match lock(&self.remembered_number_changes).get(&name) {
            Some(&changed_value) => changed_value,
            None => self.store.remembered_number(name),
        }
    }

    /// Remembers a number for later launches. `None` erases the number.
    pub fn set_remembered_number(&self, name: RememberedNumber, value: Option<u64>) {
        lock(&self.remembered_number_changes).insert(name, value);
        let store = self.store.clone();
        self.saver.run(move || store.set_remembered_number(name, value));
    }

    pub fn save_setting(&self, setting: Setting) {
        let store = self.store.clone();
        self.saver.save(SaveTarget::Setting(setting.key()), move || store.save_setting(setting));
    }

    /// Waits for all pending saves, and retries any save that has failed. This never waits for a
    /// solver.
    pub fn wait_for_saves(&self) {
        self.saver.flush();
    }
}
