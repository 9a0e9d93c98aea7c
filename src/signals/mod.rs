//! Signals and job control: the system's requests to exit, to suspend or to draw again.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

pub use platform::{
    SignalQueue, exit_on_signals, is_hang_up, is_in_foreground, run_even_in_background,
    should_suspend, survive_file_size_limits, suspend,
};

/// A request to the full-screen interface. It comes from a signal, or from a key such as Ctrl-C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The program must exit, with this status.
    Exit(u8),
    /// The program must pause, and hand the terminal back to the shell.
    Suspend {
        /// Whether to pause the shell's whole job, including any script that launched Joute.
        /// Ctrl-Z does so. A SIGTSTP sent to this process pauses only Joute.
        whole_job: bool,
    },
    /// The screen must be drawn afresh, because another program may have used the terminal.
    Repaint,
    Resized,
}

// By the shell's convention, each exit status below is 128 plus the number of a signal.

/// The exit status after the terminal has closed (SIGHUP).
pub const HUNG_UP_STATUS: u8 = 129;
/// The exit status after Ctrl-C (SIGINT).
pub const INTERRUPTED_STATUS: u8 = 130;
/// The exit status after `Ctrl-\` (SIGQUIT).
pub const QUIT_STATUS: u8 = 131;
