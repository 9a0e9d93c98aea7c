//! What signals do to the full screen: stopping, suspending and coming back to the foreground.

use std::io;
use std::time::{Duration, Instant};

use super::inbox::Inbox;
use super::input::{Message, Reader};
use crate::session::Services;
use crate::signals::{self, Signal};
use crate::tui::terminal::{self, Terminal};

/// Time enough for a signal to get from its thread to the inbox.
const SIGNAL_DELAY: Duration = Duration::from_millis(200);

/// Returns the status to exit with, if the signal ends the game.
pub fn handle(
    signal: Signal,
    services: &Services,
    inbox: &Inbox,
    reader: &Reader,
    terminal: &mut Terminal,
) -> io::Result<Option<u8>> {
    match signal {
        Signal::Stop(status) => return Ok(Some(status)),
        Signal::Resized => return Ok(None),
        Signal::Suspend { whole_job } if !signals::should_suspend(whole_job) => return Ok(None),
        Signal::Suspend { whole_job } => {
            reader.drain();
            services.flush();
            terminal::leave();
            // Saving takes time, in which a SIGCONT may have come.
            if signals::should_suspend(whole_job) {
                signals::suspend(whole_job)?;
            }
        }
        Signal::Repaint => {}
    }
    let status = wait_for_the_foreground(inbox)?;
    if status.is_none() {
        terminal::repaint(terminal)?;
    }
    Ok(status)
}

/// Returns after `fg`, or with an exit status after `kill %1`. In the background the terminal isn't
/// ours to touch, so the job stops again: all of it, or the shell would think it still runs.
fn wait_for_the_foreground(inbox: &Inbox) -> io::Result<Option<u8>> {
    while !signals::is_in_foreground() {
        terminal::leave();
        let deadline = Instant::now() + SIGNAL_DELAY;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            for message in inbox.wait(Some(left)) {
                if let Message::Signal(Signal::Stop(status)) = message {
                    return Ok(Some(status));
                }
            }
        }
        if !signals::is_in_foreground() {
            signals::suspend(true)?;
        }
    }
    Ok(None)
}
