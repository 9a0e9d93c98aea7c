//! Tells a held key from a new press, and a double click from two clicks.
//!
//! Only Windows reports repeats and releases. Elsewhere we have only the timing. A held key arrives
//! once when it goes down, and again after a delay. It then repeats faster than anyone can tap.
//!
//! So a key's first repeat looks like a second press. Where the difference matters, the key is
//! *deferred*: we wait a moment, and count a press only if no further repeat has come.
//!
//! A key that was meant for one screen must not act on the next screen. There are two defences:
//!
//! - [`RepeatFilter::ignore_held_key`] ignores the last key until the player presses it anew.
//! - [`RepeatFilter::block_tapped_keys`] also *blocks* the keys that the player keeps tapping. Those
//!   keys are ignored until the player pauses.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::message::Input;
use crate::tui::keys::is_arrow;

/// A key that keeps arriving with shorter gaps than this is being held down. Repeats are at most
/// 92 ms apart, and taps are at least 125 ms apart.
const MAX_REPEAT_GAP: Duration = Duration::from_millis(108);
/// No keyboard starts to repeat this soon after a press.
const MIN_FIRST_REPEAT_DELAY: Duration = Duration::from_millis(200);
/// Every keyboard starts to repeat within this time.
const MAX_FIRST_REPEAT_DELAY: Duration = Duration::from_millis(700);
/// After this long without a key, the player has stopped tapping.
const MIN_KEY_PAUSE: Duration = MAX_FIRST_REPEAT_DELAY;
/// After this long without a click, the player has stopped clicking. This outlasts a turn's
/// animation, so a player who clicks once a turn is still clicking.
const MIN_CLICK_PAUSE: Duration = Duration::from_millis(1400);
/// The second click of a double click comes within this time, as on Windows.
const MAX_DOUBLE_CLICK_GAP: Duration = Duration::from_millis(500);
/// A triple click is the longest series that counts as one click.
const MAX_CLICKS_IN_SERIES: u8 = 3;

/// Whether a key was just pressed, or is being held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    New,
    Repeat,
}

/// What the timing of a key suggests.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Guess {
    Pressed,
    /// Either a first repeat or a second press. Only a held key will come again at once.
    Unsure,
    Held,
}

#[derive(Clone, Copy)]
struct Keystroke {
    key: KeyCode,
    arrived_at: Instant,
    guess: Guess,
}

#[derive(Clone, Copy)]
struct Click {
    position: Position,
    arrived_at: Instant,
    /// This is 1 for a single click, 2 for the second of a double click, and so on.
    number_in_series: u8,
}

/// The keys that the player has tapped on this screen since the last pause. Arrows are left out,
/// because they are never blocked.
#[derive(Default)]
struct TappedKeys {
    keys: Vec<KeyCode>,
    /// The time at which `keys` will be cleared, unless another key arrives before then.
    expires_at: Option<Instant>,
    /// Whether these keys are ignored until the player pauses.
    are_blocked: bool,
}

impl TappedKeys {
    fn record(&mut self, key: KeyCode, arrived_at: Instant) {
        let has_paused = self.expires_at.is_none_or(|expires_at| arrived_at >= expires_at);
        // A player who presses an arrow has seen the new screen, so the block can end.
        let ends_the_block = self.are_blocked && is_arrow(key);
        if has_paused || ends_the_block {
            *self = Self::default();
        }
        let is_listed = self.keys.contains(&key);
        // Only the listed keys are blocked, and only they make the block last longer.
        if self.are_blocked && !is_listed {
            return;
        }
        if !is_listed && !is_arrow(key) {
            self.keys.push(key);
        }
        self.expires_at = Some(arrived_at + MIN_KEY_PAUSE);
    }

    fn is_blocked(&self, key: KeyCode) -> bool {
        self.are_blocked && self.keys.contains(&key)
    }
}

/// Uses the timing of keys and clicks to decide which ones the app acts on.
#[derive(Default)]
pub struct RepeatFilter {
    last_keystroke: Option<Keystroke>,
    /// Whether the last key is ignored until it is pressed anew.
    is_last_key_ignored: bool,
    /// Whether the last key is held back until we know that it isn't a repeat.
    is_last_key_deferred: bool,
    tapped_keys: TappedKeys,
    last_click: Option<Click>,
    /// Whether clicks near the last one are ignored until the player pauses.
    are_clicks_blocked: bool,
}

impl RepeatFilter {
    /// Returns `None` for a key that is ignored, or deferred until [`Self::take_deferred_key`].
    pub fn filter_key(&mut self, key: KeyCode, arrived_at: Instant) -> Option<Press> {
        let guess = self.guess_from_timing(key, arrived_at);
        self.filter_keystroke(Keystroke { key, arrived_at, guess })
    }

    /// Like [`Self::filter_key`], for a key that the terminal itself reports as a repeat.
    pub fn filter_repeat(&mut self, key: KeyCode, arrived_at: Instant) -> Option<Press> {
        // If we never saw the key go down, it went down while another window had the focus.
        if !self.is_last_key(key) {
            self.is_last_key_ignored = true;
        }
        self.filter_keystroke(Keystroke { key, arrived_at, guess: Guess::Held })
    }

    /// Forgets a key that has gone up, so that its next press can't be mistaken for a repeat.
    pub fn record_release(&mut self, key: KeyCode) {
        if self.is_last_key(key) {
            self.last_keystroke = None;
        }
    }

    /// If a key is deferred, the time at which it will count as a press, unless it repeats first.
    pub fn deferred_key_deadline(&self) -> Option<Instant> {
        if !self.is_last_key_deferred {
            return None;
        }
        Some(self.last_keystroke?.arrived_at + MAX_REPEAT_GAP)
    }

    /// Returns the deferred key if `next_input` shows that the key was pressed rather than held.
    pub fn take_deferred_key(&mut self, next_input: &Input, now: Instant) -> Option<KeyCode> {
        let deadline = self.deferred_key_deadline()?;
        let deferred = self.last_keystroke.as_mut()?;
        let was_pressed = match *next_input {
            Input::Key(key, arrived_at) => key != deferred.key || arrived_at >= deadline,
            Input::Repeat(key, _) => key != deferred.key,
            Input::Release(_)
            | Input::EditingShortcut(_)
            | Input::Paste(_)
            | Input::Click(..)
            | Input::Wheel(_) => true,
            Input::Tick => now >= deadline,
            // These inputs prove nothing, because a repeat may be queued right behind them.
            Input::SaveFailed(_) | Input::Refresh => false,
        };
        if !was_pressed {
            return None;
        }
        deferred.guess = Guess::Pressed;
        self.is_last_key_deferred = false;
        self.is_last_key_ignored = false;
        Some(deferred.key)
    }

    /// Ignores the repeats of the last key. A new press of it still counts.
    pub fn ignore_held_key(&mut self) {
        self.is_last_key_ignored = true;
    }

    /// Ignores a held key, and forgets what the player tapped on the previous screen.
    pub fn start_new_screen(&mut self) {
        self.ignore_held_key();
        self.tapped_keys = TappedKeys::default();
        self.are_clicks_blocked = false;
    }

    /// Ignores a held key. Also blocks the keys that are being tapped, and the spot that is being
    /// clicked, until the player pauses.
    pub fn block_tapped_keys(&mut self) {
        self.ignore_held_key();
        self.tapped_keys.are_blocked = true;
        self.are_clicks_blocked = true;
        self.is_last_key_deferred = false;
    }

    /// Returns whether the app acts on a click. In a double or triple click, only the first counts.
    pub fn accept_click(&mut self, position: Position, arrived_at: Instant) -> bool {
        let mut number_in_series = 1;
        let mut is_still_clicking = false;
        if let Some(last) = self.last_click
            && is_same_spot(last.position, position)
        {
            let gap = arrived_at.saturating_duration_since(last.arrived_at);
            if gap <= MAX_DOUBLE_CLICK_GAP && last.number_in_series < MAX_CLICKS_IN_SERIES {
                number_in_series = last.number_in_series + 1;
            }
            is_still_clicking = gap < MIN_CLICK_PAUSE;
        }
        if !is_still_clicking {
            self.are_clicks_blocked = false;
        }
        self.last_click = Some(Click { position, arrived_at, number_in_series });
        number_in_series == 1 && !self.are_clicks_blocked
    }

    fn is_last_key(&self, key: KeyCode) -> bool {
        self.last_keystroke.is_some_and(|last| last.key == key)
    }

    fn guess_from_timing(&self, key: KeyCode, arrived_at: Instant) -> Guess {
        let last = match self.last_keystroke {
            Some(last) if last.key == key => last,
            _ => return Guess::Pressed,
        };
        let gap = arrived_at.saturating_duration_since(last.arrived_at);
        let is_at_repeat_speed = gap < MAX_REPEAT_GAP;
        // A quick tap's gap is too long for a repeating key, and too short for a first repeat.
        let is_quick_tap = (MAX_REPEAT_GAP..MIN_FIRST_REPEAT_DELAY).contains(&gap);
        let is_too_late_for_a_repeat = gap >= MAX_FIRST_REPEAT_DELAY;
        match last.guess {
            Guess::Unsure | Guess::Held if is_at_repeat_speed => Guess::Held,
            // After a long gap the key may still be held, because a network can delay its repeats.
            Guess::Held => Guess::Unsure,
            Guess::Pressed | Guess::Unsure => {
                if is_quick_tap || is_too_late_for_a_repeat {
                    Guess::Pressed
                } else {
                    Guess::Unsure
                }
            }
        }
    }

    fn filter_keystroke(&mut self, keystroke: Keystroke) -> Option<Press> {
        self.last_keystroke = Some(keystroke);
        self.is_last_key_deferred = false;
        if keystroke.guess == Guess::Pressed {
            self.is_last_key_ignored = false;
        }
        self.tapped_keys.record(keystroke.key, keystroke.arrived_at);
        if self.tapped_keys.is_blocked(keystroke.key) {
            return None;
        }
        if self.is_last_key_ignored {
            self.is_last_key_deferred = keystroke.guess == Guess::Unsure;
            return None;
        }
        match keystroke.guess {
            Guess::Pressed | Guess::Unsure => Some(Press::New),
            Guess::Held => Some(Press::Repeat),
        }
    }
}

/// The mouse may move by one character between two clicks.
fn is_same_spot(first: Position, second: Position) -> bool {
    first.x.abs_diff(second.x) <= 1 && first.y.abs_diff(second.y) <= 1
}
