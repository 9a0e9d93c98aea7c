//! What kind of terminal the program runs in. Most of the special cases are on Windows.

use std::io::{self, IsTerminal};

use crate::text::Locale;

/// Whether `stream` is a terminal that can move its cursor.
pub fn can_draw_on(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Whether this is Windows and the output is a terminal other than a console, such as mintty.
/// There, the full screen could neither read keys nor learn the size of the window.
pub fn is_unsupported_windows_terminal() -> bool {
    io::stdout().is_terminal() && cfg!(windows) && console_cursor_position().is_none()
}

/// Whether the output is a Windows console with nothing written on it yet. A shell would have
/// written its prompt, so a console that is blank at launch was opened by a double click, and
/// will close on exit.
pub fn is_blank() -> bool {
    console_cursor_position() == Some((0, 0))
}

/// Keeps a console that is about to close open until Enter, if there is anything on it to read.
pub fn hold_open(locale: Locale) {
    if !is_blank() && io::stdin().is_terminal() {
        let _ = locale.write_line(&mut io::stdout(), &locale.lang.press_enter_to_close());
        let _ = io::stdin().read_line(&mut String::new());
    }
}

#[cfg(windows)]
fn console_cursor_position() -> Option<(i16, i16)> {
    let buffer_info = winapi_util::console::screen_buffer_info(io::stdout()).ok()?;
    Some(buffer_info.cursor_position())
}

#[cfg(not(windows))]
fn console_cursor_position() -> Option<(i16, i16)> {
    None
}
