//! A progress bar on standard error, for runs slow enough to need one.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::can_draw_on;
use super::request::OutputFormat;
use crate::session::Services;
use crate::text::Locale;

const WIDTH: usize = 40;
const INTERVAL: Duration = Duration::from_millis(250);

/// The bar appears only once a run has lasted a while, and dropping it erases it.
pub struct ProgressBar {
    /// A line that says what takes so long. It is written once, before the bar.
    heading: Option<String>,
    /// Plain mode, and a terminal that can't redraw a line, get only the heading.
    is_drawn: bool,
    updated: Instant,
    /// How many columns it has written on.
    shown: usize,
}

impl ProgressBar {
    pub fn new(heading: Option<String>, format: OutputFormat) -> Self {
        let is_drawn = format != OutputFormat::Plain && can_draw_on(&io::stderr());
        Self { heading, is_drawn, updated: Instant::now(), shown: 0 }
    }

    pub fn show(&mut self, done: u64, total: u64) {
        if self.updated.elapsed() < INTERVAL {
            return;
        }
        if let Some(heading) = self.heading.take()
            && io::stderr().is_terminal()
        {
            let _ = writeln!(io::stderr(), "{heading}");
        }
        if self.is_drawn {
            let filled = "#".repeat((WIDTH as f64 * done as f64 / total as f64) as usize);
            let bar = format!("[{filled:.<WIDTH$}] {done} / {total}");
            let _ = write!(io::stderr(), "\r{bar}");
            self.shown = bar.len();
        }
        self.updated = Instant::now();
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.shown > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.shown));
        }
    }
}

/// Shows a bar whenever `library` makes the player wait while it grades games.
pub fn show_grading(services: &Services, locale: Locale, format: OutputFormat) {
    let mut bar = None;
    services.watch_grading(move |done, total| {
        if done == total {
            bar = None;
            return;
        }
        let bar = bar.get_or_insert_with(|| {
            let words = locale.lang.reviewing_games();
            let heading = words.chars().map(|letter| locale.glyphs.nearest(letter)).collect();
            ProgressBar::new(Some(heading), format)
        });
        bar.show(done as u64, total as u64);
    });
}
