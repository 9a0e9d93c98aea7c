//! All that deals with the real terminal: its input, its colours, its clipboard and job control.
//!
//! This file takes the terminal over, and gives it back as it was found.

mod backend;
pub mod clipboard;
pub mod inbox;
pub mod input;
pub mod job_control;
pub mod palette;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::DisableMouseCapture;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use crate::signals;
use backend::FrameBackend;
use palette::Palette;

/// Whether the full screen's modes are set: raw input, the alternate screen, a hidden cursor, and
/// reports of the mouse.
static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// ratatui's terminal, on our backend.
pub type Terminal = ratatui::Terminal<FrameBackend>;

pub fn enter_full_screen(palette: Palette) -> io::Result<Terminal> {
    let mut terminal = Terminal::new(FrameBackend::new(palette))?;
    set_full_screen_modes(&mut terminal)?;
    Ok(terminal)
}

/// Starts the full screen again after the game has been suspended, and the shell has used the terminal.
pub fn reenter_full_screen(terminal: &mut Terminal) -> io::Result<()> {
    // The modes may still be set. They are undone first, so that all of them are set afresh.
    leave_full_screen();
    set_full_screen_modes(terminal)
}

fn set_full_screen_modes(terminal: &mut Terminal) -> io::Result<()> {
    // Clearing makes the next frame redraw everything. It also wipes the shell's text from a terminal
    // that has no alternate screen.
    terminal.clear()?;
    IS_FULL_SCREEN.store(true, Ordering::SeqCst);
    crossterm::terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, reports::ON)
}

/// Restores the terminal's modes, unless that is already done.
pub fn leave_full_screen() {
    let was_full_screen = IS_FULL_SCREEN.swap(false, Ordering::SeqCst);
    if was_full_screen {
        signals::run_even_in_background(restore_modes);
    }
}

/// Errors are ignored, since the terminal may be gone.
fn restore_modes() {
    let mut stdout = io::stdout();
    #[cfg(unix)]
    let _ = queue!(stdout, reports::OFF);
    let _ = execute!(stdout, DisableMouseCapture, SetAttribute(Attribute::Reset));
    // On a terminal with no alternate screen, the last frame would stay visible unless cleared.
    let _ = queue!(stdout, Clear(ClearType::All), MoveTo(0, 0));
    let _ = execute!(stdout, LeaveAlternateScreen, Show);
    let _ = crossterm::terminal::disable_raw_mode();
}

#[cfg(unix)]
pub fn stop_mouse_reports() -> io::Result<()> {
    execute!(io::stdout(), DisableMouseCapture)
}

/// The sequences that ask the terminal to report the mouse, the focus and pastes. A terminal ignores
/// any sequence that it doesn't support, so there is no need to check first.
#[cfg(unix)]
mod reports {
    use crossterm::style::Print;

    pub const ON: Print<&str> = Print(concat!(
        // Clicks and the wheel. crossterm's `EnableMouseCapture` would also report every movement.
        "\x1b[?1000h\x1b[?1006h",
        // Focus, and where a paste starts and ends.
        "\x1b[?1004h\x1b[?2004h",
    ));
    /// Turns off the reports of pastes and the focus. `DisableMouseCapture` turns off the mouse.
    pub const OFF: Print<&str> = Print("\x1b[?2004l\x1b[?1004l");
}

#[cfg(windows)]
mod reports {
    pub use crossterm::event::EnableMouseCapture as ON;
}
