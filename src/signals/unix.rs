//! Signals on Unix.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::{HUNG_UP, Signal};

const STOPS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// For the front ends that leave the terminal as it is: on a signal, runs `finish` and exits.
///
/// The program may get to its own end first, as when its input is closed along with the signal.
/// What this returns gives the status to exit with then.
pub fn exit_on_signals(finish: impl FnOnce() + Send + 'static) -> io::Result<impl Fn() -> u8> {
    let status = Arc::new(AtomicUsize::new(0));
    for signal in STOPS {
        signal_hook::flag::register_usize(signal, Arc::clone(&status), 128 + signal as usize)?;
    }
    let mut signals = Signals::new(STOPS)?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            finish();
            std::process::exit(128 + signal);
        }
    });
    Ok(move || status.load(Ordering::SeqCst) as u8)
}

/// From its creation on, signals wait here instead of ending the process.
pub struct Caught(Signals);

impl Caught {
    pub fn new() -> io::Result<Self> {
        Signals::new(STOPS.into_iter().chain([SIGCONT])).map(Self)
    }

    /// Tells `report` of signals, and of the terminal closing, from threads that sleep until then.
    pub fn watch(mut self, report: impl Fn(Signal) + Clone + Send + 'static) {
        let report_signal = report.clone();
        thread::spawn(move || {
            for signal in self.0.forever() {
                report_signal(match signal {
                    SIGCONT => Signal::Continue,
                    stop => Signal::Stop(128 + stop as u8),
                });
            }
        });
        // A terminal can close without a SIGHUP, and crossterm then spins without returning.
        thread::spawn(move || {
            let stdin = io::stdin();
            let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
            while poll(&mut watched, None) == Err(Errno::INTR) {}
            if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                report(Signal::Stop(HUNG_UP));
            }
        });
    }
}

/// Stops the whole job as Ctrl-Z would. Stopping this process alone hangs under a wrapper script.
pub fn suspend() -> io::Result<()> {
    Ok(process::kill_current_process_group(process::Signal::TSTP)?)
}

/// Whether `error` is the EIO of a terminal that has closed.
pub fn is_hang_up(error: &io::Error) -> bool {
    Errno::from_io_error(error) == Some(Errno::IO)
}

pub fn is_in_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == process::getpgrp())
}

/// With a handler, a write past `ulimit -f` fails like one to a full disk, instead of killing.
pub fn survive_file_size_limits() -> io::Result<()> {
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}
