//! Turns a Windows console's events into the signals that they stand for.
//!
//! Windows has no job control and no limit on file sizes, so the functions for those do nothing.

use std::task::Poll;
use std::{future, io, thread};

use tokio::runtime::{Builder, Runtime};
use tokio::signal::windows::{self, CtrlBreak, CtrlC, CtrlClose};

use super::{HUNG_UP_STATUS, INTERRUPTED_STATUS, QUIT_STATUS, Signal};

/// When a console event asks the program to exit, runs `before_exit` and then exits. This is for
/// everything but the full screen, which must also restore the terminal.
///
/// The returned function gives the exit status if the main thread finishes first: always 0 here.
pub fn exit_on_signals(before_exit: impl FnOnce() + Send + 'static) -> io::Result<impl Fn() -> u8> {
    let mut events = SignalQueue::new()?;
    thread::spawn(move || {
        let status = events.wait_for_exit_status();
        before_exit();
        std::process::exit(status.into());
    });
    Ok(|| 0)
}

/// The console's events. Once the queue exists, they wait in it instead of ending the process.
///
/// Windows ends a program as soon as the handler of `CtrlClose` returns. Tokio's handler never
/// returns, so the game has a few seconds to save after its window is closed.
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
            let statuses = [
                self.ctrl_close.poll_recv(context).map(|_| HUNG_UP_STATUS),
                self.ctrl_c.poll_recv(context).map(|_| INTERRUPTED_STATUS),
                self.ctrl_break.poll_recv(context).map(|_| QUIT_STATUS),
            ];
            statuses.into_iter().find(Poll::is_ready).unwrap_or(Poll::Pending)
        }))
    }
}

pub fn should_suspend(_whole_job: bool) -> bool {
    false
}

pub fn suspend(_whole_job: bool) -> io::Result<()> {
    Ok(())
}

/// Whether `error` means that the console has closed.
pub fn is_hang_up(error: &io::Error) -> bool {
    const PIPE_NOT_CONNECTED: i32 = 233;
    error.raw_os_error() == Some(PIPE_NOT_CONNECTED)
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn run_even_in_background(set_modes: impl FnOnce()) {
    set_modes();
}

pub fn survive_file_size_limits() -> io::Result<()> {
    Ok(())
}
