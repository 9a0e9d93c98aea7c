//! What the system asks of the program: to stop, to give way to the shell, to draw again.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

pub use platform::{
    Caught, even_in_the_background, exit_on_signals, is_hang_up, is_in_foreground, should_suspend,
    survive_file_size_limits, suspend,
};

/// What is asked of a full-screen program, by a signal or by the key that stands for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// With the status to exit with.
    Stop(u8),
    /// Ctrl-Z is for the whole job, and a SIGTSTP for this process alone.
    Suspend {
        whole_job: bool,
    },
    /// Something else may have drawn on the terminal, or changed its modes.
    Repaint,
    Resized,
}

// The statuses of a closed terminal, Ctrl-C and Ctrl-\: 128 + the signal that each stands for.
pub const HUNG_UP: u8 = 129;
pub const INTERRUPTED: u8 = 130;
pub const QUIT: u8 = 131;
