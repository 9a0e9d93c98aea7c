//! The progress through the three fights of Elemental Monsters, as in `✓ Fight 1  ● Fight 2  ○ Fight 3`.

use std::cmp::Ordering;

use ratatui::style::Style;
use ratatui::text::Span;

use crate::rules::monsters::FIGHT_COUNT;
use crate::tui::theme;

/// Lists the fights, with a filled dot on the one in progress. `name_of` names a fight from its
/// number, 1 to 3.
pub fn progress_marks(fights_won: u8, name_of: impl Fn(u8) -> String) -> Vec<Span<'static>> {
    marked_fights(fights_won, ('●', theme::STRONG), name_of)
}

/// Lists the fights of a finished game by number, with a cross on the one that was lost, if any.
pub fn won_and_lost_marks(fights_won: u8) -> Vec<Span<'static>> {
    marked_fights(fights_won, ('×', theme::DANGER), |number| number.to_string())
}

/// The current fight is the one that is being fought, or that was lost. If every fight has been
/// won, there is no current fight.
fn marked_fights(
    fights_won: u8,
    current_fight_mark: (char, Style),
    name_of: impl Fn(u8) -> String,
) -> Vec<Span<'static>> {
    let current_fight = fights_won + 1;
    let mut spans = Vec::new();
    for number in 1..=FIGHT_COUNT {
        let (mark, style) = match number.cmp(&current_fight) {
            Ordering::Less => ('✓', theme::GOOD),
            Ordering::Equal => current_fight_mark,
            Ordering::Greater => ('○', theme::FAINT),
        };
        if number > 1 {
            spans.push(Span::raw("  "));
        }
        spans.push(Span::styled(format!("{mark} {}", name_of(number)), style));
    }
    spans
}
