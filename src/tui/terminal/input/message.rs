//! The messages that other threads send to the event loop.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use crate::signals::Signal;
use crate::store::StoreError;

/// The characters that a French keyboard's keys 0 to 9 type without Shift.
const FRENCH_DIGIT_KEYS: &str = "à&é\"'(-è_ç";

/// Something that wakes the event loop.
pub enum Message {
    Input(Input),
    Signal(Signal),
}

/// Something that the app must react to: a key, a click, or news from the background.
#[derive(Debug)]
pub enum Input {
    /// A key, and when it arrived. Letters are in lower case.
    Key(KeyCode, Instant),
    /// The repeat of a held key. Only Windows reports this. Elsewhere a repeat comes as `Key`.
    Repeat(KeyCode, Instant),
    /// A key went up. Only Windows reports this.
    Release(KeyCode),
    /// A shortcut for a text field, as an ASCII control character. Ctrl-U is `Char('\x15')`.
    EditingShortcut(KeyCode),
    /// Pasted text. A long paste may come in several pieces, or be cut short.
    Paste(String),
    Click(Position, Instant),
    /// One notch of the mouse wheel, given as the arrow key that scrolls the same way.
    Wheel(KeyCode),
    SaveFailed(StoreError),
    /// No message came before the event loop's timeout, so the next frame may be due.
    Tick,
    /// The terminal's size has changed, or some background work is done.
    Refresh,
}

impl Input {
    /// Reads a French keyboard's top row as digits, so that the player doesn't need Shift.
    pub fn with_french_keys_as_digits(mut self) -> Self {
        if let Self::Key(key, _) | Self::Repeat(key, _) | Self::Release(key) = &mut self
            && let Some(digit) = digit_on_french_key(*key)
        {
            *key = KeyCode::Char(digit);
        }
        self
    }
}

fn digit_on_french_key(key: KeyCode) -> Option<char> {
    for (character, digit) in FRENCH_DIGIT_KEYS.chars().zip('0'..='9') {
        if key == KeyCode::Char(character) {
            return Some(digit);
        }
    }
    None
}
