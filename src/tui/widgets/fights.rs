//! The progress through the three fights of Elemental Monsters, as in `✓ Fight 1  ● Fight 2  ○ Fight 3`.

use std::cmp::Ordering;

use ratatui::style::Style;
use ratatui::text::Span;

use crate::rules::monsters::FIGHT_COUNT;
use crate::tui::theme;

/// Marks the fight in progress with a dot. `name_of` names a fight from its number, 1 to 3.
pub fn during_the_game(fights_won: u8, name_of: impl Fn(u8) -> String) -> Vec<Span<'static>> {
    marked_fights(fights_won, ('●', theme::STRONG), name_of)
}

/// Marks the fight that was lost, if any, with a cross.
pub fn after_the_game(fights_won: u8) -> Vec<Span<'static>> {
    marked_fights(fights_won, ('×', theme::DANGER), |number| number.to_string())
}

fn marked_fights(
    fights_won: u8,
    mark_of_first_not_won: (char, Style),
    name_of: impl Fn(u8) -> String,
) -> Vec<Span<'static>> {
    // Once all the fights are won, no fight has this number.
    let first_fight_not_won = fights_won + 1;
    let mut spans = Vec::new();
    for number in 1..=FIGHT_COUNT {
        let (mark, style) = match number.cmp(&first_fight_not_won) {
            Ordering::Less => ('✓', theme::GOOD),
            Ordering::Equal => mark_of_first_not_won,
            Ordering::Greater => ('○', theme::FAINT),
        };
        if number > 1 {
            spans.push(Span::raw("  "));
        }
        spans.push(Span::styled(format!("{mark} {}", name_of(number)), style));
    }
    spans
}
