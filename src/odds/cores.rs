//! Shares jobs among the processor's cores.

use std::iter::zip;
use std::sync::Mutex;
use std::thread;

/// How many threads can run at once.
pub fn count() -> usize {
    match thread::available_parallelism() {
        Ok(count) => count.get(),
        Err(_) => 1,
    }
}

/// Runs every job on one of `thread_count` threads, and returns the results in the jobs' order.
/// Jobs start in order, so a job may wait for an earlier one. The threads end with the call.
pub fn map<Job: Send, Output: Send>(
    thread_count: usize,
    jobs: Vec<Job>,
    run: impl Fn(Job) -> Output + Sync,
) -> Vec<Output> {
    map_with_scratch(&mut vec![(); thread_count], jobs, |(), job| run(job))
}

/// Like [`map`], with a thread for each of the `scratches`. A thread passes its own scratch space
/// to every job that it runs.
pub fn map_with_scratch<Scratch: Send, Job: Send, Output: Send>(
    scratches: &mut [Scratch],
    jobs: Vec<Job>,
    run: impl Fn(&mut Scratch, Job) -> Output + Sync,
) -> Vec<Output> {
    // Each job is queued with its own place in `results`, which it fills when it ends.
    let mut results: Vec<Option<Output>> = jobs.iter().map(|_| None).collect();
    let mut needed_scratches = scratches.iter_mut().take(jobs.len());
    let queue = Mutex::new(zip(jobs, &mut results));
    // `take_job` unlocks the queue as it returns, so the queue isn't locked while a job runs.
    let take_job = || queue.lock().ok()?.next();
    let run_jobs = |scratch: &mut Scratch| {
        while let Some((job, result)) = take_job() {
            *result = Some(run(scratch, job));
        }
    };
    thread::scope(|scope| {
        // The calling thread runs jobs too, with the first scratch space.
        let Some(callers_scratch) = needed_scratches.next() else { return };
        for scratch in needed_scratches {
            // If the system refuses a thread, the other threads do its jobs.
            let _ = thread::Builder::new().spawn_scoped(scope, || run_jobs(scratch));
        }
        run_jobs(callers_scratch);
    });
    results.into_iter().flatten().collect()
}
