//! A position at rest, without title, log or buttons.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::animation::FightFrame;
use super::layout::{GAUGES, panel_rows};
use super::panels::{Gauges, Panels};
use super::stage::Stage;
use crate::rules::SeededGame;
use crate::text::Lang;
use crate::tui::widgets::sprite;

/// A game's gauges and dice. The fighters are drawn only if the area has room for them.
pub struct PositionView<'a> {
    pub seeded_game: &'a SeededGame,
    pub lang: Lang,
}

impl PositionView<'_> {
    /// The rows of the gauges, the stage and the panels, and those left under them.
    pub fn rows(&self, area: Rect) -> [Rect; 4] {
        let panels = panel_rows(self.seeded_game.setup().kind(), 0, 1);
        let spare = area.height.saturating_sub(GAUGES + panels);
        let stage = if spare >= sprite::HEIGHT { spare } else { 0 };
        area.layout(&Layout::vertical([
            GAUGES.into(),
            stage.into(),
            panels.into(),
            Constraint::Fill(1),
        ]))
    }
}

impl Widget for PositionView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ([gauges, stage, panels, _], lang) = (self.rows(area), self.lang);
        let moment = &FightFrame::new(None, self.seeded_game.latest_events(), self.seeded_game);
        Gauges { moment, lang }.render(gauges, buffer);
        if !stage.is_empty() {
            Stage { moment, lang }.render(stage, buffer);
        }
        Panels { moment, lang }.render(panels, buffer);
    }
}
