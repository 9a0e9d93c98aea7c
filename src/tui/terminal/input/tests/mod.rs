//! What comes out of the filter, for what goes in and when.

#[cfg(unix)]
mod bytes;
mod console;

use crossterm::event::KeyCode;

use crate::tui::terminal::input::message::{Input, Message};

/// A message in a word. A repeat starts with `+` and a release with `-`.
fn word(message: Message) -> String {
    let name = |key: KeyCode| key.as_char().map_or(format!("{key:?}"), String::from);
    match message {
        Message::Input(input) => match input.with_digits() {
            Input::Key(key, _) => name(key),
            Input::Repeat(key, _) => format!("+{}", name(key)),
            Input::Release(key) => format!("-{}", name(key)),
            Input::Click(at, _) => format!("Click({},{})", at.x, at.y),
            other => format!("{other:?}"),
        },
        Message::Signal(signal) => format!("{signal:?}"),
    }
}
