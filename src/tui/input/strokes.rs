//! Makes sense of a Windows console's keys, where a repeat and pasted text both look like presses.
//!
//! A finger's release comes well after its press. When both come together, the console made them
//! up from text: one character is a key on a remote keyboard, and several are a paste.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind};

/// A long paste comes in pieces, no further apart than this.
const PASTE_GAP: Duration = Duration::from_millis(100);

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
            let text = presses.filter_map(|key| key.code.as_char()).collect();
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
pub fn made_up_characters(burst: &[Event]) -> usize {
    let keys: Vec<_> = burst.iter().filter_map(Event::as_key_event).collect();
    let is_text =
        |key: &KeyEvent| matches!(key.code, KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab);
    keys.windows(2)
        .filter(|pair| pair[0].is_press() && pair[1].is_release() && pair[0].code == pair[1].code)
        .filter(|pair| is_text(&pair[0]))
        .count()
}
