//! Reads a Unix terminal's bytes.

use std::os::fd::AsFd;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::Event;
use nix::sys::select::{FdSet, select};
use rustix::io::{Errno, ioctl_fionread};
use rustix::termios::{LocalModes, tcgetattr};

use super::decoder::Decoder;
use super::intent::Intent;
use crate::signals::{self, Signal};
use crate::tui::terminal;
use crate::tui::terminal::input::message::Message;

/// How long the way out waits for the button of a slow click to come up.
const SLOW_CLICK: Duration = Duration::from_millis(1500);
/// There and back, for a terminal that is 500 ms away.
const ROUND_TRIP: Duration = Duration::from_millis(1100);

struct Filter {
    decoder: Decoder,
    intent: Intent,
    send: Box<dyn Fn(Message) + Send>,
}

impl Filter {
    fn pass<E: IntoIterator<Item = Event>>(&mut self, decode: impl Fn(&mut Decoder, Instant) -> E) {
        let now = Instant::now();
        let events = decode(&mut self.decoder, now).into_iter();
        events.filter_map(|event| self.intent.message(&event, now)).for_each(&self.send);
    }
}

#[derive(Clone)]
pub struct Reader(Arc<Mutex<Filter>>);

impl Reader {
    /// Before raw mode, drops the whole lines that are waiting: they were typed for the shell.
    pub fn skip_typed_ahead() {
        let stdin = io::stdin();
        let is_by_line =
            tcgetattr(&stdin).is_ok_and(|it| it.local_modes.contains(LocalModes::ICANON));
        if is_by_line && signals::is_in_foreground() {
            while ioctl_fionread(&stdin).is_ok_and(|waiting| waiting > 0)
                && rustix::io::read(&stdin, &mut [0; 4096]).is_ok()
            {}
        }
    }

    /// Starts a thread that sleeps until there is input, and one that times a lone ESC.
    pub fn start(send: impl Fn(Message) + Send + 'static) -> Self {
        let (decoder, intent) = (Decoder::new(Instant::now()), Intent::default());
        let reader = Self(Arc::new(Mutex::new(Filter { decoder, intent, send: Box::new(send) })));
        let (timer, deadlines) = mpsc::channel::<Instant>();
        let (timing, reading) = (reader.clone(), reader.clone());
        thread::spawn(move || {
            for due in deadlines {
                thread::sleep(due.saturating_duration_since(Instant::now()));
                timing.filter().pass(Decoder::tick);
            }
        });
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Some(bytes) = read(&mut buffer) {
                let mut filter = reading.filter();
                filter.pass(|decoder, now| decoder.feed(bytes, now));
                if let Some(due) = filter.decoder.escape_due() {
                    let _ = timer.send(due);
                }
            }
            // A terminal can close without a SIGHUP.
            (reading.filter().send)(Message::Signal(Signal::Stop(signals::HUNG_UP)));
        });
        reader
    }

    /// Takes in the release of a click that ends the game, or the shell would get it. If the button
    /// stays down, the terminal is told not to report it, and only a report on its way can still come.
    pub fn drain(&self) {
        let is_released_within = |patience| {
            let start = Instant::now();
            while self.filter().intent.is_button_down && start.elapsed() < patience {
                thread::sleep(Duration::from_millis(1));
            }
            !self.filter().intent.is_button_down
        };
        if !is_released_within(SLOW_CLICK) && terminal::stop_mouse_reports().is_ok() {
            is_released_within(ROUND_TRIP);
        }
    }

    fn filter(&self) -> MutexGuard<'_, Filter> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// None once the terminal has closed.
fn read(buffer: &mut [u8]) -> Option<&[u8]> {
    let stdin = io::stdin();
    loop {
        // To sleep in `read` would stop a job in the background before it could obey a `kill`, and
        // macOS can't `poll` every terminal.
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
