//! What a Windows console needs from the command line. Elsewhere there is nothing to do.

use std::io::{self, IsTerminal};

use crate::text::Locale;

/// Whether the output is a terminal that isn't a Windows console, as mintty is. The full screen
/// could neither read its keys nor learn its size.
pub fn is_imitation() -> bool {
    io::stdout().is_terminal() && cfg!(windows) && cursor().is_none()
}

/// Whether nothing is written on the console yet. A shell would have written its prompt, so a
/// console that is blank at launch was opened by a double click, and will close on exit.
pub fn is_blank() -> bool {
    cursor() == Some((0, 0))
}

/// Keeps a console that is about to close open until Enter, if there is anything on it to read.
pub fn hold_open(locale: Locale) {
    if !is_blank() && io::stdin().is_terminal() {
        let _ = locale.write_line(&mut io::stdout(), &locale.lang.enter_to_close());
        let _ = io::stdin().read_line(&mut String::new());
    }
}

#[cfg(windows)]
fn cursor() -> Option<(i16, i16)> {
    winapi_util::console::screen_buffer_info(io::stdout()).ok().map(|it| it.cursor_position())
}

#[cfg(not(windows))]
fn cursor() -> Option<(i16, i16)> {
    None
}
