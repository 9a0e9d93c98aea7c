//! Signals and job control, on the platforms that have them.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "fallback.rs")]
mod platform;

pub use platform::{
    Caught, exit_on_signals, is_hang_up, is_in_foreground, survive_file_size_limits, suspend,
};

/// What the system asks of a full-screen program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// With the status to exit with.
    Stop(u8),
    Continue,
}

// The statuses of a closed terminal, Ctrl-C and Ctrl-\: 128 + the signal that each stands for.
pub const HUNG_UP: u8 = 129;
pub const INTERRUPTED: u8 = 130;
pub const QUIT: u8 = 131;
