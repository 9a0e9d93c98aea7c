//! The thread that writes to disk, so that no screen waits for it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crate::odds::Solvers;
use crate::store::{Claim, Record, Setting, Store, StoreError};

/// Lets the frame that answers an action out first. Creating a file can hold a core in the kernel
/// for milliseconds, and the scheduler may well have put this thread on the screen's core.
const HEAD_START: Duration = Duration::from_micros(500);

/// A game's file, and the newest state not yet written to it. A newer state replaces one that
/// still waits, so a slow disk builds no queue.
pub struct Page {
    claim: Claim,
    waiting: Mutex<Option<Record>>,
    written: AtomicBool,
}

impl Page {
    pub fn new(claim: Claim) -> Arc<Self> {
        Arc::new(Self { claim, waiting: Mutex::new(None), written: AtomicBool::new(true) })
    }

    pub fn is_written(&self) -> bool {
        self.written.load(Ordering::Relaxed)
    }

    fn swap(&self, record: Option<Record>) -> Option<Record> {
        std::mem::replace(&mut self.waiting.lock().unwrap_or_else(PoisonError::into_inner), record)
    }

    fn write(&self, solvers: &Solvers) -> Result<(), StoreError> {
        let Some(mut record) = self.swap(None) else { return Ok(()) };
        let mut saved = self.claim.save(&record);
        // The ending is safe on disk before a solver spends time on it.
        if let Some(review) = solvers.review(&record.duel) {
            record.mistakes = Some(review.account.mistakes);
            saved = self.claim.save(&record);
        }
        self.written.store(saved.is_ok(), Ordering::Relaxed);
        saved
    }
}

enum Job {
    Page(Arc<Page>),
    Setting(Setting),
    Report(StoreError),
    Flush(Sender<()>),
}

#[derive(Clone)]
pub struct Scribe(Sender<Job>);

impl Scribe {
    /// `warn` hears of the first game and the first setting that can't be saved, and of no other.
    pub fn spawn(
        store: Store,
        solvers: Solvers,
        warn: impl Fn(StoreError) + Send + 'static,
    ) -> Self {
        let (jobs, queue) = mpsc::channel();
        thread::spawn(move || {
            let (mut warned_of_games, mut warned_of_settings) = (false, false);
            for job in queue {
                let (result, warned) = match job {
                    Job::Page(page) => {
                        thread::sleep(HEAD_START);
                        (page.write(&solvers), &mut warned_of_games)
                    }
                    Job::Report(error) => (Err(error), &mut warned_of_games),
                    Job::Setting(setting) => (store.save_setting(setting), &mut warned_of_settings),
                    Job::Flush(done) => {
                        drop(done);
                        continue;
                    }
                };
                if let Err(error) = result
                    && !std::mem::replace(warned, true)
                {
                    warn(error);
                }
            }
        });
        Self(jobs)
    }

    pub fn save(&self, page: &Arc<Page>, record: Record) {
        if page.swap(Some(record)).is_none() {
            self.send(Job::Page(Arc::clone(page)));
        }
    }

    pub fn save_setting(&self, setting: Setting) {
        self.send(Job::Setting(setting));
    }

    /// Tells of a game that won't be saved at all.
    pub fn report(&self, error: StoreError) {
        self.send(Job::Report(error));
    }

    /// Waits until everything sent so far is written.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Job::Flush(done));
        let _ = wait.recv();
    }

    fn send(&self, job: Job) {
        // The thread outlives every sender unless it panicked, which has been reported.
        let _ = self.0.send(job);
    }
}
