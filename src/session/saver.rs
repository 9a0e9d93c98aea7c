//! The thread that writes to disk, so that no screen waits for it.

use std::collections::HashSet;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use super::locked;
use crate::store::StoreError;

/// What is being written. Only the first failure of each is reported.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Games,
    Puzzles,
    Ranks,
    Settings,
}

struct Alarm {
    warn: Box<dyn Fn(StoreError) + Send>,
    raised: HashSet<Subject>,
}

type Write = Box<dyn FnOnce() + Send>;

/// Writes in the order given, and drops nothing. Clones share the thread, which starts with the
/// first write.
#[derive(Clone)]
pub struct Saver {
    writes: Arc<OnceLock<Sender<Write>>>,
    alarm: Arc<Mutex<Alarm>>,
}

impl Saver {
    pub fn new(warn: impl Fn(StoreError) + Send + 'static) -> Self {
        let alarm = Alarm { warn: Box::new(warn), raised: HashSet::new() };
        Self { writes: Arc::default(), alarm: Arc::new(alarm.into()) }
    }

    pub fn run(
        &self,
        subject: Subject,
        write: impl FnOnce() -> Result<(), StoreError> + Send + 'static,
    ) {
        let writes = self.writes.get_or_init(|| {
            let (writes, waiting) = mpsc::channel::<Write>();
            thread::spawn(move || waiting.into_iter().for_each(|write| write()));
            writes
        });
        let alarm = Arc::clone(&self.alarm);
        // The thread outlives every sender unless it panicked, which has been reported.
        let _ = writes.send(Box::new(move || {
            let Err(error) = write() else { return };
            let mut alarm = locked(&alarm);
            if alarm.raised.insert(subject) {
                (alarm.warn)(error);
            }
        }));
    }

    /// Tells the player of `error`, even if a failure was reported before.
    pub fn report(&self, error: StoreError) {
        (locked(&self.alarm).warn)(error);
    }

    /// Waits until everything sent so far is written.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel::<()>();
        if self.writes.get().is_some_and(|it| it.send(Box::new(move || drop(done))).is_ok()) {
            let _ = wait.recv();
        }
    }
}
