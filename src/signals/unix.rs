//! Signals on Unix.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;

use nix::sys::signal::SigSet;
use rustix::io::Errno;
use rustix::process;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::Signal;

const STOPS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// Which of SIGTSTP and SIGCONT came last.
static JOB_CONTROL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Runs `finish` and exits when a signal asks to stop. It suits front ends with no terminal to restore.
///
/// The program may get to its own end first, as when its input is closed along with the signal.
/// The returned function gives the status to exit with then.
pub fn exit_on_signals(finish: impl FnOnce() + Send + 'static) -> io::Result<impl Fn() -> u8> {
    let status = Arc::new(AtomicUsize::new(0));
    let stops = unless_ignored(&STOPS);
    for &signal in &stops {
        signal_hook::flag::register_usize(signal, Arc::clone(&status), 128 + signal as usize)?;
    }
    let mut signals = Signals::new(stops)?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            finish();
            std::process::exit(128 + signal);
        }
    });
    Ok(move || status.load(Ordering::SeqCst) as u8)
}

/// The signals that the full screen handles. Once this exists, they queue up here instead of ending
/// the process.
pub struct Caught(Signals);

impl Caught {
    pub fn new() -> io::Result<Self> {
        let mut signals = unless_ignored(&[SIGHUP, SIGTSTP]);
        // Catch these even if they were ignored at launch: the full screen has a terminal to restore.
        signals.extend([SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGWINCH]);
        for &signal in signals.iter().filter(|&&it| it == SIGTSTP || it == SIGCONT) {
            signal_hook::flag::register_usize(signal, Arc::clone(&JOB_CONTROL), signal as usize)?;
        }
        Signals::new(signals).map(Self)
    }

    /// Tells `report` of each signal, from a thread that sleeps until then.
    pub fn watch(mut self, report: impl Fn(Signal) + Send + 'static) {
        thread::spawn(move || {
            for signal in self.0.forever() {
                report(match signal {
                    SIGCONT => Signal::Repaint,
                    SIGTSTP => Signal::Suspend { whole_job: false },
                    SIGWINCH => Signal::Resized,
                    stop => Signal::Stop(128 + stop as u8),
                });
            }
        });
    }
}

/// Leaves out the signals that `nohup`, or a script's `&`, has told the program to ignore.
fn unless_ignored(signals: &[i32]) -> Vec<i32> {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let is_ignored = |signal: i32| match mask.map(|it| u128::from_str_radix(it.trim(), 16)) {
        Some(Ok(mask)) => mask >> (signal - 1) & 1 == 1,
        // Without `/proc`, asking would take `unsafe`. Guess instead: `nohup` redirects the output.
        _ => signal == SIGHUP && !io::stdout().is_terminal(),
    };
    signals.iter().copied().filter(|&signal| !is_ignored(signal)).collect()
}

/// Whether something could resume the game if it were suspended. Nothing can if the job leads its
/// session, since it then has no shell, or if the SIGCONT for this SIGTSTP has already come.
pub fn should_suspend(whole_job: bool) -> bool {
    if whole_job {
        process::getsid(None) != Ok(process::getpgrp())
    } else {
        JOB_CONTROL.load(Ordering::SeqCst) == SIGTSTP as usize
    }
}

/// Stops the process until it is continued. Under a wrapper script, the shell only notices if the whole job stops.
pub fn suspend(whole_job: bool) -> io::Result<()> {
    // Send SIGSTOP, because our own handler would catch a SIGTSTP.
    let stop = process::Signal::STOP;
    if whole_job {
        Ok(process::kill_current_process_group(stop)?)
    } else {
        Ok(signal_hook::low_level::raise(stop.as_raw())?)
    }
}

/// Runs `set_modes` with SIGTTOU blocked. That signal stops a job that sets the terminal's modes
/// after the shell has taken the terminal back.
pub fn even_in_the_background(set_modes: impl FnOnce()) {
    let stop = SigSet::from(nix::sys::signal::SIGTTOU);
    let _ = stop.thread_block();
    set_modes();
    let _ = stop.thread_unblock();
}

/// Whether `error` is that of a terminal that has closed: EIO, or ENXIO on macOS.
pub fn is_hang_up(error: &io::Error) -> bool {
    matches!(Errno::from_io_error(error), Some(Errno::IO | Errno::NXIO))
}

pub fn is_in_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == process::getpgrp())
}

/// Catches SIGXFSZ, so that a write past `ulimit -f` returns an error instead of killing the process.
pub fn survive_file_size_limits() -> io::Result<()> {
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}
