//! The thread that writes to disk, so that no screen waits for it.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::locked;
use super::worker::Worker;
use crate::store::StoreError;

/// Lets the frame that answers an action out first. Creating a file can hold a core in the kernel
/// for milliseconds, and the scheduler may well have put this thread on the screen's core.
const HEAD_START: Duration = Duration::from_micros(500);

/// What is being written. Only the first failure of each is reported.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Games,
    Puzzles,
    Settings,
}

struct Alarm {
    warn: Box<dyn Fn(StoreError) + Send>,
    raised: HashSet<Subject>,
}

/// Writes in the order given.
#[derive(Clone)]
pub struct Saver {
    worker: Worker,
    alarm: Arc<Mutex<Alarm>>,
}

impl Saver {
    pub fn new(warn: impl Fn(StoreError) + Send + 'static) -> Self {
        let alarm = Alarm { warn: Box::new(warn), raised: HashSet::new() };
        Self { worker: Worker::default(), alarm: Arc::new(alarm.into()) }
    }

    pub fn run(
        &self,
        subject: Subject,
        write: impl FnOnce() -> Result<(), StoreError> + Send + 'static,
    ) {
        let alarm = Arc::clone(&self.alarm);
        self.worker.run(move || {
            thread::sleep(HEAD_START);
            let Err(error) = write() else { return };
            let mut alarm = locked(&alarm);
            if alarm.raised.insert(subject) {
                (alarm.warn)(error);
            }
        });
    }

    /// Tells the player, whatever was told before.
    pub fn report(&self, error: StoreError) {
        (locked(&self.alarm).warn)(error);
    }

    /// Waits until everything sent so far is written.
    pub fn flush(&self) {
        self.worker.wait();
    }
}
