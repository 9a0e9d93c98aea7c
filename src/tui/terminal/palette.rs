//! What the terminal can show, and what becomes of a frame on a poorer one.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use crate::text::Glyphs;
use crate::tui::theme;

/// How many colours the terminal takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    None,
    Sixteen,
    Full,
}

impl Palette {
    pub fn detect() -> Self {
        let variable =
            |name: &str| std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
        // Only a Windows console has colours that no variable names.
        Self::of(variable, cfg!(windows) && crossterm::style::available_color_count() >= 256)
    }

    fn of(variable: impl Fn(&str) -> String, is_rich_console: bool) -> Self {
        let (term, colorterm) = (variable("TERM"), variable("COLORTERM"));
        // The VT525 is the only one of DEC's terminals that colours its text.
        let is_dec = term.strip_prefix("vt").is_some_and(|model| {
            model.starts_with(|it: char| it.is_ascii_digit()) && !model.starts_with("525")
        });
        let is_monochrome =
            (is_dec && colorterm.is_empty()) || ["-m", "-mono"].iter().any(|it| term.ends_with(it));
        let is_forced = !matches!(&*variable("CLICOLOR_FORCE"), "" | "0");
        let is_declined = variable("CLICOLOR") == "0" || is_monochrome;
        let rich = ["256", "direct", "truecolor", "24bit", "kitty", "alacritty", "ghostty", "foot"];
        if !variable("NO_COLOR").is_empty() || (is_declined && !is_forced) {
            Self::None
        } else if is_rich_console
            || rich.iter().any(|it| term.contains(it) || colorterm.contains(it))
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

#[cfg(test)]
mod tests {
    use super::Palette;

    #[test]
    fn only_what_a_terminal_promises_is_used() {
        let cases: [(&[&str], &str, Palette); 7] = [
            (
                &["vt52", "vt100", "vt220", "vt320", "vt420", "vt520", "xterm-mono"],
                "",
                Palette::None,
            ),
            (&["vt525", "vte", "xterm", "linux"], "", Palette::Sixteen),
            (&["rxvt", "xterm", "vt100"], "rxvt", Palette::Sixteen),
            (&["xterm"], "1", Palette::Sixteen),
            (&["xterm", "vt100"], "truecolor", Palette::Full),
            (&["screen"], "24bit", Palette::Full),
            (&["xterm-256color", "foot"], "yes", Palette::Full),
        ];
        for (terms, colorterm, palette) in cases {
            for &term in terms {
                let variable = |name: &str| match name {
                    "TERM" => term.into(),
                    "COLORTERM" => colorterm.into(),
                    _ => String::new(),
                };
                assert_eq!(Palette::of(variable, false), palette, "{term} {colorterm}");
            }
        }
    }
}
