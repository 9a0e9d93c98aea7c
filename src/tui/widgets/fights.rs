//! The progress through the three fights of Elemental Monsters, as in `✓ Fight 1  ● Fight 2  ○ Fight 3`.

use std::cmp::Ordering;

use ratatui::style::Style;
use ratatui::text::Span;

use crate::rules::monsters::FIGHT_COUNT;
use crate::tui::theme;

/// Marks the fight in progress with a dot. `name_of` gives the name of a fight from its number.
pub fn during_the_game(fights_won: u8, name_of: impl Fn(u8) -> String) -> Vec<Span<'static>> {
    marked_fights(fights_won, ('●', theme::STRONG), name_of)
}

/// Marks the fight that was lost, if any, with a cross.
pub fn after_the_game(fights_won: u8) -> Vec<Span<'static>> {
    marked_fights(fights_won, ('×', theme::DANGER), |number| number.to_string())
}

fn marked_fights(
    fights_won: u8,
    mark_of_last_fight_reached: (char, Style),
    name_of: impl Fn(u8) -> String,
) -> Vec<Span<'static>> {
    let last_fight_reached = fights_won + 1;
    let mut spans = Vec::new();
    for number in 1..=FIGHT_COUNT {
        let (mark, style) = match number.cmp(&last_fight_reached) {
            Ordering::Less => ('✓', theme::GOOD),
            Ordering::Equal => mark_of_last_fight_reached,
            Ordering::Greater => ('○', theme::FAINT),
        };
        if number > 1 {
            spans.push(Span::raw("  "));
        }
        spans.push(Span::styled(format!("{mark} {}", name_of(number)), style));
    }
    spans
}
