//! The one queue of background work: a few threads, what the player waits for first, and nothing
//! that nobody wants any more.

use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError, Weak};
use std::thread;

use super::locked;

/// One may be on spare work and one on a solve that the player has left, and a third is still free.
const THREADS: usize = 3;

/// Whether anybody is waiting for a piece of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Awaited,
    /// It starts only when no awaited work is left to start, and on one thread at a time.
    Spare,
}

/// The result of a piece of work, once it is done. Clones share it, and dropping the last of them
/// takes the work off the queue.
pub struct Task<T>(Arc<OnceLock<T>>);

impl<T> Clone for Task<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Task<T> {
    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }

    /// Blocks, so the thread that draws may call it only on the way out. Other work may wait only
    /// for a task that is older and as urgent, since that one is sure to have a thread.
    pub fn wait(&self) -> &T {
        self.0.wait()
    }

    /// Returns `None` until the result is ready and no clone holds it.
    pub fn take(&mut self) -> Option<T> {
        Arc::get_mut(&mut self.0)?.take()
    }

    /// Whether a clone of this task is held elsewhere.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

struct Job {
    urgency: Urgency,
    /// The job's [`Task`], which is gone once nobody wants it.
    result: Weak<dyn Send + Sync>,
    work: Box<dyn FnOnce() + Send>,
}

#[derive(Default)]
struct State {
    /// In the order that they came.
    waiting: Vec<Job>,
    threads: usize,
    idle: usize,
    is_on_spare_work: bool,
}

impl State {
    fn next(&mut self) -> Option<Job> {
        self.waiting.retain(|job| job.result.strong_count() > 0);
        let jobs = self.waiting.iter().enumerate();
        let (index, job) = jobs.min_by_key(|(_, job)| job.urgency)?;
        let is_spare = job.urgency == Urgency::Spare;
        if is_spare && std::mem::replace(&mut self.is_on_spare_work, true) {
            return None;
        }
        Some(self.waiting.remove(index))
    }
}

struct Shared {
    state: Mutex<State>,
    arrival: Condvar,
    most_threads: usize,
    on_done: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

/// Clones share the queue. A thread starts when there is work and none is idle, and is never joined.
#[derive(Clone)]
pub struct Queue(Arc<Shared>);

impl Default for Queue {
    fn default() -> Self {
        Self::with_threads(THREADS)
    }
}

impl Queue {
    /// With no threads, work is done only by a test's calls to `run_next`.
    pub fn with_threads(most_threads: usize) -> Self {
        let (state, arrival, on_done) = Default::default();
        Self(Arc::new(Shared { state, arrival, most_threads, on_done }))
    }

    /// Calls `tell` whenever a piece of work is done. Only the first listener is kept.
    pub fn on_done(&self, tell: impl Fn() + Send + Sync + 'static) {
        let _ = self.0.on_done.set(Box::new(tell));
    }

    pub fn spawn<T: Send + Sync + 'static>(
        &self,
        urgency: Urgency,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        let task = Task(Arc::new(OnceLock::new()));
        let (result, slot) = (Arc::downgrade(&task.0), Arc::downgrade(&task.0));
        let work = Box::new(move || {
            let value = work();
            slot.upgrade().map(|slot| slot.set(value));
        });
        let mut state = locked(&self.0.state);
        state.waiting.retain(|job| job.result.strong_count() > 0);
        state.waiting.push(Job { urgency, result, work });
        if state.waiting.len() > state.idle && state.threads < self.0.most_threads {
            state.threads += 1;
            let queue = self.clone();
            thread::spawn(move || queue.serve());
        }
        self.0.arrival.notify_one();
        task
    }

    /// Does the next piece of work on this thread. Returns whether there was any.
    #[cfg(test)]
    pub fn run_next(&self) -> bool {
        let job = locked(&self.0.state).next();
        job.map(|job| self.run(job)).is_some()
    }

    fn serve(&self) -> ! {
        let mut state = locked(&self.0.state);
        loop {
            if let Some(job) = state.next() {
                drop(state);
                self.run(job);
                state = locked(&self.0.state);
            } else {
                state.idle += 1;
                state = self.0.arrival.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.idle -= 1;
            }
        }
    }

    fn run(&self, Job { urgency, result, work }: Job) {
        drop(result);
        work();
        locked(&self.0.state).is_on_spare_work &= urgency != Urgency::Spare;
        self.0.on_done.get().inspect(|tell| tell());
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn awaited_work_goes_first_and_unwanted_work_is_dropped() {
        let (queue, (done, order)) = (Queue::with_threads(0), mpsc::channel());
        let spawn = |urgency, name| {
            let done = done.clone();
            queue.spawn(urgency, move || done.send(name).unwrap())
        };
        let _spare = spawn(Urgency::Spare, "spare");
        drop(spawn(Urgency::Awaited, "unwanted"));
        let _awaited = [spawn(Urgency::Awaited, "first"), spawn(Urgency::Awaited, "second")];
        while queue.run_next() {}
        assert_eq!(order.try_iter().collect::<Vec<_>>(), ["first", "second", "spare"]);
    }

    #[test]
    fn stuck_spare_work_holds_one_thread_and_the_others_serve_the_player() {
        let (queue, gate) = (Queue::default(), Arc::new(OnceLock::<()>::new()));
        let stuck = |gate: Arc<OnceLock<()>>| queue.spawn(Urgency::Spare, move || *gate.wait());
        let spare: Vec<_> = (0..10).map(|_| stuck(Arc::clone(&gate))).collect();
        let awaited: Vec<_> =
            (0..100).map(|_| queue.spawn(Urgency::Awaited, || thread::current().id())).collect();
        let threads: HashSet<_> = awaited.iter().map(Task::wait).collect();
        assert!(threads.len() <= THREADS && spare.iter().all(|task| task.get().is_none()));
        gate.set(()).unwrap();
        spare.iter().for_each(|task| *task.wait());
    }
}
