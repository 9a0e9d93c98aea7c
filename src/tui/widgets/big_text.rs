//! A few words in large letters, three rows high.
//!
//! `assets/letters.txt` holds only the letters needed to spell a game's result. Each letter has a
//! heading such as `=== A`, and then three rows. No library is used, because those for large text
//! need four rows, which is too many for an 80×24 terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::page;
use super::text::{Label, Lines};
use crate::text::Glyphs;

pub const HEIGHT: u16 = 3;
const LETTERS_FILE: &str = include_str!("../../../assets/letters.txt");
/// What is drawn for a space, and for any other character that has no large letter.
const BLANK_LETTER: LargeLetter = ["    "; HEIGHT as usize];

/// The rows of one letter, from the top.
type LargeLetter = [&'static str; HEIGHT as usize];

/// Text in large, centred capitals made of half blocks (▀ and ▄). A terminal without half blocks
/// gets a one-row banner instead.
pub struct BigText {
    pub text: String,
    pub style: Style,
    /// The characters that the terminal can show.
    pub glyphs: Glyphs,
}

impl Widget for BigText {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let capitals = self.text.to_uppercase();
        let has_half_blocks = self.glyphs == Glyphs::All;
        if has_half_blocks {
            let lines = large_rows(&capitals).map(|row| Line::styled(row, self.style).centered());
            Lines(Vec::from(lines)).render(area, buffer);
        } else {
            let letters: Vec<String> = capitals.chars().map(String::from).collect();
            let banner = format!("    {}    ", letters.join(" "));
            let middle_row = page::row(area, HEIGHT / 2);
            Label::styled(banner, self.style.reversed()).centered().render(middle_row, buffer);
        }
    }
}

/// Sets the large letters of `capitals` side by side, and returns the rows that they make.
fn large_rows(capitals: &str) -> [String; HEIGHT as usize] {
    let mut rows: [String; HEIGHT as usize] = Default::default();
    for character in capitals.chars() {
        let letter = large_letter(character).unwrap_or(BLANK_LETTER);
        let width = letter.iter().map(|row| row.chars().count()).max().unwrap_or_default();
        for (row, letter_row) in rows.iter_mut().zip(letter) {
            let padded_row = format!("{letter_row:<width$}");
            *row += &padded_row;
            row.push(' ');
        }
    }
    rows
}

fn large_letter(character: char) -> Option<LargeLetter> {
    let heading = format!("=== {character}");
    let lines_from_heading = LETTERS_FILE.lines().skip_while(|&line| line != heading);
    let mut letter_rows = lines_from_heading.skip(1);
    Some([letter_rows.next()?, letter_rows.next()?, letter_rows.next()?])
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::large_letter;
    use crate::text::Lang;

    #[test]
    fn every_result_has_its_letters_in_every_language() {
        for lang in Lang::VARIANTS {
            // Elemental Monsters ends on a score, such as 2/3.
            let results = lang.victory_label() + &lang.defeat_label() + "0123/";
            for character in results.to_uppercase().chars() {
                assert!(large_letter(character).is_some(), "no {character}");
            }
        }
    }
}
