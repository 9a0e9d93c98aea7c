//! Takes over the terminal, draws frames on it, and gives it back as it was found.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::DisableMouseCapture;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::clipboard;
use super::palette::{self, Palette};
use crate::signals;

static ENTERED: AtomicBool = AtomicBool::new(false);

/// A size beyond this is a mistake, and would take all the memory there is.
const LARGEST: u16 = 1000;

/// Stands in for ratatui's, which trusts the terminal's size, can't place a hidden cursor, and
/// aborts when dropped on a closed terminal.
pub struct Terminal {
    backend: CrosstermBackend<Output>,
    /// What the terminal shows. It is empty when that isn't known.
    shown: Buffer,
    next: Buffer,
}

impl Terminal {
    pub fn enter(palette: Palette) -> io::Result<Self> {
        crossterm::style::force_color_output(palette != Palette::None);
        enter()?;
        let backend = CrosstermBackend::new(Output { frame: Vec::new(), palette });
        Ok(Self { backend, shown: Buffer::default(), next: Buffer::default() })
    }

    /// `draw` returns where the hidden cursor goes, for braille displays and magnifiers to follow.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer) -> Position) -> io::Result<()> {
        let area = area();
        queue!(self.backend, BeginSynchronizedUpdate)?;
        if self.shown.area != area {
            // Also the first time: without an alternate screen, the shell's text is still there.
            queue!(self.backend, Clear(ClearType::All))?;
            self.shown = Buffer::empty(area);
            self.next.resize(area);
        }
        self.next.reset();
        let cursor = draw(&mut self.next);
        self.backend.draw(self.shown.diff_iter(&self.next))?;
        std::mem::swap(&mut self.shown, &mut self.next);
        execute!(self.backend, MoveTo(cursor.x, cursor.y), Hide, EndSynchronizedUpdate)
    }

    /// Goes out with the next frame. A terminal that can't copy ignores it.
    pub fn copy(&mut self, text: &str) {
        let _ = self.backend.write_all(clipboard::sequence(text).as_bytes());
    }

    /// After the shell has had the terminal.
    pub fn repaint(&mut self) -> io::Result<()> {
        leave();
        self.shown = Buffer::default();
        enter()
    }
}

/// A serial line has no size, and some containers give it as 0×0.
fn area() -> Rect {
    let (width, height) = crossterm::terminal::size().unwrap_or_default();
    let known = |cells: u16, variable, usual| {
        let declared = || std::env::var(variable).ok()?.trim().parse().ok().filter(|&it| it > 0);
        Some(cells).filter(|&it| it > 0).or_else(declared).unwrap_or(usual).min(LARGEST)
    };
    Rect::new(0, 0, known(width, "COLUMNS", 80), known(height, "LINES", 24))
}

fn enter() -> io::Result<()> {
    ENTERED.store(true, Ordering::SeqCst);
    crossterm::terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, reports::ON)
}

/// Undoes every mode, once. It ignores errors, since the terminal may be gone.
pub fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        signals::even_in_the_background(|| {
            let mut stdout = io::stdout();
            #[cfg(unix)]
            let _ = queue!(stdout, reports::OFF);
            let _ = execute!(stdout, DisableMouseCapture, SetAttribute(Attribute::Reset));
            // Without an alternate screen, the prompt would come back inside the last frame.
            let _ = queue!(stdout, Clear(ClearType::All), MoveTo(0, 0));
            let _ = execute!(stdout, LeaveAlternateScreen, Show);
            let _ = crossterm::terminal::disable_raw_mode();
        });
    }
}

#[cfg(unix)]
pub fn stop_mouse_reports() -> io::Result<()> {
    execute!(io::stdout(), DisableMouseCapture)
}

/// What the terminal is to report. It ignores what it lacks, so there is no need to ask first.
#[cfg(unix)]
mod reports {
    use crossterm::style::Print;

    pub const ON: Print<&str> = Print(concat!(
        // Clicks and the wheel. `EnableMouseCapture` would wake the game at every movement too.
        "\x1b[?1000h\x1b[?1006h",
        // Focus, and where a paste starts and ends.
        "\x1b[?1004h\x1b[?2004h",
    ));
    pub const OFF: Print<&str> = Print("\x1b[?2004l\x1b[?1004l");
}

#[cfg(windows)]
mod reports {
    pub use crossterm::event::EnableMouseCapture as ON;
}

/// Gathers a frame, so that it reaches the terminal in one write.
struct Output {
    frame: Vec<u8>,
    palette: Palette,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.palette == Palette::Sixteen {
            self.frame = palette::in_sixteen_colours(&String::from_utf8_lossy(&self.frame)).into();
        }
        let mut stdout = io::stdout().lock();
        let written = stdout.write_all(&self.frame).and_then(|()| stdout.flush());
        self.frame.clear();
        written
    }
}
