//! What kind of terminal the program runs in. A *console* is Windows' own kind of terminal.

use std::io::{self, IsTerminal};

use crate::text::Locale;

/// Whether `stream` is a terminal that can move its cursor.
pub fn can_draw_on(stream: &impl IsTerminal) -> bool {
    let is_dumb_terminal = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    stream.is_terminal() && !is_dumb_terminal
}

/// Whether the output is a terminal on Windows that is not a console. One example is mintty.
/// In such a terminal, Joute can't read single keys or learn the size of the window.
pub fn is_unsupported_windows_terminal() -> bool {
    let is_console = console_cursor_position().is_some();
    cfg!(windows) && io::stdout().is_terminal() && !is_console
}

/// Whether a double click opened this Windows console. Such a console closes when the program exits.
///
/// The clue is that the console is blank, whereas a shell would have written a prompt in it. So this
/// must be called before the program writes anything.
pub fn was_opened_by_double_click() -> bool {
    is_blank_windows_console()
}

fn is_blank_windows_console() -> bool {
    console_cursor_position() == Some((0, 0))
}

/// Waits for Enter, so that the player can read the console before it closes. A blank console has
/// nothing to read, so there is no wait.
pub fn hold_open(locale: Locale) {
    if !is_blank_windows_console() && io::stdin().is_terminal() {
        let _ = locale.write_line(&mut io::stdout(), &locale.lang.closing_prompt());
        let _ = io::stdin().read_line(&mut String::new());
    }
}

/// Returns `None` if the output is not a Windows console.
#[cfg(windows)]
fn console_cursor_position() -> Option<(i16, i16)> {
    let buffer_info = winapi_util::console::screen_buffer_info(io::stdout()).ok()?;
    Some(buffer_info.cursor_position())
}

/// Only Windows has consoles.
#[cfg(not(windows))]
fn console_cursor_position() -> Option<(i16, i16)> {
    None
}
