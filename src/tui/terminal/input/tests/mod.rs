//! Checks how raw input from the terminal becomes messages, such as key presses, clicks and signals.

#[cfg(unix)]
mod bytes;
mod console;

use crossterm::event::KeyCode;

use crate::tui::terminal::input::message::{Input, Message};

/// Describes a message briefly. A held key's repeat starts with `+`, and a key's release with `-`.
fn describe(message: Message) -> String {
    match message {
        // Like the app, this reads a French keyboard's top row as digits, even without Shift.
        Message::Input(input) => match input.with_french_keys_as_digits() {
            Input::Key(key, _time) => key_name(key),
            Input::Repeat(key, _time) => format!("+{}", key_name(key)),
            Input::Release(key) => format!("-{}", key_name(key)),
            Input::Click(position, _time) => format!("Click({},{})", position.x, position.y),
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
