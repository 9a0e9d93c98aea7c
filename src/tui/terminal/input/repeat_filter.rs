//! Tells a held key from a new press, and a double click from two clicks.
//!
//! Only Windows reports repeats and releases. Elsewhere timing is all there is: a held key comes
//! once, then again after a delay, and then in a train that is quicker than any finger.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::message::Input;
use crate::tui::keys::is_arrow;

/// The slowest keyboards repeat every 92 ms, and eight presses a second are 125 ms apart.
const TRAIN: Duration = Duration::from_millis(108);
/// No keyboard starts to repeat this soon after a press.
const SHORTEST_DELAY: Duration = Duration::from_millis(200);
/// Every keyboard starts to repeat within this. A longer silence also ends a run of presses.
const PAUSE: Duration = Duration::from_millis(700);
/// A longer silence ends a run of clicks on one spot. It outlasts the animation of a turn.
const CLICK_PAUSE: Duration = Duration::from_millis(1400);
/// The second click of a double click comes within this, as on Windows.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// A key that the app should act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    New,
    Repeat,
}

/// What the timing says of a key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    Pressed,
    /// It is a repeat if another follows at once, and a press otherwise.
    Doubtful,
    Held,
}

#[derive(Clone, Copy)]
struct Stroke {
    key: KeyCode,
    at: Instant,
    reading: Reading,
}

/// The timing of the latest keys and clicks.
#[derive(Default)]
pub struct RepeatFilter {
    last: Option<Stroke>,
    /// Whether the last key must be pressed again to do any more.
    is_latched: bool,
    /// Whether the last key is waiting to show that it isn't held.
    is_deferred: bool,
    run: Run,
    /// The place and time of the last click, and how many clicks it made in a row.
    clicked: Option<(Position, Instant, u8)>,
    /// Whether clicks on that place are ignored until the player pauses.
    are_clicks_stopped: bool,
}

/// The keys that have been pressed on this screen without a pause.
#[derive(Default)]
struct Run {
    keys: Vec<KeyCode>,
    until: Option<Instant>,
    /// Whether those keys are ignored until the player pauses.
    is_stopped: bool,
}

impl Run {
    /// Adds `key` to the run, and returns whether it may act. An arrow always ends the run.
    fn admits(&mut self, key: KeyCode, at: Instant) -> bool {
        let is_arrow = is_arrow(key);
        if self.until.is_none_or(|until| at >= until) || (is_arrow && self.is_stopped) {
            *self = Self::default();
        }
        let is_in_run = self.keys.contains(&key);
        if !is_in_run && !is_arrow && !self.is_stopped {
            self.keys.push(key);
        }
        if is_in_run || !self.is_stopped {
            self.until = Some(at + PAUSE);
        }
        !(is_in_run && self.is_stopped)
    }
}

impl RepeatFilter {
    /// Returns `None` for a key that is ignored, or deferred until [`RepeatFilter::take_deferred`].
    pub fn key(&mut self, key: KeyCode, at: Instant) -> Option<Press> {
        let again = self.last.filter(|last| last.key == key);
        let reading = match again.map(|last| (last.reading, at.saturating_duration_since(last.at)))
        {
            Some((Reading::Doubtful | Reading::Held, gap)) if gap < TRAIN => Reading::Held,
            // A link may stall in the middle of a train, and then deliver the rest in a burst.
            Some((Reading::Held, _)) => Reading::Doubtful,
            Some((_, gap)) if (TRAIN..SHORTEST_DELAY).contains(&gap) => Reading::Pressed,
            Some((_, gap)) if gap < PAUSE => Reading::Doubtful,
            Some(_) | None => Reading::Pressed,
        };
        self.note(Stroke { key, at, reading })
    }

    /// Takes a repeat that the terminal reports. If we missed its press, that was for another window.
    pub fn repeat(&mut self, key: KeyCode, at: Instant) -> Option<Press> {
        self.is_latched |= self.last.is_none_or(|last| last.key != key);
        self.note(Stroke { key, at, reading: Reading::Held })
    }

    /// Takes a release that the terminal reports, after which the next press is beyond doubt.
    pub fn release(&mut self, key: KeyCode) {
        self.last.take_if(|last| last.key == key);
    }

    fn note(&mut self, stroke: Stroke) -> Option<Press> {
        let is_admitted = self.run.admits(stroke.key, stroke.at);
        self.is_latched &= stroke.reading != Reading::Pressed;
        self.is_deferred = is_admitted && self.is_latched && stroke.reading == Reading::Doubtful;
        self.last = Some(stroke);
        let press = if stroke.reading == Reading::Held { Press::Repeat } else { Press::New };
        (is_admitted && !self.is_latched).then_some(press)
    }

    /// The time at which silence will have shown that the deferred key was pressed, and not held.
    pub fn deferred_until(&self) -> Option<Instant> {
        self.last.filter(|_| self.is_deferred).map(|last| last.at + TRAIN)
    }

    /// Returns the deferred key once the time, or some other `input`, shows that it isn't held.
    pub fn take_deferred(&mut self, input: &Input, now: Instant) -> Option<KeyCode> {
        let (until, last) = (self.deferred_until()?, self.last.as_mut()?);
        let was_pressed = match *input {
            Input::Key(next, arrived) => next != last.key || arrived >= until,
            Input::Repeat(next, _) => next != last.key,
            Input::Release(_)
            | Input::Editing(_)
            | Input::Paste(_)
            | Input::Click(..)
            | Input::Wheel(_) => true,
            Input::Tick => now >= until,
            // A repeat may be waiting in the inbox behind these.
            Input::NotSaved(_) | Input::Refresh => false,
        };
        was_pressed.then(|| {
            (last.reading, self.is_deferred, self.is_latched) = (Reading::Pressed, false, false);
            last.key
        })
    }

    /// Ignores the repeats of the last key. A new press of it still counts.
    pub fn stop_held_key(&mut self) {
        self.is_latched = true;
    }

    /// Stops a held key at a new screen, where the keys that were tapped before it no longer matter.
    pub fn start_new_screen(&mut self) {
        self.stop_held_key();
        self.run = Run::default();
        self.are_clicks_stopped = false;
    }

    /// Stops a held key, and also the keys and the spot that the player is tapping, until a pause.
    pub fn stop_tapped_keys(&mut self) {
        self.stop_held_key();
        self.run.is_stopped = true;
        self.are_clicks_stopped = true;
        self.is_deferred = false;
    }

    /// Returns whether a click counts. The second and third of a quick series on one spot don't.
    pub fn click(&mut self, position: Position, at: Instant) -> bool {
        let mut count = 1;
        let mut is_still_tapping = false;
        if let Some((last, then, last_count)) = self.clicked {
            let is_near = last.x.abs_diff(position.x) <= 1 && last.y.abs_diff(position.y) <= 1;
            let gap = at.saturating_duration_since(then);
            if is_near && gap <= DOUBLE_CLICK && last_count < 3 {
                count = last_count + 1;
            }
            is_still_tapping = is_near && gap < CLICK_PAUSE;
        }
        self.are_clicks_stopped &= is_still_tapping;
        self.clicked = Some((position, at, count));
        count == 1 && !self.are_clicks_stopped
    }
}
