//! A Windows console's events, as the signals that they stand for. There is no job control.

use std::task::Poll;
use std::{future, io, thread};

use tokio::runtime::{Builder, Runtime};
use tokio::signal::windows::{self, CtrlBreak, CtrlC, CtrlClose};

use super::{HUNG_UP, INTERRUPTED, QUIT, Signal};

/// Runs `finish` and exits when an event asks to stop. It suits front ends with no terminal to restore.
pub fn exit_on_signals(finish: impl FnOnce() + Send + 'static) -> io::Result<impl Fn() -> u8> {
    let mut caught = Caught::new()?;
    thread::spawn(move || {
        let status = caught.next_status();
        finish();
        std::process::exit(status.into());
    });
    Ok(|| 0)
}

/// The console's events. Once this exists, they queue up here instead of ending the process.
///
/// Windows ends a program as soon as its handler for a closed window returns. Tokio's doesn't
/// return, which leaves a few seconds to save.
pub struct Caught {
    runtime: Runtime,
    closed: CtrlClose,
    interrupted: CtrlC,
    broken: CtrlBreak,
}

impl Caught {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            runtime: Builder::new_current_thread().build()?,
            closed: windows::ctrl_close()?,
            interrupted: windows::ctrl_c()?,
            broken: windows::ctrl_break()?,
        })
    }

    /// Tells `report` of each event, from a thread that sleeps until then.
    pub fn watch(mut self, report: impl Fn(Signal) + Send + 'static) {
        thread::spawn(move || {
            loop {
                report(Signal::Stop(self.next_status()));
            }
        });
    }

    fn next_status(&mut self) -> u8 {
        self.runtime.block_on(future::poll_fn(|context| {
            let events = [
                self.closed.poll_recv(context).map(|_| HUNG_UP),
                self.interrupted.poll_recv(context).map(|_| INTERRUPTED),
                self.broken.poll_recv(context).map(|_| QUIT),
            ];
            events.into_iter().find(Poll::is_ready).unwrap_or(Poll::Pending)
        }))
    }
}

pub fn should_suspend(_whole_job: bool) -> bool {
    false
}

pub fn suspend(_whole_job: bool) -> io::Result<()> {
    Ok(())
}

/// Whether `error` is that of a console that has closed.
pub fn is_hang_up(error: &io::Error) -> bool {
    const PIPE_NOT_CONNECTED: i32 = 233;
    error.raw_os_error() == Some(PIPE_NOT_CONNECTED)
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn even_in_the_background(set_modes: impl FnOnce()) {
    set_modes();
}

pub fn survive_file_size_limits() -> io::Result<()> {
    Ok(())
}
