//! Takes over the terminal, and gives it back as it was found.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use super::palette::{self, Palette};

static ENTERED: AtomicBool = AtomicBool::new(false);

/// Never dropped, because ratatui's `Drop` calls `eprintln!`, which aborts on a closed terminal.
pub struct Terminal(ManuallyDrop<ratatui::Terminal<CrosstermBackend<Output>>>);

impl Terminal {
    pub fn enter(palette: Palette) -> io::Result<Self> {
        let backend = CrosstermBackend::new(Output { frame: Vec::new(), palette });
        let terminal = ManuallyDrop::new(ratatui::Terminal::new(backend)?);
        enter()?;
        Ok(Self(terminal))
    }

    pub fn draw<T: Default>(&mut self, draw: impl FnOnce(&mut Buffer) -> T) -> io::Result<T> {
        let mut drawn = T::default();
        self.0.draw(|frame| drawn = draw(frame.buffer_mut()))?;
        Ok(drawn)
    }

    /// After the shell has had the terminal.
    pub fn repaint(&mut self) -> io::Result<()> {
        leave();
        enter()?;
        // `clear` would ask for the cursor's position, and fail if nothing answers.
        let size = self.0.size()?;
        self.0.resize(size.into())
    }
}

fn enter() -> io::Result<()> {
    ENTERED.store(true, Ordering::SeqCst);
    crossterm::terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, ReportClicks)?;
    // Old Windows consoles lack it, and can do without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Undoes every mode, once. It ignores errors, since the terminal may be gone.
pub fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, SetAttribute(Attribute::Reset));
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        let _ = crossterm::terminal::disable_raw_mode();
    }
}

/// Clicks and the wheel only. `EnableMouseCapture` would wake the game at every movement too.
#[cfg(unix)]
#[allow(non_upper_case_globals)]
const ReportClicks: crossterm::style::Print<&str> =
    crossterm::style::Print("\x1b[?1000h\x1b[?1006h");
#[cfg(not(unix))]
use crossterm::event::EnableMouseCapture as ReportClicks;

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
