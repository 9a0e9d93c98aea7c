//! The progress through the three fights of Elemental Monsters, as in `✓ Fight 1  ● Fight 2  ○ Fight 3`.

use ratatui::text::Span;

use crate::rules::monsters::FIGHTS;
use crate::text::Lang;
use crate::tui::theme;

/// Returns each fight with its mark. Without a `lang`, the fights are shown by their bare numbers.
pub fn row(fights_won: u8, is_game_over: bool, lang: Option<Lang>) -> Vec<Span<'static>> {
    let current_fight = fights_won + 1;
    let mut spans = Vec::new();
    for fight in 1..=FIGHTS {
        let (mark, style) = if fight < current_fight {
            ('✓', theme::GOOD)
        } else if fight > current_fight {
            ('○', theme::FAINT)
        } else if is_game_over {
            ('×', theme::DANGER)
        } else {
            ('●', theme::STRONG)
        };
        let name = match lang {
            Some(lang) => lang.fight_number(fight),
            None => fight.to_string(),
        };
        if fight > 1 {
            spans.push(Span::raw("  "));
        }
        spans.push(Span::styled(format!("{mark} {name}"), style));
    }
    spans
}
