//! What an omen does to a backdrop: a colour, a sign in the sky, and weather or tracks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::stamp::Stamp;
use crate::rules::fight::Omen;
use crate::tui::theme;

/// It is drawn over a backdrop, and under the characters.
pub struct Sky(pub Omen);

struct Look {
    /// It hangs at the top, in the middle.
    sign: &'static [&'static str],
    /// These rows repeat all over the sky, wherever the backdrop is blank.
    weather: &'static [&'static str],
    /// This repeats along the bottom row.
    ground: &'static str,
}

#[rustfmt::skip]
fn look(omen: Omen) -> Look {
    let (sign, weather, ground): (&[&str], &[&str], &str) = match omen {
        Omen::Moon => (&[r" .---. ", r"( o  .)", r" `---' "], &["   *          .      ", "", "         .       *     "], ""),
        Omen::Storm => (&[r" .-~~-. ", r"(______)", r"   _/   ", r"  /_    ", r"   /    "], &["  /      ", " /    /  ", "     /   "], ""),
        Omen::Ambush => (&[r"\\   //", r"(o) (o)"], &["", "", "  oo             ", "", "           oo          "], "vVv "),
        Omen::Fatigue => (&[r"     Z", r"  z   ", r"z     "], &["", "", "~~~~       ", "", "     ~~~~~~     "], ""),
        Omen::Drought => (&[r" \ | / ", r"- ( ) -", r" / | \ "], &[], r"_/\__,_\_ "),
        Omen::Sanctuary => (&[r"  .^.  ", r" / + \ ", r" | _ | ", r" |[ ]| "], &["      +          ", "", "", "+            "], ""),
        Omen::Heirloom => (&[r" ._._. ", r" \_*_/ ", r"  \ /  ", r"   v   "], &["", "    *                 ", "", "               *    "], ""),
        Omen::March => (&[r"|>>>>", r"|>>  ", r"|    ", r"|    "], &[], "=o  o= "),
    };
    Look { sign, weather, ground }
}

impl Widget for Sky {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Look { sign, weather, ground }, area) = (look(self.0), area.intersection(buffer.area));
        let (scenery, bright) = theme::omen(self.0);
        let tile = |row: &str, x: u16| row.chars().cycle().nth(x.into()).filter(|&it| it != ' ');
        for at in area.positions() {
            let (x, y, cell) = (at.x - area.x, usize::from(at.y - area.y), &mut buffer[at]);
            let glyph = match at.y + 1 == area.bottom() {
                true => tile(ground, x),
                false => weather
                    .iter()
                    .cycle()
                    .nth(y)
                    .and_then(|row| tile(row, x))
                    .filter(|_| cell.symbol() == " "),
            };
            glyph.map(|glyph| cell.set_char(glyph));
            cell.set_style(Style::reset().patch(scenery));
        }
        for (y, row) in (area.y.into()..).zip(sign) {
            let x = i32::from(area.x + area.width / 2) - row.len() as i32 / 2;
            Stamp::new((x, y), row, bright).opaque(1).render(area, buffer);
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
        let drawn = Omen::VARIANTS.iter().map(|&omen| {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 78, 10));
            Sky(omen).render(buffer.area, &mut buffer);
            (String::from_iter(buffer.content.iter().map(|cell| cell.symbol())), buffer[(0, 9)].fg)
        });
        let (pictures, colours): (HashSet<_>, HashSet<_>) = drawn.unzip();
        assert_eq!([pictures.len(), colours.len()], [Omen::VARIANTS.len(); 2]);
    }
}
