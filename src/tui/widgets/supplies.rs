//! Shows what the hero can spend in a fight, as rows of full and empty dots. Potions pay for heals,
//! and points of *focus* pay for the class's special action.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::rules::fight::Supplies;
use crate::text::Lang;
use crate::tui::theme;

pub fn potions(count: u8, lang: Lang) -> [Span<'static>; 2] {
    labelled_dots(lang.potions_label(), count, Supplies::FULL.potions, theme::GOOD)
}

pub fn focus(count: u8, lang: Lang) -> [Span<'static>; 2] {
    // Focus is drawn as magic, which shares its style with the coach.
    labelled_dots(lang.focus_label(), count, Supplies::FULL.focus, theme::COACH)
}

fn labelled_dots(label: String, count: u8, max_count: u8, style: Style) -> [Span<'static>; 2] {
    let full_dots = " ●".repeat(count.into());
    let empty_dots = " ○".repeat((max_count - count).into());
    [Span::styled(label, theme::FAINT), Span::styled(full_dots + &empty_dots, style)]
}
