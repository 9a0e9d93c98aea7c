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
use crate::tui::inbox::Message;
use crate::tui::terminal;

/// The longest wait for a terminal's answer, on the way out.
const ROUND_TRIP: Duration = Duration::from_millis(300);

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

    /// Takes in the releases still on their way over a slow link, or the shell would get them.
    pub fn drain(&self) {
        let identifications = || self.filter().decoder.identifications;
        let (before, asked) = (identifications(), Instant::now());
        let reports_releases = self.filter().decoder.reports_releases;
        if reports_releases && terminal::end_releases_and_ask_identity().is_ok() {
            while identifications() == before && asked.elapsed() < ROUND_TRIP {
                thread::sleep(Duration::from_millis(1));
            }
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
