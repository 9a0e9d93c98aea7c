//! Tells a held key from a new press. Terminals report no releases, so timing is all there is.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

/// Keyboards repeat faster than this, and fingers don't.
const REPEAT: Duration = Duration::from_millis(95);
/// A blocked key works again once it has been quiet for this long.
const PAUSE: Duration = Duration::from_millis(200);
/// A held key may wait this long before its first repeat.
const FIRST_REPEAT: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Fresh,
    /// Held down, or typed before the screen that it would act on was shown.
    Hasty,
    /// Still held from before a change that the player didn't ask for.
    Blocked,
}

#[derive(Default)]
pub struct Cadence {
    last: Option<(KeyCode, Instant, Press)>,
    blocking: bool,
    changed: Option<Instant>,
}

impl Cadence {
    pub fn press(&mut self, key: KeyCode, at: Instant) -> Press {
        let again = self.last.filter(|&(last, ..)| last == key);
        let press = match again.map(|(_, then, press)| (at.saturating_duration_since(then), press))
        {
            Some((gap, Press::Fresh)) if self.blocking && gap < FIRST_REPEAT => Press::Blocked,
            Some((gap, _)) if self.blocking && gap < PAUSE => Press::Blocked,
            Some((gap, _)) if gap < REPEAT => Press::Hasty,
            _ if self.changed.is_some_and(|changed| at <= changed) => Press::Hasty,
            _ => Press::Fresh,
        };
        self.blocking = press == Press::Blocked;
        self.last = Some((key, at, press));
        press
    }

    /// Ignores the last key until it has paused.
    pub fn block(&mut self) {
        self.blocking = true;
    }

    /// Keys that arrived before `now` can't have seen what is about to be drawn.
    pub fn screen_changed(&mut self, now: Instant) {
        self.changed = Some(now);
    }
}
