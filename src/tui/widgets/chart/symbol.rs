//! The glyphs and colours of the bar chart of a game's win chance, and of its legends.

use ratatui::style::Style;
use ratatui::symbols::bar;
use ratatui::text::Span;

use crate::coach::{Step, Verdict};
use crate::tui::theme;

/// Unicode has no shaded block that fills only part of a cell, so a partly filled cell gets a
/// lighter glyph.
const SHADED_BAR_GLYPHS: bar::Set = bar::Set {
    full: "▒",
    seven_eighths: "▒",
    three_quarters: "░",
    five_eighths: "░",
    half: "░",
    three_eighths: "░",
    one_quarter: "▁",
    one_eighth: "▁",
    empty: " ",
};

/// Something that the chart shows with its own glyph and colour.
#[derive(Clone, Copy)]
pub enum ChartSymbol {
    /// The player's win chance.
    Chance,
    /// The part of the win chance that was lost to a mistake.
    Mistake,
    /// The choice of a door, in a quest.
    Door,
    /// A friend's win chance on the same dice. Its bars are shaded, to differ from the player's
    /// even without colour. `Mistake` has the same shading, so no chart may show both.
    Friend,
}

impl ChartSymbol {
    pub fn span(self) -> Span<'static> {
        Span::styled(self.glyph(), self.style())
    }

    /// Whether the choice at `step` was bad enough to be drawn with the `Mistake` symbol.
    pub fn is_shaded_as_mistake(step: &Step) -> bool {
        matches!(step.verdict(), Some(Verdict::Mistake | Verdict::Blunder))
    }

    fn glyph(self) -> &'static str {
        match self {
            Self::Chance => "█",
            Self::Mistake | Self::Friend => "▒",
            Self::Door => "◆",
        }
    }

    pub(super) fn bar_glyphs(self) -> bar::Set<'static> {
        match self {
            Self::Friend => SHADED_BAR_GLYPHS,
            Self::Chance | Self::Mistake | Self::Door => bar::NINE_LEVELS,
        }
    }

    pub(super) fn style(self) -> Style {
        match self {
            Self::Chance => theme::CHART,
            Self::Mistake => theme::DANGER.not_bold(),
            Self::Door => theme::DOOR,
            Self::Friend => theme::FAINT.not_bold(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Glyphs;

    #[test]
    fn the_two_players_have_different_glyphs_on_every_terminal() {
        let players_glyph: char = ChartSymbol::Chance.glyph().parse().unwrap();
        let friends_glyph: char = ChartSymbol::Friend.glyph().parse().unwrap();
        for set in [Glyphs::All, Glyphs::Console, Glyphs::Ascii] {
            assert_ne!(set.nearest(players_glyph), set.nearest(friends_glyph), "{set:?}");
        }
    }

    #[test]
    fn the_legend_has_the_same_glyphs_as_the_bars() {
        for symbol in [ChartSymbol::Chance, ChartSymbol::Friend] {
            assert_eq!(symbol.bar_glyphs().full, symbol.glyph());
        }
    }
}
