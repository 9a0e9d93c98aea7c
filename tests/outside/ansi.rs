//! The bytes that a terminal and a program exchange, by name.

// What the terminal sends.
pub const ESC: &str = "\x1b";
pub const ENTER: &str = "\r";
pub const KEYPAD_ENTER: &str = "\x1bOM";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";
pub const CTRL_Z: &str = "\x1a";
pub const START_OF_PASTE: &str = "\x1b[200~";
pub const END_OF_PASTE: &str = "\x1b[201~";

// What the program sends.
pub const START_OF_FRAME: &str = "\x1b[?2026h";
pub const END_OF_FRAME: &str = "\x1b[?2026l";
pub const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";
pub const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";
pub const STOP_MOUSE_REPORTS: &str = "\x1b[?1000l";
pub const COPY_TO_CLIPBOARD: &str = "\x1b]52;c;";

/// What the terminal sends when `text` is pasted.
pub fn paste(text: &str) -> String {
    format!("{START_OF_PASTE}{text}{END_OF_PASTE}")
}

/// A press of the left button. The top left cell is at (1, 1).
pub fn mouse_press(x: usize, y: usize) -> String {
    format!("\x1b[<0;{x};{y}M")
}

pub fn mouse_release(x: usize, y: usize) -> String {
    format!("\x1b[<0;{x};{y}m")
}
