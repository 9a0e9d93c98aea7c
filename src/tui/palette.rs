//! What the terminal can show, and what becomes of a frame on a poorer one.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::theme::{INKS, Ink};
use crate::text::ascii;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    None,
    Sixteen,
    Full,
}

impl Palette {
    pub fn detect() -> Self {
        let variable =
            |name| std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
        let is_rich = ["256", "direct", "kitty", "alacritty", "ghostty", "foot"];
        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if is_rich.iter().any(|it| variable("TERM").contains(it))
            || !variable("COLORTERM").is_empty()
        {
            Self::Full
        } else {
            Self::Sixteen
        }
    }
}

/// The last pass over a frame, so that no screen has to think of colourless or ASCII terminals.
pub fn adapt(buffer: &mut Buffer, palette: Palette, only_ascii: bool) {
    for cell in &mut buffer.content {
        if palette == Palette::None {
            cell.fg = Color::Reset;
        }
        if only_ascii && !cell.symbol().is_ascii() {
            let glyph = cell.symbol().chars().next().map_or(' ', ascii);
            cell.set_char(glyph);
        }
    }
}

/// Works on the bytes of a frame, because crossterm writes even the 16 basic colours as `38;5;n`.
pub fn in_sixteen_colours(frame: &str) -> String {
    INKS.iter().fold(frame.to_owned(), |frame, Ink(index, basic)| {
        frame.replace(&format!("\x1b[38;5;{index};"), &format!("\x1b[{basic};"))
    })
}
