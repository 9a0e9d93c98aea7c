//! The thread that writes to disk, so that no screen waits for it.

use std::collections::{HashMap, HashSet};
use std::mem::{self, Discriminant};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use super::locked;
use crate::store::{GameId, StoreError};

/// What is being saved.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum SaveTarget {
    Game(GameId),
    Puzzles,
    Ranks,
    /// The setting with this key.
    Setting(&'static str),
}

type Job = Box<dyn FnOnce() + Send>;
type Save = Box<dyn Fn() -> Result<(), StoreError> + Send>;

/// What has gone wrong so far, and whom to tell.
struct Failures {
    warn: Box<dyn Fn(StoreError) + Send>,
    /// Only the first failure of each kind of subject is told.
    told: HashSet<Discriminant<SaveTarget>>,
    /// The latest save of each subject, if it failed.
    to_try_again: HashMap<SaveTarget, Save>,
}

impl Failures {
    fn tell_once(&mut self, subject: &SaveTarget, error: StoreError) {
        if self.told.insert(mem::discriminant(subject)) {
            (self.warn)(error);
        }
    }
}

/// Writes in the order given, and drops nothing. Clones share the thread, which starts with the
/// first write.
#[derive(Clone)]
pub struct Saver {
    jobs: Arc<OnceLock<Sender<Job>>>,
    failures: Arc<Mutex<Failures>>,
}

impl Saver {
    pub fn new(warn: impl Fn(StoreError) + Send + 'static) -> Self {
        let failures =
            Failures { warn: Box::new(warn), told: HashSet::new(), to_try_again: HashMap::new() };
        Self { jobs: Arc::default(), failures: Arc::new(Mutex::new(failures)) }
    }

    /// Runs `job` on the saving thread, after everything that was sent before it.
    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        let jobs = self.jobs.get_or_init(|| {
            let (jobs, waiting) = mpsc::channel::<Job>();
            thread::spawn(move || {
                for job in waiting {
                    job();
                }
            });
            jobs
        });
        // The thread outlives every sender unless it panicked, which has been reported.
        let _ = jobs.send(Box::new(job));
    }

    /// Runs `save` on the saving thread. If it fails, it is tried again at each [`Saver::flush`], until
    /// it works or a newer save of the same subject replaces it.
    pub fn save(
        &self,
        subject: SaveTarget,
        save: impl Fn() -> Result<(), StoreError> + Send + 'static,
    ) {
        let failures = Arc::clone(&self.failures);
        self.run(move || attempt(subject, Box::new(save), &failures));
    }

    /// Stops trying to save `subject`.
    pub fn give_up(&self, subject: &SaveTarget) {
        locked(&self.failures).to_try_again.remove(subject);
    }

    /// Tells the player of `error`, even if a failure was reported before.
    pub fn report(&self, error: StoreError) {
        (locked(&self.failures).warn)(error);
    }

    /// Tells the player of `error`, unless they know that such subjects can't be saved.
    pub fn report_once(&self, subject: &SaveTarget, error: StoreError) {
        locked(&self.failures).tell_once(subject, error);
    }

    /// Waits until everything sent so far is written, and what had failed is tried again.
    pub fn flush(&self) {
        if self.jobs.get().is_none() {
            return;
        }
        let (done, wait) = mpsc::channel();
        let failures = Arc::clone(&self.failures);
        self.run(move || {
            let failed = mem::take(&mut locked(&failures).to_try_again);
            for (subject, save) in failed {
                attempt(subject, save, &failures);
            }
            let _ = done.send(());
        });
        let _ = wait.recv();
    }
}

fn attempt(subject: SaveTarget, save: Save, failures: &Mutex<Failures>) {
    let outcome = save();
    let mut failures = locked(failures);
    match outcome {
        Ok(()) => {
            failures.to_try_again.remove(&subject);
        }
        Err(error) => {
            failures.tell_once(&subject, error);
            failures.to_try_again.insert(subject, save);
        }
    }
}
