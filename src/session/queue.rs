//! The one queue of background jobs. A few threads run the jobs, starting with those that the player
//! is waiting for. The caller holds a [`Task`] for each job, and collects the result from it.

use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError, Weak};
use std::thread;

use super::lock;

/// One thread may be busy with a job that isn't urgent, and another with a job for a screen that the
/// player has left. That leaves a third thread for the job that the player is waiting for.
const MAX_THREADS: usize = 3;

/// Whether anybody is waiting for a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Awaited,
    /// Non-urgent jobs run one at a time, and start only when no awaited job is left in the queue.
    NotUrgent,
}

/// A handle on the result of a job. Clones share the result. Dropping the last clone cancels the job,
/// unless the job has already started.
pub struct Task<T> {
    result: Arc<OnceLock<T>>,
}

// Deriving `Clone` would require `T: Clone`.
impl<T> Clone for Task<T> {
    fn clone(&self) -> Self {
        Self { result: Arc::clone(&self.result) }
    }
}

impl<T> Task<T> {
    /// Returns `None` until the result is ready.
    pub fn get(&self) -> Option<&T> {
        self.result.get()
    }

    /// Blocks until the result is ready. The UI thread must not block, except when quitting.
    ///
    /// A job may wait for a task only if the task's job was queued earlier, and is at least as
    /// urgent. Otherwise the task's job might never get a thread.
    pub fn wait(&self) -> &T {
        self.result.wait()
    }

    /// Takes the result out. Returns `None` if the result isn't ready, or if this task has a clone.
    pub fn take_if_ready(&mut self) -> Option<T> {
        Arc::get_mut(&mut self.result)?.take()
    }

    /// Whether a clone of this task is held elsewhere.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.result) > 1
    }
}

impl<T> Task<Option<T>> {
    /// Returns `None` until the result is ready, and also if the job had nothing to give.
    pub fn get_if_some(&self) -> Option<&T> {
        self.get()?.as_ref()
    }
}

struct Job {
    urgency: Urgency,
    /// A weak link to the job's [`Task`], which only serves to tell whether the task still exists.
    task_link: Weak<dyn Send + Sync>,
    work: Box<dyn FnOnce() + Send>,
}

impl Job {
    fn is_still_wanted(&self) -> bool {
        self.task_link.strong_count() > 0
    }
}

#[derive(Default)]
struct QueueState {
    /// The jobs that have not started, oldest first.
    waiting_jobs: Vec<Job>,
    thread_count: usize,
    idle_thread_count: usize,
    is_running_non_urgent_job: bool,
}

impl QueueState {
    fn drop_unwanted_jobs(&mut self) {
        self.waiting_jobs.retain(Job::is_still_wanted);
    }

    /// Takes the oldest awaited job. Failing that, takes the oldest non-urgent job if it may start.
    fn take_next_job(&mut self) -> Option<Job> {
        self.drop_unwanted_jobs();
        let first_awaited =
            self.waiting_jobs.iter().position(|job| job.urgency == Urgency::Awaited);
        if let Some(index) = first_awaited {
            return Some(self.waiting_jobs.remove(index));
        }
        if self.waiting_jobs.is_empty() || self.is_running_non_urgent_job {
            return None;
        }
        self.is_running_non_urgent_job = true;
        Some(self.waiting_jobs.remove(0))
    }
}

struct SharedQueue {
    state: Mutex<QueueState>,
    job_added: Condvar,
    max_threads: usize,
    job_done_listener: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

/// The queue of background jobs. A clone is a handle on the same queue. A thread is started when a
/// job finds no idle thread, and then runs until the program ends.
#[derive(Clone)]
pub struct Queue {
    shared: Arc<SharedQueue>,
}

impl Default for Queue {
    fn default() -> Self {
        Self::with_threads(MAX_THREADS)
    }
}

impl Queue {
    /// With 0 threads, no job runs by itself. A test can then run each job with `run_next_job`.
    pub fn with_threads(max_threads: usize) -> Self {
        let shared = SharedQueue {
            state: Mutex::default(),
            job_added: Condvar::new(),
            max_threads,
            job_done_listener: OnceLock::new(),
        };
        Self { shared: Arc::new(shared) }
    }

    /// Sets the listener that is called after each job. Once it is set, it can't be replaced.
    pub fn on_job_done(&self, listener: impl Fn() + Send + Sync + 'static) {
        let _ = self.shared.job_done_listener.set(Box::new(listener));
    }

    pub fn spawn<T: Send + Sync + 'static>(
        &self,
        urgency: Urgency,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        let task = Task { result: Arc::new(OnceLock::new()) };
        let weak_result = Arc::downgrade(&task.result);
        let task_link = weak_result.clone();
        let work_and_store_result = move || {
            let value = work();
            if let Some(result) = weak_result.upgrade() {
                let _ = result.set(value);
            }
        };
        self.add_job(Job { urgency, task_link, work: Box::new(work_and_store_result) });
        task
    }

    fn add_job(&self, job: Job) {
        let mut state = lock(&self.shared.state);
        state.drop_unwanted_jobs();
        state.waiting_jobs.push(job);
        let has_too_few_idle_threads = state.waiting_jobs.len() > state.idle_thread_count;
        if has_too_few_idle_threads && state.thread_count < self.shared.max_threads {
            state.thread_count += 1;
            let queue = self.clone();
            thread::spawn(move || queue.run_jobs_forever());
        }
        self.shared.job_added.notify_one();
    }

    /// Runs the next job on this thread. Returns whether there was a job.
    #[cfg(test)]
    pub fn run_next_job(&self) -> bool {
        let Some(job) = lock(&self.shared.state).take_next_job() else { return false };
        self.run_job(job);
        true
    }

    fn run_jobs_forever(&self) -> ! {
        loop {
            let job = self.wait_for_job();
            self.run_job(job);
        }
    }

    fn wait_for_job(&self) -> Job {
        let mut state = lock(&self.shared.state);
        loop {
            if let Some(job) = state.take_next_job() {
                return job;
            }
            state.idle_thread_count += 1;
            state = self.shared.job_added.wait(state).unwrap_or_else(PoisonError::into_inner);
            state.idle_thread_count -= 1;
        }
    }

    fn run_job(&self, job: Job) {
        let Job { urgency, task_link, work } = job;
        // Any weak link makes `Task::take_if_ready` fail, so drop this link before the result is ready.
        drop(task_link);
        work();
        if urgency == Urgency::NotUrgent {
            lock(&self.shared.state).is_running_non_urgent_job = false;
        }
        if let Some(listener) = self.shared.job_done_listener.get() {
            listener();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn awaited_jobs_go_first_and_unwanted_jobs_are_dropped() {
        let queue = Queue::with_threads(0);
        let (sender, receiver) = mpsc::channel();
        let spawn_named = |urgency, name| {
            let sender = sender.clone();
            queue.spawn(urgency, move || sender.send(name).unwrap())
        };
        let _not_urgent = spawn_named(Urgency::NotUrgent, "not urgent");
        drop(spawn_named(Urgency::Awaited, "unwanted"));
        let _first = spawn_named(Urgency::Awaited, "first");
        let _second = spawn_named(Urgency::Awaited, "second");
        while queue.run_next_job() {}
        let names_in_order_run: Vec<_> = receiver.try_iter().collect();
        assert_eq!(names_in_order_run, ["first", "second", "not urgent"]);
    }

    #[test]
    fn stuck_non_urgent_jobs_do_not_hold_up_awaited_jobs() {
        let queue = Queue::default();
        let release_signal = Arc::new(OnceLock::<()>::new());
        let mut stuck_tasks = Vec::new();
        for _ in 0..10 {
            let release_signal = Arc::clone(&release_signal);
            stuck_tasks.push(queue.spawn(Urgency::NotUrgent, move || *release_signal.wait()));
        }
        let awaited_tasks: Vec<_> =
            (0..100).map(|_| queue.spawn(Urgency::Awaited, || thread::current().id())).collect();
        let thread_ids: HashSet<_> = awaited_tasks.iter().map(Task::wait).collect();
        assert!(thread_ids.len() <= MAX_THREADS);
        assert!(stuck_tasks.iter().all(|task| task.get().is_none()));

        release_signal.set(()).unwrap();
        for task in &stuck_tasks {
            task.wait();
        }
    }
}
