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
    /// The program must exit, with this status.
    Stop(u8),
    /// The program must give way to the shell. Ctrl-Z suspends the whole job, and a SIGTSTP only
    /// this process.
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
