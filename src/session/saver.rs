//! The saving thread, which does the writing so that no screen waits for the disk.

use std::collections::{HashMap, HashSet};
use std::mem::{self, Discriminant};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use super::lock;
use crate::store::{GameId, StoreError};

/// What is being saved.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum SaveTarget {
    Game(GameId),
    Puzzles,
    Ranks,
    /// One setting, named by its key in the settings file.
    Setting(&'static str),
}

type Job = Box<dyn FnOnce() + Send>;
/// Unlike a [`Job`], a save can fail, and can be run again.
type SaveFunction = Box<dyn Fn() -> Result<(), StoreError> + Send>;

/// What has gone wrong so far, and how to tell the player.
struct Failures {
    warn: Box<dyn Fn(StoreError) + Send>,
    /// The variants of [`SaveTarget`] whose failure has been reported. All games are one variant,
    /// so the player is warned once, however many games fail to save.
    reported_kinds: HashSet<Discriminant<SaveTarget>>,
    /// The latest save of each target, if that save failed.
    saves_to_retry: HashMap<SaveTarget, SaveFunction>,
}

impl Failures {
    fn report_once(&mut self, target: &SaveTarget, error: StoreError) {
        let is_first_of_its_kind = self.reported_kinds.insert(mem::discriminant(target));
        if is_first_of_its_kind {
            (self.warn)(error);
        }
    }
}

/// Runs every write on one thread, in the order given. Clones share that thread, which starts with
/// the first write.
#[derive(Clone)]
pub struct Saver {
    job_sender: Arc<OnceLock<Sender<Job>>>,
    failures: Arc<Mutex<Failures>>,
}

impl Saver {
    pub fn new(warn: impl Fn(StoreError) + Send + 'static) -> Self {
        let failures = Failures {
            warn: Box::new(warn),
            reported_kinds: HashSet::new(),
            saves_to_retry: HashMap::new(),
        };
        Self { job_sender: Arc::default(), failures: Arc::new(Mutex::new(failures)) }
    }

    /// Runs `job` on the saving thread, after everything that was sent before it.
    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        let job_sender = self.job_sender.get_or_init(start_saving_thread);
        // Sending fails only if the thread has panicked, and a panic reports itself.
        let _ = job_sender.send(Box::new(job));
    }

    /// Runs `save` on the saving thread. A failed save is tried again at each [`Saver::flush`],
    /// unless a newer save of the same target has replaced it.
    pub fn save(
        &self,
        target: SaveTarget,
        save: impl Fn() -> Result<(), StoreError> + Send + 'static,
    ) {
        let failures = Arc::clone(&self.failures);
        self.run(move || try_to_save(target, Box::new(save), &failures));
    }

    pub fn stop_retrying(&self, target: &SaveTarget) {
        lock(&self.failures).saves_to_retry.remove(target);
    }

    /// Tells the player of `error`, even if a failure was reported before.
    pub fn report(&self, error: StoreError) {
        let failures = lock(&self.failures);
        (failures.warn)(error);
    }

    /// Tells the player of `error`, unless a failure was already reported for this kind of target.
    pub fn report_once(&self, target: &SaveTarget, error: StoreError) {
        lock(&self.failures).report_once(target, error);
    }

    /// Waits until everything sent so far has run, and the failed saves have been tried again.
    pub fn flush(&self) {
        let nothing_was_ever_sent = self.job_sender.get().is_none();
        if nothing_was_ever_sent {
            return;
        }
        let (done_sender, done_receiver) = mpsc::channel();
        let failures = Arc::clone(&self.failures);
        self.run(move || {
            let failed_saves = mem::take(&mut lock(&failures).saves_to_retry);
            for (target, save) in failed_saves {
                try_to_save(target, save, &failures);
            }
            let _ = done_sender.send(());
        });
        let _ = done_receiver.recv();
    }
}

fn start_saving_thread() -> Sender<Job> {
    let (job_sender, job_receiver) = mpsc::channel::<Job>();
    thread::spawn(move || {
        for job in job_receiver {
            job();
        }
    });
    job_sender
}

fn try_to_save(target: SaveTarget, save: SaveFunction, failures: &Mutex<Failures>) {
    let outcome = save();
    let mut failures = lock(failures);
    match outcome {
        Ok(()) => {
            failures.saves_to_retry.remove(&target);
        }
        Err(error) => {
            failures.report_once(&target, error);
            failures.saves_to_retry.insert(target, save);
        }
    }
}
