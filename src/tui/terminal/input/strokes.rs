//! Makes sense of a Windows console's keys, where a repeat and pasted text both look like presses.
//!
//! A finger's release comes well after its press. When both come together, the console made them
//! up from text: one character is a key on a remote keyboard, and several are a paste.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEventKind};

/// A long paste comes in pieces, no further apart than this.
const PASTE_GAP: Duration = Duration::from_millis(100);
/// Within a piece, each character comes within this of the one before.
const NEXT_CHARACTER: Duration = Duration::from_millis(10);
/// No more events are held at once. At two for a character, it is far more than any field holds.
const LONGEST_BURST: usize = 1 << 17;

/// Reads the events that came with `first`, and so before any frame that answers it. `next_event`
/// waits for one as long as it is told to.
pub fn read_burst(
    first: Event,
    mut next_event: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let mut burst = vec![first];
    // A finger's key waits for nothing. Text must wait even for what is already there: with no
    // time at all, crossterm gives up at each record of the Shift around a capital.
    let mut patience = Duration::ZERO;
    while burst.len() < LONGEST_BURST {
        match next_event(patience)? {
            Some(event) => burst.push(event),
            None if patience.is_zero() && made_up_characters(&burst) > 0 => {
                patience = NEXT_CHARACTER;
            }
            None => break,
        }
    }
    Ok(burst)
}

#[derive(Default)]
pub struct Strokes {
    down: Option<KeyCode>,
    pasted: Option<Instant>,
}

impl Strokes {
    /// Takes the events that came together. Marks repeats, gathers pastes and drops made-up releases.
    pub fn sort(&mut self, mut burst: Vec<Event>, now: Instant) -> Vec<Event> {
        let made_up = made_up_characters(&burst);
        let goes_on = self.pasted.is_some_and(|then| now - then < PASTE_GAP);
        if made_up > 1 || (goes_on && burst.iter().any(Event::is_key_press)) {
            (self.pasted, self.down) = (Some(now), None);
            let presses = burst.iter().filter_map(Event::as_key_press_event);
            let text = presses.filter_map(|key| character(key.code)).collect();
            burst.retain(|event| !event.is_key());
            burst.push(Event::Paste(text));
        }
        let mut pressed = Vec::new();
        burst.retain_mut(|event| {
            let Event::Key(key) = event else {
                // The release may go to another window.
                self.down.take_if(|_| *event == Event::FocusLost);
                return true;
            };
            if key.is_release() {
                self.down = None;
                return !pressed.contains(&key.code);
            }
            if self.down.replace(key.code) == Some(key.code) {
                key.kind = KeyEventKind::Repeat;
            }
            pressed.push(key.code);
            true
        });
        burst
    }
}

/// How many characters were pressed and released at once.
fn made_up_characters(burst: &[Event]) -> usize {
    let keys: Vec<_> = burst.iter().filter_map(Event::as_key_event).collect();
    keys.windows(2)
        .filter(|pair| pair[0].is_press() && pair[1].is_release() && pair[0].code == pair[1].code)
        .filter(|pair| character(pair[0].code).is_some())
        .count()
}

/// The character of a text that the console turns into this key.
fn character(key: KeyCode) -> Option<char> {
    match key {
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        other => other.as_char(),
    }
}
