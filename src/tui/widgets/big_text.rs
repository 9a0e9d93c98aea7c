//! A few words in large letters, three rows high. Only the letters of a game's result exist.
//!
//! The lettering is ours because the libraries' takes four rows, which 80×24 can't spare.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::page;
use super::text::{Label, Lines};
use crate::text::Glyphs;

pub const HEIGHT: u16 = 3;
const LETTERS: &str = include_str!("../../../assets/letters.txt");
const SPACE: &str = "    ";

/// Words in capitals, centred. A terminal without half blocks gets them as a banner.
pub struct BigText {
    pub words: String,
    pub style: Style,
    pub glyphs: Glyphs,
}

impl Widget for BigText {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let capitals = self.words.to_uppercase();
        if self.glyphs != Glyphs::All {
            let spaced: Vec<String> = capitals.chars().map(String::from).collect();
            let banner =
                Label::styled(format!("    {}    ", spaced.join(" ")), self.style.reversed());
            return banner.centered().render(page::row(area, 1), buffer);
        }
        let lines = rows_of(&capitals).map(|row| Line::styled(row, self.style).centered());
        Lines(lines.into()).render(area, buffer);
    }
}

fn rows_of(capitals: &str) -> [String; HEIGHT as usize] {
    let mut rows: [String; HEIGHT as usize] = Default::default();
    for character in capitals.chars() {
        let letter = letter(character).unwrap_or([SPACE; HEIGHT as usize]);
        let width = letter.iter().map(|row| row.chars().count()).max().unwrap_or_default();
        for (row, part) in rows.iter_mut().zip(letter) {
            *row += &format!("{part:width$} ");
        }
    }
    rows
}

fn letter(character: char) -> Option<[&'static str; HEIGHT as usize]> {
    let heading = format!("=== {character}");
    let mut rows = LETTERS.lines().skip_while(|&row| row != heading).skip(1);
    Some([rows.next()?, rows.next()?, rows.next()?])
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::letter;
    use crate::text::Lang;

    #[test]
    fn every_result_has_its_letters_in_every_language() {
        for lang in Lang::VARIANTS {
            let words = lang.victory() + &lang.defeat() + "0123/";
            for character in words.to_uppercase().chars() {
                assert!(letter(character).is_some(), "no {character}");
            }
        }
    }
}
