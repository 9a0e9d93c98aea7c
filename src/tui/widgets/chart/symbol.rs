//! The glyphs and colours that the chart and its legends share.

use ratatui::style::Style;
use ratatui::symbols::bar;
use ratatui::text::Span;

use crate::coach::{Step, Verdict};
use crate::tui::theme;

/// The glyphs of a friend's bar. Unicode has no shaded eighths, so lighter glyphs stand in for them.
const SHADED_BAR: bar::Set = bar::Set {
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
    /// The part of the win chance that was lost to a mistake. `Friend` has the same glyph, so a chart
    /// must not show both.
    Mistake,
    /// The choice of a door.
    Door,
    /// A friend's win chance. Shading tells the friend's bars from the player's, even without colour.
    Friend,
}

impl ChartSymbol {
    pub fn span(self) -> Span<'static> {
        Span::styled(self.glyph(), self.style())
    }

    /// Returns whether the action of `step` lost enough chance to be shaded as a mistake.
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
            Self::Friend => SHADED_BAR,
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
        for glyphs in [Glyphs::All, Glyphs::Console, Glyphs::Ascii] {
            let your_glyph = glyphs.nearest(ChartSymbol::Chance.glyph().parse().unwrap());
            let friend_glyph = glyphs.nearest(ChartSymbol::Friend.glyph().parse().unwrap());
            assert_ne!(your_glyph, friend_glyph, "{glyphs:?}");
        }
    }

    #[test]
    fn the_legend_has_the_same_glyphs_as_the_bars() {
        for symbol in [ChartSymbol::Chance, ChartSymbol::Friend] {
            assert_eq!(symbol.bar_glyphs().full, symbol.glyph());
        }
    }
}
