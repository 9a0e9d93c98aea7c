//! Detects how many colours the terminal has, and adapts a frame to what the terminal can show.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use crate::text::Glyphs;
use crate::tui::theme;

/// If `TERM` or `COLORTERM` contains one of these, the terminal has at least 256 colours.
const FULL_COLOUR_HINTS: [&str; 8] =
    ["256", "direct", "truecolor", "24bit", "kitty", "alacritty", "ghostty", "foot"];

/// How many colours the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    None,
    Sixteen,
    /// At least 256 colours.
    Full,
}

impl Palette {
    pub fn detect() -> Self {
        let read_variable =
            |name: &str| std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
        // On Windows, the environment variables don't say how many colours the console has.
        let is_full_colour_windows_console =
            cfg!(windows) && crossterm::style::available_color_count() >= 256;
        Self::from_environment(read_variable, is_full_colour_windows_console)
    }

    /// `read_variable` returns an empty string for a variable that isn't set.
    fn from_environment(
        read_variable: impl Fn(&str) -> String,
        is_full_colour_windows_console: bool,
    ) -> Self {
        if !read_variable("NO_COLOR").is_empty() {
            return Self::None;
        }
        let term = read_variable("TERM");
        let colorterm = read_variable("COLORTERM");
        let is_colour_forced = !matches!(read_variable("CLICOLOR_FORCE").as_str(), "" | "0");
        let is_colour_off = read_variable("CLICOLOR") == "0" || is_monochrome(&term, &colorterm);
        if is_colour_off && !is_colour_forced {
            return Self::None;
        }
        let has_full_colour_hint =
            FULL_COLOUR_HINTS.iter().any(|hint| term.contains(hint) || colorterm.contains(hint));
        if is_full_colour_windows_console || has_full_colour_hint {
            Self::Full
        } else {
            Self::Sixteen
        }
    }
}

fn is_monochrome(term: &str, colorterm: &str) -> bool {
    if term.ends_with("-m") || term.ends_with("-mono") {
        return true;
    }
    // DEC's terminals have names like `vt100`, and all but the `vt525` are monochrome. An emulator that
    // borrows such a name can set `COLORTERM` to say that it has colour.
    let Some(model) = term.strip_prefix("vt") else { return false };
    let is_dec_model = model.starts_with(|character: char| character.is_ascii_digit());
    let has_colour = model.starts_with("525") || !colorterm.is_empty();
    is_dec_model && !has_colour
}

/// Removes a frame's text colours if the terminal has none, and replaces the characters that the
/// terminal lacks.
pub fn adapt_frame(buffer: &mut Buffer, palette: Palette, glyphs: Glyphs) {
    for cell in &mut buffer.content {
        if palette == Palette::None {
            // The scenery behind a fight is dimmed, so that the fighters stand out without colour.
            let is_scenery = theme::is_backdrop_colour(cell.fg);
            cell.modifier.set(Modifier::DIM, is_scenery);
            cell.fg = Color::Reset;
        }
        if glyphs != Glyphs::All
            && !cell.symbol().is_ascii()
            && let Some(character) = cell.symbol().chars().next()
        {
            cell.set_char(glyphs.nearest(character));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Palette;

    #[test]
    fn the_palette_follows_term_and_colorterm() {
        // Each case has some values of `TERM`, a value of `COLORTERM`, and the expected palette.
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
                let read_variable = |name: &str| match name {
                    "TERM" => term.into(),
                    "COLORTERM" => colorterm.into(),
                    _ => String::new(),
                };
                let detected = Palette::from_environment(read_variable, false);
                assert_eq!(detected, palette, "{term} {colorterm}");
            }
        }
    }
}
