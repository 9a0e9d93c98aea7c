//! The thread that writes to disk, so that no screen waits for it.

use std::collections::HashSet;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use crate::store::StoreError;

/// Lets the frame that answers an action out first. Creating a file can hold a core in the kernel
/// for milliseconds, and the scheduler may well have put this thread on the screen's core.
const HEAD_START: Duration = Duration::from_micros(500);

/// What is being written. Only the first failure of each is reported.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Games,
    Settings,
}

type Job = Box<dyn FnOnce() -> Result<(), (Subject, StoreError)> + Send>;

/// Runs its jobs in the order given.
#[derive(Clone)]
pub struct Saver(Sender<Job>);

impl Saver {
    pub fn spawn(warn: impl Fn(StoreError) + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        thread::spawn(move || {
            let mut warned = HashSet::new();
            for (subject, error) in queue.into_iter().filter_map(|job| job().err()) {
                if warned.insert(subject) {
                    warn(error);
                }
            }
        });
        Self(jobs)
    }

    pub fn run(
        &self,
        subject: Subject,
        write: impl FnOnce() -> Result<(), StoreError> + Send + 'static,
    ) {
        // The thread outlives every sender unless it panicked, which has been reported.
        let _ = self.0.send(Box::new(move || {
            thread::sleep(HEAD_START);
            write().map_err(|error| (subject, error))
        }));
    }

    /// Waits until everything sent so far is written.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel::<()>();
        let _ = self.0.send(Box::new(move || {
            drop(done);
            Ok(())
        }));
        let _ = wait.recv();
    }
}
