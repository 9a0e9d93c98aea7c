//! Signals, on the platforms that have them.

#[cfg(not(unix))]
pub use fallback::*;
#[cfg(unix)]
pub use unix::*;

/// What the system asks of a full-screen program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Signal {
    /// With the status to exit with.
    Stop(u8),
    Continue,
}

/// The statuses of a closed terminal, Ctrl-C and Ctrl-\: 128 + the signal that each stands for.
pub const HUNG_UP: u8 = 129;
pub const INTERRUPTED: u8 = 130;
pub const QUIT: u8 = 131;

#[cfg(unix)]
mod unix {
    use std::sync::Arc;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::flag;
    use signal_hook::iterator::Signals;

    use super::{HUNG_UP, Signal};

    const STOPS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

    /// For the front ends that leave the terminal as it is: runs `finish`, then exits.
    pub fn exit_on_signals(finish: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new(STOPS)?;
        thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                finish();
                std::process::exit(128 + signal);
            }
        });
        Ok(())
    }

    /// Tells `report` of signals, and of the terminal closing, from threads that sleep until then.
    pub fn watch(report: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new(STOPS.into_iter().chain([SIGCONT]))?;
        let report_signal = report.clone();
        thread::spawn(move || {
            for signal in signals.forever() {
                report_signal(if signal == SIGCONT {
                    Signal::Continue
                } else {
                    Signal::Stop(128 + signal as u8)
                });
            }
        });
        // A terminal can close without a SIGHUP, and crossterm then spins without returning.
        thread::spawn(move || {
            let stdin = io::stdin();
            let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                report(Signal::Stop(HUNG_UP));
            }
        });
        Ok(())
    }

    /// Stops the whole job as Ctrl-Z would, wrapper scripts included, and returns after `fg`.
    pub fn suspend() -> io::Result<()> {
        Ok(rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?)
    }

    pub fn is_in_foreground() -> bool {
        let foreground = rustix::termios::tcgetpgrp(io::stdin()).ok();
        foreground.is_none_or(|group| group == rustix::process::getpgrp())
    }

    /// With a handler, a write past `ulimit -f` fails like one to a full disk, instead of killing.
    pub fn survive_file_size_limits() -> io::Result<()> {
        flag::register(SIGXFSZ, Arc::default()).map(drop)
    }
}

#[cfg(not(unix))]
mod fallback {
    use std::io;

    pub fn exit_on_signals(_finish: impl FnOnce()) -> io::Result<()> {
        Ok(())
    }

    pub fn is_in_foreground() -> bool {
        true
    }

    pub fn survive_file_size_limits() -> io::Result<()> {
        Ok(())
    }

    pub fn watch(_report: impl Fn(super::Signal)) -> io::Result<()> {
        Ok(())
    }

    pub fn suspend() -> io::Result<()> {
        Ok(())
    }
}
