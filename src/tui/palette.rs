//! What the terminal can show, and what becomes of a frame on a poorer one.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::theme::{self, INKS, Ink};
use crate::text::Glyphs;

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
        // crossterm knows a Windows console, which sets no variable, but not these names.
        let is_rich = ["256", "direct", "kitty", "alacritty", "ghostty", "foot"];
        let term = variable("TERM");
        let is_forced = !matches!(&*variable("CLICOLOR_FORCE"), "" | "0");
        let is_monochrome = ["vt1", "vt2"].iter().any(|it| term.starts_with(it))
            && variable("COLORTERM").is_empty()
            || ["-m", "-mono"].iter().any(|it| term.ends_with(it));
        let is_declined = variable("CLICOLOR") == "0" || is_monochrome;
        if !variable("NO_COLOR").is_empty() || (is_declined && !is_forced) {
            Self::None
        } else if crossterm::style::available_color_count() >= 256
            || is_rich.iter().any(|it| term.contains(it))
            || !variable("COLORTERM").is_empty()
        {
            Self::Full
        } else {
            Self::Sixteen
        }
    }
}

/// The last pass over a frame, so that no screen has to think of what a terminal lacks.
pub fn adapt(buffer: &mut Buffer, palette: Palette, glyphs: Glyphs) {
    for cell in &mut buffer.content {
        if palette == Palette::None {
            cell.modifier.set(Modifier::DIM, theme::is_scenery(cell.fg));
            cell.fg = Color::Reset;
        }
        if glyphs != Glyphs::All && !cell.symbol().is_ascii() {
            let glyph = cell.symbol().chars().next().map_or(' ', |it| glyphs.nearest(it));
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
