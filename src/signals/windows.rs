//! The Windows twin of `unix.rs`. It turns console events, such as Ctrl+C, into Unix-style signals.

use std::task::Poll;
use std::{future, io, thread};

use tokio::runtime::{Builder, Runtime};
use tokio::signal::windows::{self, CtrlBreak, CtrlC, CtrlClose};

use super::{HUNG_UP_STATUS, INTERRUPTED_STATUS, QUIT_STATUS, Signal};

/// When a console event asks the program to exit, runs `before_exit` and then exits. The full
/// screen must also restore the terminal, so it calls [`SignalQueue::watch`] instead.
///
/// Returns a function that gives the exit status to use if the main thread finishes first. On
/// Windows, that status is always 0.
pub fn exit_on_signals(before_exit: impl FnOnce() + Send + 'static) -> io::Result<impl Fn() -> u8> {
    let mut queue = SignalQueue::new()?;
    thread::spawn(move || {
        let status = queue.wait_for_exit_status();
        before_exit();
        std::process::exit(status.into());
    });
    let status_if_main_thread_finishes = || 0;
    Ok(status_if_main_thread_finishes)
}

/// Catches the console's events, which would otherwise end the process at once.
///
/// `CtrlClose` means that the window was closed. Windows then waits a few seconds for the event's
/// handler to return. Tokio's handler never returns, so Joute gets the whole wait to save the game.
pub struct SignalQueue {
    runtime: Runtime,
    ctrl_close: CtrlClose,
    ctrl_c: CtrlC,
    ctrl_break: CtrlBreak,
}

impl SignalQueue {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            runtime: Builder::new_current_thread().build()?,
            ctrl_close: windows::ctrl_close()?,
            ctrl_c: windows::ctrl_c()?,
            ctrl_break: windows::ctrl_break()?,
        })
    }

    /// Calls `on_signal` for each event, from a thread that sleeps until one comes.
    pub fn watch(mut self, on_signal: impl Fn(Signal) + Send + 'static) {
        thread::spawn(move || {
            loop {
                on_signal(Signal::Exit(self.wait_for_exit_status()));
            }
        });
    }

    fn wait_for_exit_status(&mut self) -> u8 {
        self.runtime.block_on(future::poll_fn(|context| {
            let polled_statuses = [
                self.ctrl_close.poll_recv(context).map(|_| HUNG_UP_STATUS),
                self.ctrl_c.poll_recv(context).map(|_| INTERRUPTED_STATUS),
                self.ctrl_break.poll_recv(context).map(|_| QUIT_STATUS),
            ];
            polled_statuses.into_iter().find(Poll::is_ready).unwrap_or(Poll::Pending)
        }))
    }
}

/// Whether `error` means that the console has closed.
pub fn is_hang_up(error: &io::Error) -> bool {
    const PIPE_NOT_CONNECTED: i32 = 233;
    error.raw_os_error() == Some(PIPE_NOT_CONNECTED)
}

// The next four functions are stubs, because Windows can't suspend a job or send it to the background.

pub fn should_suspend(_whole_job: bool) -> bool {
    false
}

pub fn suspend(_whole_job: bool) -> io::Result<()> {
    Ok(())
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn run_even_in_background(set_terminal_modes: impl FnOnce()) {
    set_terminal_modes();
}

/// Does nothing, because Windows has no `ulimit` on file sizes.
pub fn survive_file_size_limits() -> io::Result<()> {
    Ok(())
}
