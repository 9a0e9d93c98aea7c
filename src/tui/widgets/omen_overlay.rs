//! Draws a quest's omen, which is a special rule that holds for the whole quest.
//!
//! An omen recolours the backdrop and puts an emblem in the sky. It may also add weather, and
//! marks on the ground.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::picture_row::PictureRow;
use crate::rules::fight::Omen;
use crate::tui::theme;

/// An omen's picture. It is drawn after the backdrop and before the characters.
pub struct OmenOverlay {
    pub omen: Omen,
}

struct OmenPicture {
    /// The rows that are drawn at the top, in the middle.
    emblem: &'static [&'static str],
    /// The rows that repeat all over the sky, wherever the backdrop is blank.
    weather: &'static [&'static str],
    /// The pattern that repeats along the bottom row.
    ground: &'static str,
}

impl OmenPicture {
    fn of(omen: Omen) -> Self {
        match omen {
            Omen::Moon => Self {
                emblem: &[r" .---. ", r"( o  .)", r" `---' "],
                weather: &["   *          .      ", "", "         .       *     "],
                ground: "",
            },
            Omen::Storm => Self {
                emblem: &[r" .-~~-. ", r"(______)", r"   _/   ", r"  /_    ", r"   /    "],
                weather: &["  /      ", " /    /  ", "     /   "],
                ground: "",
            },
            Omen::Ambush => Self {
                emblem: &[r"\\   //", r"(o) (o)"],
                weather: &["", "", "  oo             ", "", "           oo          "],
                ground: "vVv ",
            },
            Omen::Fatigue => Self {
                emblem: &[r"     Z", r"  z   ", r"z     "],
                weather: &["", "", "~~~~       ", "", "     ~~~~~~     "],
                ground: "",
            },
            Omen::Drought => Self {
                emblem: &[r" \ | / ", r"- ( ) -", r" / | \ "],
                weather: &[],
                ground: r"_/\__,_\_ ",
            },
            Omen::Sanctuary => Self {
                emblem: &[r"  .^.  ", r" / + \ ", r" | _ | ", r" |[ ]| "],
                weather: &["      +          ", "", "", "+            "],
                ground: "",
            },
            Omen::Heirloom => Self {
                emblem: &[r" ._._. ", r" \_*_/ ", r"  \ /  ", r"   v   "],
                weather: &["", "    *                 ", "", "               *    "],
                ground: "",
            },
            Omen::March => Self {
                emblem: &[r"|>>>>", r"|>>  ", r"|    ", r"|    "],
                weather: &[],
                ground: "=o  o= ",
            },
        }
    }

    /// Returns the weather's glyph at `x` and `y`, which count from the top left of the sky.
    fn weather_glyph(&self, x: u16, y: u16) -> Option<char> {
        let weather_row = self.weather.iter().cycle().nth(y.into())?;
        repeating_glyph(weather_row, x)
    }
}

/// Repeats `pattern` forever, and returns the glyph in column `x`. A space gives `None`.
fn repeating_glyph(pattern: &str, x: u16) -> Option<char> {
    let glyph = pattern.chars().cycle().nth(x.into())?;
    if glyph == ' ' { None } else { Some(glyph) }
}

impl Widget for OmenOverlay {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        let picture = OmenPicture::of(self.omen);
        let (backdrop_style, emblem_style) = theme::omen_styles(self.omen);
        for position in area.positions() {
            let x = position.x - area.x;
            let y = position.y - area.y;
            let cell = &mut buffer[position];
            let is_bottom_row = y == area.height - 1;
            let new_glyph = if is_bottom_row {
                repeating_glyph(picture.ground, x)
            } else if cell.symbol() == " " {
                picture.weather_glyph(x, y)
            } else {
                None
            };
            if let Some(glyph) = new_glyph {
                cell.set_char(glyph);
            }
            // The reset clears what the cell had before, such as bold.
            cell.set_style(Style::reset().patch(backdrop_style));
        }
        let top_y = i32::from(area.y);
        let middle_x = i32::from(area.x + area.width / 2);
        for (y, row) in (top_y..).zip(picture.emblem) {
            let x = middle_x - row.len() as i32 / 2;
            // The emblem hides the weather behind it, and one more column on each side.
            PictureRow::new(x, y, row, emblem_style).opaque_with_margin(1).render(area, buffer);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_omen_has_a_picture_and_a_colour_of_its_own() {
        let mut pictures = HashSet::new();
        let mut colours = HashSet::new();
        for &omen in Omen::VARIANTS {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 78, 10));
            OmenOverlay { omen }.render(buffer.area, &mut buffer);
            pictures.insert(buffer.content.iter().map(|cell| cell.symbol()).collect::<String>());
            let bottom_left_cell = &buffer[(0, 9)];
            colours.insert(bottom_left_cell.fg);
        }
        assert_eq!(pictures.len(), Omen::VARIANTS.len());
        assert_eq!(colours.len(), Omen::VARIANTS.len());
    }
}
