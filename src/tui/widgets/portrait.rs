//! Small pictures for when a full-size sprite won't fit. There is one for each monster, one for the
//! dragon, and one for the camp, which is a quest's room with no foe.
//!
//! # File format
//!
//! All the portraits are in `assets/portraits.txt`. Each has a heading such as `=== crab`, and then
//! five rows. The rows are 13 columns wide, except the dragon's, which are wider. An `O` is an eye.
//! Every other glyph is drawn in the colour of the creature's element.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::sprite::Character;
use crate::rules::quest::bestiary;
use crate::tui::theme;

pub const HEIGHT: usize = 5;
const PORTRAITS_FILE: &str = include_str!("../../../assets/portraits.txt");
const EYE: char = 'O';
const STYLE_WITHOUT_ELEMENT: Style = theme::GOOD;

/// Returns the rows of the portrait of `character`, all padded to the same width.
pub fn lines(character: Character) -> Vec<Line<'static>> {
    let heading = format!("=== {}", name_in_file(character));
    let rows_after_heading = PORTRAITS_FILE.lines().skip_while(|&row| row != heading).skip(1);
    let rows: Vec<_> = rows_after_heading.take(HEIGHT).collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or_default();
    let body_style = body_style(character);

    let mut lines = Vec::new();
    for row in rows {
        let mut line = Line::default();
        for glyph in format!("{row:width$}").chars() {
            let style = if glyph == EYE { theme::STRONG } else { body_style };
            line.push_span(Span::styled(glyph.to_string(), style));
        }
        lines.push(line);
    }
    lines
}

fn name_in_file(character: Character) -> String {
    match character {
        Character::Monster(species) => format!("{species:?}").to_lowercase(),
        Character::Dragon(_) => "dragon".into(),
        // Heroes have no portrait, and fall back on the camp's. `Squire` is a hero without a class.
        Character::Camp | Character::Hero(_) | Character::Squire => "camp".into(),
    }
}

fn body_style(character: Character) -> Style {
    let element = match character {
        Character::Monster(species) => bestiary::monster(species).element,
        Character::Dragon(element) => element,
        Character::Camp | Character::Hero(_) | Character::Squire => None,
    };
    match element {
        Some(element) => theme::element_effect_style(element),
        None => STYLE_WITHOUT_ELEMENT,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::*;
    use crate::rules::fight::Species;

    #[test]
    fn the_camp_and_each_monster_have_distinct_portraits_of_the_right_size() {
        let mut portraits = HashSet::from([lines(Character::Camp)]);
        for &species in Species::VARIANTS {
            portraits.insert(lines(Character::Monster(species)));
        }
        assert_eq!(portraits.len(), Species::VARIANTS.len() + 1);
        for portrait in portraits {
            let widths: Vec<_> = portrait.iter().map(Line::width).collect();
            assert_eq!(widths, [13; HEIGHT], "{portrait:?}");
        }
    }
}
