//! A Windows console's events.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::word;
use crate::tui::terminal::input::intent::Intent;
use crate::tui::terminal::input::strokes::{Strokes, read_burst};

/// Each burst comes after a wait in milliseconds. A letter goes down, and its capital up.
fn heard(bursts: &[(u64, &str)]) -> String {
    let (mut strokes, mut intent, mut now) =
        (Strokes::default(), Intent::default(), Instant::now());
    let event = |letter: char| {
        let kind = if letter.is_uppercase() { KeyEventKind::Release } else { KeyEventKind::Press };
        let code = KeyCode::Char(letter.to_ascii_lowercase());
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    };
    let mut words = Vec::new();
    for &(wait, burst) in bursts {
        now += Duration::from_millis(wait);
        let events = strokes.sort(burst.chars().map(event).collect(), now);
        words.extend(events.iter().filter_map(|it| intent.message(it, now)).map(word));
    }
    words.join(" ")
}

#[test]
fn a_press_with_no_release_since_the_last_is_a_repeat() {
    let held = [(0, "a"), (900, "a"), (400, "aa"), (20, "A"), (50, "a")];
    assert_eq!(heard(&held), "a +a +a +a -a a");
}

#[test]
fn pasted_text_gives_no_key_to_its_last_piece() {
    assert_eq!(
        heard(&[(0, "aAgGhH"), (30, "qQ"), (30, "a"), (0, "A"), (500, "h")]),
        r#"Paste("agh") Paste("q") Paste("a") -a h"#
    );
}

#[test]
fn quick_fingers_and_a_remote_keyboard_are_no_paste() {
    assert_eq!(heard(&[(0, "a"), (30, "gA"), (30, "Gh")]), "a g -a -g h");
    assert_eq!(heard(&[(0, "aA"), (33, "aA"), (33, "gG")]), "a a g");
}

/// The records that a console makes of pasted text. Those of Shift are no event.
fn records_of(text: &str) -> Vec<Option<Event>> {
    let mut records = Vec::new();
    for character in text.chars() {
        let code = if character == '\r' { KeyCode::Enter } else { KeyCode::Char(character) };
        let [press, release] = [KeyEventKind::Press, KeyEventKind::Release]
            .map(|kind| Some(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))));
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
        let first = records.find_map(|record| record).unwrap();
        // As in crossterm, a poll with no time looks at one record only.
        let next_event = |patience: Duration| {
            if patience.is_zero() {
                Ok(records.next().flatten())
            } else {
                Ok(records.find_map(|record| record))
            }
        };
        let burst = read_burst(first, next_event).unwrap();
        assert_eq!(Strokes::default().sort(burst, Instant::now()), [Event::Paste(text)]);
    }
}

#[test]
fn a_fingers_key_waits_for_nothing() {
    let mut waited = Duration::ZERO;
    let burst = read_burst(Event::Key(KeyCode::Char('a').into()), |patience| {
        waited += patience;
        Ok(None)
    });
    assert_eq!((burst.unwrap().len(), waited), (1, Duration::ZERO));
}
