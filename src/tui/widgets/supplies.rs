//! Potions and focus, as pips.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::rules::fight::Supplies;
use crate::text::Lang;
use crate::tui::theme;

pub fn potions(count: u8, lang: Lang) -> [Span<'static>; 2] {
    pips(lang.potions(), count, Supplies::FULL.potions, theme::GOOD)
}

pub fn focus(count: u8, lang: Lang) -> [Span<'static>; 2] {
    pips(lang.focus(), count, Supplies::FULL.focus, theme::COACH)
}

fn pips(label: String, have: u8, most: u8, style: Style) -> [Span<'static>; 2] {
    let pips = " ●".repeat(have.into()) + &" ○".repeat((most - have).into());
    [Span::styled(label, theme::FAINT), Span::styled(pips, style)]
}
