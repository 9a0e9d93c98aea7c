//! A progress bar on standard error, for runs slow enough to need one.

use std::io::{self, Write};
use std::time::{Duration, Instant};

const WIDTH: usize = 40;
const INTERVAL: Duration = Duration::from_millis(250);

/// The bar appears only once a run has lasted a while, and dropping it erases it.
pub struct ProgressBar {
    updated: Instant,
    /// How many columns it has written on.
    shown: usize,
}

impl ProgressBar {
    pub fn new() -> Self {
        Self { updated: Instant::now(), shown: 0 }
    }

    pub fn show(&mut self, done: u64, total: u64) {
        if self.updated.elapsed() >= INTERVAL {
            let filled = "#".repeat((WIDTH as f64 * done as f64 / total as f64) as usize);
            let bar = format!("[{filled:.<WIDTH$}] {done} / {total}");
            let _ = write!(io::stderr(), "\r{bar}");
            *self = Self { updated: Instant::now(), shown: bar.len() };
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.shown > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.shown));
        }
    }
}
