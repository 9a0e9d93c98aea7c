//! A progress bar on standard error, for work that is slow enough to need one.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::console::can_draw_on;
use super::request::OutputFormat;
use crate::session::Services;
use crate::text::Locale;

const BAR_WIDTH: usize = 40;
const UPDATE_INTERVAL: Duration = Duration::from_millis(250);

/// A bar that appears only once the work has lasted a while. The bar is erased when dropped.
pub struct ProgressBar {
    /// A line that says what takes so long. It is written once, before the bar, and only to a
    /// terminal.
    heading: Option<String>,
    /// No bar is drawn with `--plain`, or when standard error can't redraw a line.
    draws_bar: bool,
    last_update: Instant,
    /// How many columns have to be erased at the end.
    drawn_width: usize,
}

impl ProgressBar {
    pub fn new(heading: Option<String>, format: OutputFormat) -> Self {
        let draws_bar = format != OutputFormat::Plain && can_draw_on(&io::stderr());
        Self { heading, draws_bar, last_update: Instant::now(), drawn_width: 0 }
    }

    pub fn update(&mut self, done: u64, total: u64) {
        // The first update is delayed too, so quick work shows nothing at all.
        if self.last_update.elapsed() < UPDATE_INTERVAL {
            return;
        }
        if let Some(heading) = self.heading.take()
            && io::stderr().is_terminal()
        {
            let _ = writeln!(io::stderr(), "{heading}");
        }
        if self.draws_bar {
            let filled_width = (BAR_WIDTH as f64 * done as f64 / total as f64) as usize;
            let filled = "#".repeat(filled_width);
            let empty = ".".repeat(BAR_WIDTH.saturating_sub(filled_width));
            let bar = format!("[{filled}{empty}] {done} / {total}");
            let _ = write!(io::stderr(), "\r{bar}");
            self.drawn_width = bar.len();
        }
        self.last_update = Instant::now();
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.drawn_width > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.drawn_width));
        }
    }
}

/// From now on, shows a bar whenever the player has to wait for grading. Grading works out how well
/// each finished game was played.
pub fn show_while_grading(services: &Services, locale: Locale, format: OutputFormat) {
    let mut current_bar = None;
    services.watch_grading(move |done, total| {
        if done == total {
            // Dropping the bar erases it.
            current_bar = None;
            return;
        }
        let bar = current_bar.get_or_insert_with(|| grading_bar(locale, format));
        bar.update(done as u64, total as u64);
    });
}

fn grading_bar(locale: Locale, format: OutputFormat) -> ProgressBar {
    let sentence = locale.lang.reviewing_games();
    let nearest_displayable = |character| locale.glyphs.nearest(character);
    let heading = sentence.chars().map(nearest_displayable).collect();
    ProgressBar::new(Some(heading), format)
}
