//! Reads a Unix terminal's bytes, on a thread of its own.

use std::os::fd::AsFd;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::Event;
use nix::sys::select::{FdSet, select};
use rustix::io::{Errno, ioctl_fionread};
use rustix::termios::{LocalModes, tcgetattr};

use super::decoder::Decoder;
use super::event_filter::EventFilter;
use super::message::Message;
use crate::signals::{self, Signal};
use crate::tui::terminal;

const BUFFER_BYTES: usize = 4096;
/// How long the game waits, on exit, for the player to release the mouse button.
const MOUSE_RELEASE_TIMEOUT: Duration = Duration::from_millis(1500);
/// How long a request to the terminal may take to have its effect, over a slow network link.
const SLOW_ROUND_TRIP: Duration = Duration::from_millis(1100);

/// The stages that the input goes through. Bytes become terminal events, and the events that matter
/// are sent to the event loop as messages.
struct Pipeline {
    decoder: Decoder,
    event_filter: EventFilter,
    send_message: Box<dyn Fn(Message) + Send>,
}

impl Pipeline {
    fn filter_and_send(&mut self, event: Event, now: Instant) {
        if let Some(message) = self.event_filter.message_for(event, now) {
            (self.send_message)(message);
        }
    }
}

/// A handle on the threads that read the terminal.
#[derive(Clone)]
pub struct Reader {
    pipeline: Arc<Mutex<Pipeline>>,
}

impl Reader {
    /// Drops any complete lines that were typed before the game started, since they were meant for
    /// the shell. Call this before entering raw mode.
    pub fn discard_waiting_input() {
        let stdin = io::stdin();
        let is_line_buffered =
            tcgetattr(&stdin).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ICANON));
        if !is_line_buffered || !signals::is_in_foreground() {
            return;
        }
        let has_waiting_input = || ioctl_fionread(&stdin).is_ok_and(|byte_count| byte_count > 0);
        while has_waiting_input() {
            if rustix::io::read(&stdin, &mut [0; BUFFER_BYTES]).is_err() {
                break;
            }
        }
    }

    /// Starts a thread that reads the input, and a timer thread. The timer is needed because an ESC
    /// byte means the Esc key only if no other byte follows soon.
    pub fn start(send_message: impl Fn(Message) + Send + 'static) -> Self {
        let pipeline = Pipeline {
            decoder: Decoder::new(Instant::now()),
            event_filter: EventFilter::default(),
            send_message: Box::new(send_message),
        };
        let reader = Self { pipeline: Arc::new(Mutex::new(pipeline)) };
        let (deadline_sender, deadline_receiver) = mpsc::channel();

        let reader_for_timer = reader.clone();
        thread::spawn(move || reader_for_timer.send_timed_out_escapes(deadline_receiver));
        let reader_for_input = reader.clone();
        thread::spawn(move || reader_for_input.read_until_closed(deadline_sender));
        reader
    }

    /// If a click ended the game, waits for the mouse button to go up. Otherwise the terminal would
    /// report the release to the shell, as stray characters.
    pub fn wait_for_mouse_release(&self) {
        self.wait_while_mouse_button_is_down(MOUSE_RELEASE_TIMEOUT);
        if self.is_mouse_button_down() && terminal::stop_mouse_reports().is_ok() {
            // The terminal may still report the release before our request to stop arrives.
            self.wait_while_mouse_button_is_down(SLOW_ROUND_TRIP);
        }
    }

    fn read_until_closed(&self, escape_deadlines: Sender<Instant>) {
        let mut buffer = [0; BUFFER_BYTES];
        while let Some(bytes) = read_stdin(&mut buffer) {
            let mut pipeline = self.lock_pipeline();
            let now = Instant::now();
            for event in pipeline.decoder.decode(bytes, now) {
                pipeline.filter_and_send(event, now);
            }
            if let Some(deadline) = pipeline.decoder.escape_deadline() {
                let _ = escape_deadlines.send(deadline);
            }
        }
        // The terminal has closed. A SIGHUP doesn't always follow, so ask for the exit here.
        let pipeline = self.lock_pipeline();
        (pipeline.send_message)(Message::Signal(Signal::Exit(signals::HUNG_UP_STATUS)));
    }

    /// Sleeps until each deadline, and then sends the Esc key if no byte has come since the ESC.
    fn send_timed_out_escapes(&self, deadlines: Receiver<Instant>) {
        for deadline in deadlines {
            thread::sleep(deadline.saturating_duration_since(Instant::now()));
            let mut pipeline = self.lock_pipeline();
            let now = Instant::now();
            if let Some(event) = pipeline.decoder.take_timed_out_escape(now) {
                pipeline.filter_and_send(event, now);
            }
        }
    }

    fn wait_while_mouse_button_is_down(&self, timeout: Duration) {
        let start = Instant::now();
        while self.is_mouse_button_down() && start.elapsed() < timeout {
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn is_mouse_button_down(&self) -> bool {
        self.lock_pipeline().event_filter.is_button_down
    }

    fn lock_pipeline(&self) -> MutexGuard<'_, Pipeline> {
        self.pipeline.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Waits for input, and returns it. Returns `None` once the terminal has closed.
fn read_stdin(buffer: &mut [u8]) -> Option<&[u8]> {
    let stdin = io::stdin();
    loop {
        // Waiting in `read` would get the game suspended whenever it runs in the background, and a
        // suspended game can't obey a `kill`. So wait in `select` instead. `poll` is no use here,
        // because it fails with some terminals on macOS.
        let mut fds_to_read = FdSet::new();
        fds_to_read.insert(stdin.as_fd());
        let wait_result = select(None, &mut fds_to_read, None, None, None);
        if wait_result == Err(nix::Error::EINTR) {
            continue;
        }
        match rustix::io::read(&stdin, &mut *buffer) {
            Err(Errno::INTR | Errno::AGAIN) => {}
            Ok(0) | Err(_) => return None,
            Ok(count) => return Some(&buffer[..count]),
        }
    }
}
