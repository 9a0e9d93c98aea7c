//! Signals on Unix. The *whole job* is the game together with any script that launched the game.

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

const EXIT_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// Holds SIGTSTP (suspend) or SIGCONT (resume), whichever was received last.
static LAST_JOB_CONTROL_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// When a signal asks the program to exit, runs `before_exit` and then exits. The full screen
/// uses [`SignalQueue`] instead.
///
/// Returns a function that gives the signal's exit status, or 0 if no signal came. Call it before
/// returning from `main`, which may finish while `before_exit` is still running on another thread.
pub fn exit_on_signals(before_exit: impl FnOnce() + Send + 'static) -> io::Result<impl Fn() -> u8> {
    let status_or_zero = Arc::new(AtomicUsize::new(0));
    let exit_signals = without_ignored(&EXIT_SIGNALS);
    for &signal in &exit_signals {
        store_on_signal(signal, &status_or_zero, exit_status(signal).into())?;
    }
    let mut received = Signals::new(exit_signals)?;
    thread::spawn(move || {
        if let Some(signal) = received.forever().next() {
            before_exit();
            std::process::exit(exit_status(signal).into());
        }
    });
    Ok(move || status_or_zero.load(Ordering::SeqCst) as u8)
}

fn store_on_signal(signal: i32, destination: &Arc<AtomicUsize>, value: usize) -> io::Result<()> {
    signal_hook::flag::register_usize(signal, Arc::clone(destination), value)?;
    Ok(())
}

/// Returns the status by which a shell recognises an exit on `signal`.
fn exit_status(signal: i32) -> u8 {
    const SIGNAL_STATUS_BASE: u8 = 128;
    SIGNAL_STATUS_BASE + signal as u8
}

/// The signals that the full screen handles. Once the queue exists, those signals are queued
/// and no longer end the process.
pub struct SignalQueue {
    received: Signals,
}

impl SignalQueue {
    pub fn new() -> io::Result<Self> {
        let caught_even_if_ignored = [SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGWINCH];
        let mut signals = without_ignored(&[SIGHUP, SIGTSTP]);
        signals.extend(caught_even_if_ignored);
        for &signal in &signals {
            if signal == SIGTSTP || signal == SIGCONT {
                store_on_signal(signal, &LAST_JOB_CONTROL_SIGNAL, signal as usize)?;
            }
        }
        Ok(Self { received: Signals::new(signals)? })
    }

    /// Calls `on_signal` for each signal, from a thread that sleeps until one comes.
    pub fn watch(mut self, on_signal: impl Fn(Signal) + Send + 'static) {
        thread::spawn(move || {
            for signal in self.received.forever() {
                on_signal(match signal {
                    SIGCONT => Signal::Repaint,
                    SIGTSTP => Signal::Suspend { whole_job: false },
                    SIGWINCH => Signal::Resized,
                    exit_signal => Signal::Exit(exit_status(exit_signal)),
                });
            }
        });
    }
}

/// Leaves out the signals that were set to be ignored at launch, as by `nohup` or a script's `&`.
fn without_ignored(signals: &[i32]) -> Vec<i32> {
    let ignored_mask = read_ignored_signal_mask();
    signals.iter().copied().filter(|&signal| !is_ignored(signal, ignored_mask)).collect()
}

/// Returns `None` on a system without `/proc`.
fn read_ignored_signal_mask() -> Option<u128> {
    let process_status = std::fs::read_to_string("/proc/self/status").ok()?;
    let hex_digits = process_status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(hex_digits.trim(), 16).ok()
}

fn signal_bit(signal: i32) -> u128 {
    1 << (signal - 1)
}

fn is_ignored(signal: i32, ignored_mask: Option<u128>) -> bool {
    match ignored_mask {
        Some(mask) => mask & signal_bit(signal) != 0,
        // Without `/proc`, only `unsafe` code could find out, so this is a guess. Redirected output
        // suggests that `nohup` launched the game, and `nohup` ignores SIGHUP.
        None => signal == SIGHUP && !io::stdout().is_terminal(),
    }
}

/// The game should suspend only if something will be able to resume it.
pub fn should_suspend(whole_job: bool) -> bool {
    if whole_job {
        // A shell that could resume this job would lead the session, in a process group of its own.
        let is_in_session_leaders_group = process::getsid(None) == Ok(process::getpgrp());
        !is_in_session_leaders_group
    } else {
        // If SIGCONT has already followed the SIGTSTP, no second one will come to resume the game.
        LAST_JOB_CONTROL_SIGNAL.load(Ordering::SeqCst) == SIGTSTP as usize
    }
}

/// Stops the process until it is continued. If a script launched the game, the shell gets its
/// prompt back only when the whole job stops, script included.
pub fn suspend(whole_job: bool) -> io::Result<()> {
    // The usual SIGTSTP would be caught by `SignalQueue`, so SIGSTOP is sent instead.
    let sigstop = process::Signal::STOP;
    if whole_job {
        process::kill_current_process_group(sigstop)?;
    } else {
        signal_hook::low_level::raise(sigstop.as_raw())?;
    }
    Ok(())
}

/// Runs `set_modes` with SIGTTOU blocked. Otherwise, setting the terminal's modes from the
/// background would raise SIGTTOU, which stops the job.
pub fn run_even_in_background(set_modes: impl FnOnce()) {
    let sigttou = SigSet::from(nix::sys::signal::SIGTTOU);
    let _ = sigttou.thread_block();
    set_modes();
    let _ = sigttou.thread_unblock();
}

/// Whether `error` means that the terminal has closed. Linux reports EIO, and macOS ENXIO.
pub fn is_hang_up(error: &io::Error) -> bool {
    matches!(Errno::from_io_error(error), Some(Errno::IO | Errno::NXIO))
}

/// Whether this job has the terminal. Returns `true` if the input is not a terminal.
pub fn is_in_foreground() -> bool {
    match rustix::termios::tcgetpgrp(io::stdin()) {
        Ok(foreground_group) => foreground_group == process::getpgrp(),
        Err(_) => true,
    }
}

/// Catches SIGXFSZ, so that a write past `ulimit -f` fails instead of killing the process.
pub fn survive_file_size_limits() -> io::Result<()> {
    let flag_that_nobody_reads = Arc::default();
    signal_hook::flag::register(SIGXFSZ, flag_that_nobody_reads).map(|_handler_id| ())
}
