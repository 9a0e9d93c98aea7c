//! Finds held-down keys and pastes in a Windows console's input. Both look like ordinary presses.
//!
//! A real key is released well after it is pressed. When the console receives text, it *simulates*
//! each character as a press that is followed at once by a release.
//!
//! A *burst* is a group of events that arrive together. A burst with several simulated characters
//! is a paste. A burst with only one is a key that was typed over a remote connection.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEventKind};

/// A long paste comes in several bursts.
const MAX_GAP_BETWEEN_BURSTS: Duration = Duration::from_millis(100);
const MAX_GAP_WITHIN_BURST: Duration = Duration::from_millis(10);
/// A character takes two events, so this allows far more text than any text field holds.
const MAX_BURST_EVENTS: usize = 1 << 17;

/// Reads the burst that starts with `first`. `next_event` is given a timeout, and returns `None` if
/// no event comes in that time.
pub fn read_burst(
    first: Event,
    mut next_event: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let mut burst = vec![first];
    // Start without waiting, so that a real key isn't delayed. Once the burst looks like text, wait
    // a little: with a zero timeout, crossterm reports "no event" at a capital letter's Shift.
    let mut timeout = Duration::ZERO;
    while burst.len() < MAX_BURST_EVENTS {
        if let Some(event) = next_event(timeout)? {
            burst.push(event);
        } else if timeout.is_zero() && count_simulated_characters(&burst) > 0 {
            timeout = MAX_GAP_WITHIN_BURST;
        } else {
            break;
        }
    }
    Ok(burst)
}

/// What must be remembered from one burst to the next to recognise repeats and pastes.
#[derive(Default)]
pub struct ConsoleKeys {
    /// The key that was last pressed, until any key is released.
    held_key: Option<KeyCode>,
    last_paste_at: Option<Instant>,
}

impl ConsoleKeys {
    /// Returns the burst with pasted text gathered into one event, repeats marked as such, and
    /// simulated releases dropped.
    pub fn interpret(&mut self, mut burst: Vec<Event>, now: Instant) -> Vec<Event> {
        if self.is_paste(&burst, now) {
            self.last_paste_at = Some(now);
            self.held_key = None;
            let text = pasted_text(&burst);
            burst.retain(|event| !event.is_key());
            burst.push(Event::Paste(text));
        }
        self.mark_repeats_and_drop_simulated_releases(burst)
    }

    fn is_paste(&self, burst: &[Event], now: Instant) -> bool {
        let follows_paste =
            self.last_paste_at.is_some_and(|pasted_at| now - pasted_at < MAX_GAP_BETWEEN_BURSTS);
        let continues_paste = follows_paste && burst.iter().any(Event::is_key_press);
        continues_paste || count_simulated_characters(burst) > 1
    }

    fn mark_repeats_and_drop_simulated_releases(&mut self, burst: Vec<Event>) -> Vec<Event> {
        let mut events = Vec::new();
        let mut pressed_in_burst = Vec::new();
        for mut event in burst {
            match &mut event {
                Event::Key(key) if key.is_release() => {
                    self.held_key = None;
                    let is_simulated = pressed_in_burst.contains(&key.code);
                    if is_simulated {
                        continue;
                    }
                }
                Event::Key(key) => {
                    if self.held_key == Some(key.code) {
                        key.kind = KeyEventKind::Repeat;
                    }
                    self.held_key = Some(key.code);
                    pressed_in_burst.push(key.code);
                }
                // The held key's release may now go to another window, and never arrive here.
                Event::FocusLost => self.held_key = None,
                _ => {}
            }
            events.push(event);
        }
        events
    }
}

/// Counts the characters whose press is followed at once by their release.
fn count_simulated_characters(burst: &[Event]) -> usize {
    let keys: Vec<_> = burst.iter().filter_map(Event::as_key_event).collect();
    let mut count = 0;
    for [key, next] in keys.array_windows() {
        let is_released_at_once = key.is_press() && next.is_release() && key.code == next.code;
        if is_released_at_once && character_of(key.code).is_some() {
            count += 1;
        }
    }
    count
}

fn pasted_text(burst: &[Event]) -> String {
    let presses = burst.iter().filter_map(Event::as_key_press_event);
    presses.filter_map(|key| character_of(key.code)).collect()
}

/// The character of pasted text that `key` stands for.
fn character_of(key: KeyCode) -> Option<char> {
    match key {
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        other => other.as_char(),
    }
}
