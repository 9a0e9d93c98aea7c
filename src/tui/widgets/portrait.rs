//! Small pictures of what a quest's rooms hold, for places too low for a sprite.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::sprite::Character;
use crate::rules::quest::bestiary;
use crate::tui::theme;

pub const HEIGHT: usize = 5;
const FILE: &str = include_str!("../../../assets/portraits.txt");

/// The rows of a portrait, all of one width, in its element's colour. Each `O` is an eye.
pub fn lines(character: Character) -> Vec<Line<'static>> {
    let (name, element) = match character {
        Character::Monster(species) => {
            (format!("{species:?}").to_lowercase(), bestiary::monster(species).element)
        }
        Character::Dragon(element) => ("dragon".into(), element),
        Character::Camp | Character::Hero(_) | Character::Squire => ("camp".into(), None),
    };
    let heading = format!("=== {name}");
    let rows = FILE.lines().skip_while(|&row| row != heading).skip(1).take(HEIGHT);
    let width = rows.clone().map(str::len).max().unwrap_or_default();
    let body = element.map_or(theme::GOOD, theme::element_effect);
    let ink = |glyph| -> Style { if glyph == 'O' { theme::STRONG } else { body } };
    let glyph = |glyph: char| Span::styled(glyph.to_string(), ink(glyph));
    rows.map(|row| format!("{row:width$}").chars().map(glyph).collect()).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::*;
    use crate::rules::fight::Species;

    #[test]
    fn every_room_has_a_portrait_of_its_own_that_leaves_room_for_words() {
        let rooms = Species::VARIANTS.iter().map(|&it| Character::Monster(it));
        let portraits: HashSet<_> = rooms.chain([Character::Camp]).map(lines).collect();
        assert_eq!(portraits.len(), Species::VARIANTS.len() + 1);
        for rows in portraits {
            assert_eq!(Vec::from_iter(rows.iter().map(Line::width)), [13; HEIGHT], "{rows:?}");
        }
    }
}
