//! Tells a held key from a new press, and a double click from two clicks.
//!
//! Most terminals report neither repeats nor releases, and timing is then all there is: a held key
//! comes once, then after a delay, then in a train.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use crate::tui::inbox::Input;

/// Even a slow keyboard repeats faster than this, and a player who reads the dice doesn't.
const PAUSE: Duration = Duration::from_millis(200);
/// The second click of a double click comes within this.
const DOUBLE_CLICK: Duration = Duration::from_millis(300);
/// The longest delay before a first repeat.
const DELAY: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Fresh,
    /// A second press or a first repeat: only what follows can tell them apart.
    Doubtful,
    /// Too soon after the same key, or typed before the screen that it would act on was drawn.
    Hasty,
    Held,
    /// Held from before the screen changed.
    Blocked,
}

#[derive(Default)]
pub struct Cadence {
    last: Option<(KeyCode, Instant, Press)>,
    changed: Option<Instant>,
    /// Whether the view has changed since the last fresh press.
    carried: bool,
    /// Whether the last key is being ignored.
    blocking: bool,
    /// Whether the last key is a doubtful one, waiting to see if a second repeat follows.
    deferred: bool,
    /// Where the last click was, when, and how many it made in a row.
    clicked: Option<(Position, Instant, u8)>,
}

impl Cadence {
    pub fn press(&mut self, key: KeyCode, at: Instant) -> Press {
        let again = self.last.filter(|&(last, ..)| last == key);
        let press = match again.map(|(_, then, press)| (press, at.saturating_duration_since(then)))
        {
            // A blocked key: its first repeat, then the rest of its train.
            Some((Press::Fresh, gap)) if self.blocking && gap < DELAY => Press::Blocked,
            Some((_, gap)) if self.blocking && gap < PAUSE => Press::Blocked,
            // A train after a delay is a held key for certain.
            Some((Press::Doubtful | Press::Held, gap)) if gap < PAUSE => self.held(),
            // A train without one may be a script, so it only counts as hasty.
            Some((_, gap)) if gap < PAUSE => Press::Hasty,
            _ if self.is_early(at) => Press::Hasty,
            Some((Press::Fresh, gap)) if gap < DELAY => Press::Doubtful,
            _ => Press::Fresh,
        };
        self.note(key, at, press)
    }

    /// The terminal says that the key is held. If it missed the press, that was for something else.
    pub fn repeat(&mut self, key: KeyCode, at: Instant) -> Press {
        let is_ours = self.is_last(key) && !self.blocking;
        self.note(key, at, if is_ours { self.held() } else { Press::Blocked })
    }

    /// The terminal says that the key is up, so its next press is beyond doubt.
    pub fn release(&mut self, key: KeyCode) {
        if self.is_last(key) {
            self.last = None;
        }
    }

    /// Whether a click is meant for what is under it: it is neither early, nor the second or third
    /// of a quick series on one spot.
    pub fn click(&mut self, position: Position, at: Instant) -> bool {
        let series = self.clicked.filter(|&(last, then, count)| {
            let is_near = last.x.abs_diff(position.x) <= 1 && last.y.abs_diff(position.y) <= 1;
            is_near && at.saturating_duration_since(then) < DOUBLE_CLICK && count < 3
        });
        self.clicked = Some((position, at, series.map_or(1, |(.., count)| count + 1)));
        series.is_none() && !self.is_early(at)
    }

    fn is_last(&self, key: KeyCode) -> bool {
        self.last.is_some_and(|(last, ..)| last == key)
    }

    fn held(&self) -> Press {
        if self.carried { Press::Blocked } else { Press::Held }
    }

    fn note(&mut self, key: KeyCode, at: Instant, press: Press) -> Press {
        self.carried &= press != Press::Fresh;
        self.blocking = press == Press::Blocked;
        (self.last, self.deferred) = (Some((key, at, press)), false);
        press
    }

    /// Sets the last press aside, for [`Cadence::take_deferred`] to return if it wasn't a repeat.
    pub fn defer(&mut self) {
        self.deferred = true;
    }

    /// When silence will have shown that the deferred key was pressed, and not held.
    pub fn deferred_until(&self) -> Option<Instant> {
        self.last.filter(|_| self.deferred).map(|(_, at, _)| at + PAUSE)
    }

    /// The deferred key, once it is known not to be held: by the time, or by `input` other than it.
    pub fn take_deferred(&mut self, input: &Input, now: Instant) -> Option<KeyCode> {
        let (until, (key, at, _)) = (self.deferred_until()?, self.last?);
        let was_pressed = match *input {
            Input::Key(next, arrived) => next != key || arrived >= until,
            Input::Repeat(next, _) => next != key,
            Input::Release(_) | Input::Click(..) | Input::Wheel(_) => true,
            Input::NotSaved(_) | Input::Wake => now >= until,
        };
        was_pressed.then(|| {
            (self.last, self.deferred) = (Some((key, at, Press::Fresh)), false);
            self.view_changed(now);
            key
        })
    }

    /// After a change that the player didn't ask for: ignores the last key until it has paused.
    pub fn block(&mut self) {
        self.blocking = true;
    }

    /// A new screen, or new dice, is about to be drawn.
    pub fn view_changed(&mut self, now: Instant) {
        (self.changed, self.carried) = (Some(now), true);
    }

    /// Whether input that arrived `at` that instant came before the last change could be seen.
    fn is_early(&self, at: Instant) -> bool {
        self.changed.is_some_and(|changed| at <= changed)
    }
}
