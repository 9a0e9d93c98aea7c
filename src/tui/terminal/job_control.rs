//! What signals do to the full screen: exiting, suspending and coming back to the foreground.
//!
//! The *whole job* is the game together with any script that launched the game.

use std::io;
use std::time::{Duration, Instant};

use super::inbox::Inbox;
use super::input::{Message, Reader};
use crate::session::Services;
use crate::signals::{self, Signal};
use crate::tui::terminal::{self, Terminal};

/// Enough time for a signal to reach the inbox, which is the event loop's queue of messages.
const EXIT_SIGNAL_WAIT: Duration = Duration::from_millis(200);

/// Does what `signal` asks. Returns the status to exit with, if the game must end.
pub fn handle_signal(
    signal: Signal,
    services: &Services,
    inbox: &Inbox,
    input_reader: &Reader,
    terminal: &mut Terminal,
) -> io::Result<Option<u8>> {
    match signal {
        Signal::Exit(status) => return Ok(Some(status)),
        Signal::Resized => return Ok(None),
        Signal::Suspend { whole_job } => {
            if !signals::should_suspend(whole_job) {
                return Ok(None);
            }
            // If the mouse button went up during the suspension, the shell would get stray characters.
            input_reader.wait_for_mouse_release();
            services.wait_for_saves();
            terminal::leave_full_screen();
            // Check again, because a SIGCONT during those waits cancels the suspension.
            if signals::should_suspend(whole_job) {
                signals::suspend(whole_job)?;
            }
        }
        Signal::Repaint => {}
    }
    // After a suspension or a request to repaint, the game takes the terminal over again.
    let exit_status = wait_for_the_foreground(inbox)?;
    if exit_status.is_none() {
        terminal::reenter_full_screen(terminal)?;
    }
    Ok(exit_status)
}

/// Returns `None` once the game is in the foreground, or an exit status if a signal ends the game.
///
/// A background job isn't allowed to use the terminal, so the game suspends itself until then.
fn wait_for_the_foreground(inbox: &Inbox) -> io::Result<Option<u8>> {
    while !signals::is_in_foreground() {
        terminal::leave_full_screen();
        // The shell's `kill` wakes a suspended job in order to end it, so an exit signal may be coming.
        if let Some(exit_status) = wait_briefly_for_exit_signal(inbox) {
            return Ok(Some(exit_status));
        }
        if !signals::is_in_foreground() {
            // If only this process stopped, the shell would think that the job still runs.
            let whole_job = true;
            signals::suspend(whole_job)?;
        }
    }
    Ok(None)
}

/// Returns the signal's exit status. Any other message that comes during the wait is dropped.
fn wait_briefly_for_exit_signal(inbox: &Inbox) -> Option<u8> {
    let deadline = Instant::now() + EXIT_SIGNAL_WAIT;
    while let Some(time_left) = deadline.checked_duration_since(Instant::now()) {
        for message in inbox.wait(Some(time_left)) {
            if let Message::Signal(Signal::Exit(exit_status)) = message {
                return Some(exit_status);
            }
        }
    }
    None
}
