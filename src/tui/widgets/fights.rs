//! The three fights of Elemental Monsters as a row, with those won ticked.

use ratatui::text::Span;

use crate::rules::monsters::FIGHTS;
use crate::text::Lang;
use crate::tui::theme;

/// The row, as in `✓ Fight 1  ● Fight 2  ○ Fight 3`. Without a `lang`, each fight is its bare number.
pub fn row(won: u8, is_over: bool, lang: Option<Lang>) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for fight in 1..=FIGHTS {
        let (mark, style) = if fight <= won {
            ('✓', theme::GOOD)
        } else if fight == won + 1 && is_over {
            ('×', theme::DANGER)
        } else if fight == won + 1 {
            ('●', theme::STRONG)
        } else {
            ('○', theme::FAINT)
        };
        let name = lang.map_or(fight.to_string(), |lang| lang.fight_number(fight));
        if fight > 1 {
            spans.push(Span::raw("  "));
        }
        spans.push(Span::styled(format!("{mark} {name}"), style));
    }
    spans
}
