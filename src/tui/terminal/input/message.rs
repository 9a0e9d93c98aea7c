//! What the input threads, and everything else that feeds the inbox, tell the loop.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use crate::signals::Signal;
use crate::store::StoreError;

/// What the keys 0 to 9 of a French keyboard give without Shift.
const FRENCH_DIGITS: &str = "à&é\"'(-è_ç";

/// Something that the loop wakes for.
pub enum Message {
    Input(Input),
    Signal(Signal),
}

/// What the app is told.
#[derive(Debug)]
pub enum Input {
    /// A letter is in lower case. The instant is when the key arrived.
    Key(KeyCode, Instant),
    /// Only Windows tells a repeat from a press, and reports releases.
    Repeat(KeyCode, Instant),
    Release(KeyCode),
    /// Ctrl with a letter, which only a field of text has a use for.
    Editing(KeyCode),
    /// A long paste may come in several pieces, or be cut short.
    Paste(String),
    Click(Position, Instant),
    /// The wheel stands for this arrow key.
    Wheel(KeyCode),
    NotSaved(StoreError),
    /// The loop has slept for as long as the app asked.
    Tick,
    /// The size has changed, or work in the background is done.
    Refresh,
}

impl Input {
    /// Reads a French keyboard's top row as digits, which suits every screen but a field of text.
    pub fn with_digits(mut self) -> Self {
        if let Self::Key(key, _) | Self::Repeat(key, _) | Self::Release(key) = &mut self {
            let digit = FRENCH_DIGITS.chars().zip('0'..).find(|it| Some(it.0) == key.as_char());
            *key = digit.map_or(*key, |(_, digit)| KeyCode::Char(digit));
        }
        self
    }
}
