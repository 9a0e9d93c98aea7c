//! Tells a held key from a new press. Terminals report no releases, so timing is all there is:
//! a held key comes once, then after a delay, then in a fast train.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use super::inbox::Input;

/// Keyboards repeat faster than this, and fingers don't.
const REPEAT: Duration = Duration::from_millis(95);
/// After what may have been a first repeat, even a slow keyboard's second comes within this.
const SECOND_REPEAT: Duration = Duration::from_millis(140);
/// A key that has been quiet for this long is no longer repeating.
const PAUSE: Duration = Duration::from_millis(200);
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
}

impl Cadence {
    pub fn press(&mut self, key: KeyCode, at: Instant) -> Press {
        let again = self.last.filter(|&(last, ..)| last == key);
        let held = if self.carried { Press::Blocked } else { Press::Held };
        let press = match again.map(|(_, then, press)| (press, at.saturating_duration_since(then)))
        {
            // A blocked key: its first repeat, then the rest of its train.
            Some((Press::Fresh, gap)) if self.blocking && gap < DELAY => Press::Blocked,
            Some((_, gap)) if self.blocking && gap < PAUSE => Press::Blocked,
            // A train after a delay is a held key for certain.
            Some((Press::Doubtful, gap)) if gap < SECOND_REPEAT => held,
            Some((Press::Held, gap)) if gap < PAUSE => held,
            // A train without one may be a script, so it only counts as hasty.
            Some((_, gap)) if gap < REPEAT => Press::Hasty,
            _ if self.is_early(at) => Press::Hasty,
            Some((Press::Fresh, gap)) if (PAUSE..DELAY).contains(&gap) => Press::Doubtful,
            _ => Press::Fresh,
        };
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
        self.last.filter(|_| self.deferred).map(|(_, at, _)| at + SECOND_REPEAT)
    }

    /// The deferred key, once it is known not to be held: by the time, or by `input` other than it.
    pub fn take_deferred(&mut self, input: &Input, now: Instant) -> Option<KeyCode> {
        let (until, (key, at, _)) = (self.deferred_until()?, self.last?);
        let was_pressed = match *input {
            Input::Key(next, arrived) => next != key || arrived >= until,
            Input::Click(..) | Input::Wheel(_) => true,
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
    pub fn is_early(&self, at: Instant) -> bool {
        self.changed.is_some_and(|changed| at <= changed)
    }
}
