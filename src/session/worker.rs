//! A thread that runs jobs in the order given. It starts with the first of them.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;

type Job = Box<dyn FnOnce() + Send>;

/// Clones share the thread.
#[derive(Clone, Default)]
pub struct Worker(Arc<OnceLock<Sender<Job>>>);

impl Worker {
    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        let jobs = self.0.get_or_init(|| {
            let (jobs, queue) = mpsc::channel::<Job>();
            thread::spawn(move || queue.into_iter().for_each(|job| job()));
            jobs
        });
        // The thread outlives every sender unless it panicked, which has been reported.
        let _ = jobs.send(Box::new(job));
    }

    /// Waits until every job so far is done.
    pub fn wait(&self) {
        if self.0.get().is_some() {
            let (done, wait) = mpsc::channel::<()>();
            self.run(move || drop(done));
            let _ = wait.recv();
        }
    }
}
