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
/// How long the mouse button stays down in a slow click.
const SLOW_CLICK_DURATION: Duration = Duration::from_millis(1500);
/// The time to reach a terminal that is 500 ms away, and to hear back from it.
const SLOW_ROUND_TRIP: Duration = Duration::from_millis(1100);

/// The stages that the input goes through: bytes become events, and events become messages.
struct Pipeline {
    decoder: Decoder,
    event_filter: EventFilter,
    send: Box<dyn Fn(Message) + Send>,
}

impl Pipeline {
    fn send_event(&mut self, event: Event, now: Instant) {
        if let Some(message) = self.event_filter.message_for(event, now) {
            (self.send)(message);
        }
    }
}

/// A handle on the threads that read the terminal.
#[derive(Clone)]
pub struct Reader {
    pipeline: Arc<Mutex<Pipeline>>,
}

impl Reader {
    /// Drops the whole lines that are waiting, which were typed for the shell. Call this before
    /// entering raw mode.
    pub fn discard_waiting_input() {
        let stdin = io::stdin();
        let is_line_buffered =
            tcgetattr(&stdin).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ICANON));
        if !is_line_buffered || !signals::is_in_foreground() {
            return;
        }
        while ioctl_fionread(&stdin).is_ok_and(|waiting_bytes| waiting_bytes > 0) {
            if rustix::io::read(&stdin, &mut [0; BUFFER_BYTES]).is_err() {
                break;
            }
        }
    }

    /// Starts two threads. The first reports an ESC byte as the Esc key if no other byte follows in
    /// time. The second sleeps until there is input.
    pub fn start(send: impl Fn(Message) + Send + 'static) -> Self {
        let pipeline = Pipeline {
            decoder: Decoder::new(Instant::now()),
            event_filter: EventFilter::default(),
            send: Box::new(send),
        };
        let reader = Self { pipeline: Arc::new(Mutex::new(pipeline)) };
        let (deadline_sender, deadline_receiver) = mpsc::channel();

        let timer_handle = reader.clone();
        thread::spawn(move || timer_handle.send_timed_out_escapes(deadline_receiver));
        let input_handle = reader.clone();
        thread::spawn(move || input_handle.read_until_closed(deadline_sender));
        reader
    }

    /// If a click ended the game, waits for the mouse button to go up. Otherwise the terminal would
    /// report the release to the shell, as stray characters.
    pub fn wait_for_mouse_release(&self) {
        self.wait_while_button_is_down(SLOW_CLICK_DURATION);
        if self.is_button_down() && terminal::stop_mouse_reports().is_ok() {
            // Now only a report that is already on its way can still come.
            self.wait_while_button_is_down(SLOW_ROUND_TRIP);
        }
    }

    fn read_until_closed(&self, escape_deadlines: Sender<Instant>) {
        let mut buffer = [0; BUFFER_BYTES];
        while let Some(bytes) = read_stdin(&mut buffer) {
            let mut pipeline = self.lock_pipeline();
            let now = Instant::now();
            for event in pipeline.decoder.decode(bytes, now) {
                pipeline.send_event(event, now);
            }
            if let Some(deadline) = pipeline.decoder.escape_deadline() {
                let _ = escape_deadlines.send(deadline);
            }
        }
        // A terminal can close without sending a SIGHUP.
        let pipeline = self.lock_pipeline();
        (pipeline.send)(Message::Signal(Signal::Exit(signals::HUNG_UP_STATUS)));
    }

    /// Sends the Esc key for each ESC that nothing has followed by its deadline.
    fn send_timed_out_escapes(&self, deadlines: Receiver<Instant>) {
        for deadline in deadlines {
            thread::sleep(deadline.saturating_duration_since(Instant::now()));
            let mut pipeline = self.lock_pipeline();
            let now = Instant::now();
            if let Some(event) = pipeline.decoder.take_timed_out_escape(now) {
                pipeline.send_event(event, now);
            }
        }
    }

    fn wait_while_button_is_down(&self, timeout: Duration) {
        let start = Instant::now();
        while self.is_button_down() && start.elapsed() < timeout {
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn is_button_down(&self) -> bool {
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
        // We wait in `select`. In the background, `read` would suspend the game before it could obey
        // a `kill`. On macOS, `poll` doesn't work with every terminal.
        let mut watched = FdSet::new();
        watched.insert(stdin.as_fd());
        if select(None, &mut watched, None, None, None) == Err(nix::Error::EINTR) {
            continue;
        }
        match rustix::io::read(&stdin, &mut *buffer) {
            Err(Errno::INTR | Errno::AGAIN) => {}
            Ok(0) | Err(_) => return None,
            Ok(count) => return Some(&buffer[..count]),
        }
    }
}
