//! Checks how held keys and pastes are recognised in a Windows console, which reports only presses
//! and releases. A *burst* is a group of events that arrive together.

use std::convert::identity;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::describe;
use crate::tui::terminal::input::console_keys::{ConsoleKeys, read_burst};
use crate::tui::terminal::input::event_filter::EventFilter;

fn key_event(code: KeyCode, kind: KeyEventKind) -> Event {
    Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
}

/// A small letter stands for the press of its key, and a capital for the release.
fn press_or_release(letter: char) -> Event {
    let kind = if letter.is_uppercase() { KeyEventKind::Release } else { KeyEventKind::Press };
    key_event(KeyCode::Char(letter.to_ascii_lowercase()), kind)
}

/// Takes each burst as the milliseconds since the last burst, and letters for [`press_or_release`].
/// Returns the messages that the app receives: `a` for a press, `+a` for a repeat, `-a` for a release.
fn messages_for(bursts: &[(u64, &str)]) -> String {
    let mut console_keys = ConsoleKeys::default();
    let mut event_filter = EventFilter::default();
    let mut now = Instant::now();
    let mut descriptions = Vec::new();
    for &(delay, letters) in bursts {
        now += Duration::from_millis(delay);
        let burst = letters.chars().map(press_or_release).collect();
        for event in console_keys.interpret(burst, now) {
            if let Some(message) = event_filter.message_for(event, now) {
                descriptions.push(describe(message));
            }
        }
    }
    descriptions.join(" ")
}

#[test]
fn a_second_press_without_a_release_is_a_repeat() {
    let held = [(0, "a"), (900, "a"), (400, "aa"), (20, "A"), (50, "a")];
    assert_eq!(messages_for(&held), "a +a +a +a -a a");
}

#[test]
fn the_last_pieces_of_a_paste_are_not_read_as_keys() {
    let paste_in_pieces = [(0, "aAgGhH"), (30, "qQ"), (30, "a"), (0, "A")];
    let key_typed_later = [(500, "h")];
    let bursts = [paste_in_pieces.as_slice(), &key_typed_later].concat();
    assert_eq!(messages_for(&bursts), r#"Paste("agh") Paste("q") Paste("a") -a h"#);
}

#[test]
fn fast_typing_and_a_remote_keyboard_are_not_read_as_a_paste() {
    assert_eq!(messages_for(&[(0, "a"), (30, "gA"), (30, "Gh")]), "a g -a -g h");
    // A remote keyboard sends a press and its release in one burst. Such a release is dropped.
    assert_eq!(messages_for(&[(0, "aA"), (33, "aA"), (33, "gG")]), "a a g");
}

/// Returns what a console queues when `text` is pasted: one *record* for each press and each release.
/// A capital also presses and releases Shift. Crossterm ignores Shift, so those records are `None`.
fn records_of(text: &str) -> Vec<Option<Event>> {
    let mut records = Vec::new();
    for character in text.chars() {
        let code = if character == '\r' { KeyCode::Enter } else { KeyCode::Char(character) };
        let press = Some(key_event(code, KeyEventKind::Press));
        let release = Some(key_event(code, KeyEventKind::Release));
        if character.is_uppercase() {
            records.extend([None, press, release, None]);
        } else {
            records.extend([press, release]);
        }
    }
    records
}

#[test]
fn a_paste_comes_whole_with_its_capitals_and_line_breaks() {
    let code = "AEAAEAABV25ZVQM9KK8BAU7VPMF49LV73K2ZLBYW";
    for text in [code.to_owned(), format!("Beat this:\rjoute accept {code}\r").repeat(20)] {
        let mut records = records_of(&text).into_iter();
        let first_event = records.find_map(identity).unwrap();
        // Like crossterm, this skips past a Shift record only if the timeout isn't zero.
        let next_event = |timeout: Duration| {
            if timeout.is_zero() {
                let next_record = records.next();
                Ok(next_record.flatten())
            } else {
                Ok(records.find_map(identity))
            }
        };
        let burst = read_burst(first_event, next_event).unwrap();
        assert_eq!(ConsoleKeys::default().interpret(burst, Instant::now()), [Event::Paste(text)]);
    }
}

#[test]
fn a_typed_key_is_not_delayed() {
    let mut waited = Duration::ZERO;
    let burst = read_burst(Event::Key(KeyCode::Char('a').into()), |timeout| {
        waited += timeout;
        Ok(None)
    });
    assert_eq!(burst.unwrap().len(), 1);
    assert_eq!(waited, Duration::ZERO);
}
