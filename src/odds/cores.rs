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
/// Jobs start in that order too, so a job can wait for an earlier job without a deadlock.
pub fn map<Job: Send, Output: Send>(
    thread_count: usize,
    jobs: Vec<Job>,
    run: impl Fn(Job) -> Output + Sync,
) -> Vec<Output> {
    let mut empty_scratches = vec![(); thread_count];
    map_with_scratch(&mut empty_scratches, jobs, |_scratch, job| run(job))
}

/// Like [`map`], but each thread has a scratch space: working memory that its jobs reuse. There is
/// one thread for each of the `scratches`.
pub fn map_with_scratch<Scratch: Send, Job: Send, Output: Send>(
    scratches: &mut [Scratch],
    jobs: Vec<Job>,
    run: impl Fn(&mut Scratch, Job) -> Output + Sync,
) -> Vec<Output> {
    let mut results: Vec<Option<Output>> = jobs.iter().map(|_| None).collect();
    // There is no use for more threads than jobs.
    let mut needed_scratches = scratches.iter_mut().take(jobs.len());
    // Each job is queued together with the slot in `results` where its output will go.
    let queue = Mutex::new(zip(jobs, &mut results));
    // `take_job` unlocks the queue as it returns, so the queue isn't locked while a job runs.
    let take_job = || {
        let mut remaining_jobs = queue.lock().expect("no job runs while the queue is locked");
        remaining_jobs.next()
    };
    let run_jobs = |scratch: &mut Scratch| {
        while let Some((job, slot)) = take_job() {
            *slot = Some(run(scratch, job));
        }
    };
    thread::scope(|scope| {
        // The calling thread runs jobs too, with the first scratch space.
        let Some(callers_scratch) = needed_scratches.next() else { return };
        for scratch in needed_scratches {
            // A failure to start a thread is ignored, because the other threads will empty the queue.
            let _ = thread::Builder::new().spawn_scoped(scope, || run_jobs(scratch));
        }
        run_jobs(callers_scratch);
    });
    // Every job has run, so every slot is `Some`.
    results.into_iter().flatten().collect()
}
