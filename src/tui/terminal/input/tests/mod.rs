//! Checks which messages the terminal's input gives, depending on its content and its timing.

#[cfg(unix)]
mod bytes;
mod console;

use crossterm::event::KeyCode;

use crate::tui::terminal::input::message::{Input, Message};

/// Describes a message in one word. A repeat starts with `+` and a release with `-`.
fn describe(message: Message) -> String {
    match message {
        Message::Input(input) => match input.with_french_keys_as_digits() {
            Input::Key(key, _) => key_name(key),
            Input::Repeat(key, _) => format!("+{}", key_name(key)),
            Input::Release(key) => format!("-{}", key_name(key)),
            Input::Click(position, _) => format!("Click({},{})", position.x, position.y),
            other => format!("{other:?}"),
        },
        Message::Signal(signal) => format!("{signal:?}"),
    }
}

fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::Char(character) => character.to_string(),
        other => format!("{other:?}"),
    }
}
