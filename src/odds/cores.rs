//! Shares jobs among the processor's cores.

use std::sync::Mutex;
use std::thread;

pub fn count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does every job, each on the first thread to be free, and gives the results in order. There is a
/// thread for each of the `workspaces`. Jobs begin in order, so one may wait for an earlier one.
pub fn share<W: Send, J: Send, R: Send>(
    workspaces: &mut [W],
    jobs: Vec<J>,
    work: impl Fn(&mut W, J) -> R + Sync,
) -> Vec<R> {
    let mut results: Vec<_> = jobs.iter().map(|_| None).collect();
    let mut workspaces = workspaces.iter_mut().take(jobs.len());
    let waiting = Mutex::new(jobs.into_iter().zip(&mut results));
    let next = || waiting.lock().ok()?.next();
    let worker = |workspace: &mut W| {
        while let Some((job, result)) = next() {
            *result = Some(work(workspace, job));
        }
    };
    thread::scope(|scope| {
        let own = workspaces.next();
        for workspace in workspaces {
            // If the system refuses a thread, the others do its part.
            thread::Builder::new().spawn_scoped(scope, || worker(workspace)).ok();
        }
        own.map(worker);
    });
    results.into_iter().flatten().collect()
}
