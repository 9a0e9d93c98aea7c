//! A position at rest, without title, log or buttons.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::animation::Moment;
use super::panels::{Gauges, Panels};
use super::rows::{GAUGES, panel_rows};
use super::stage::Stage;
use crate::rules::Duel;
use crate::text::Lang;
use crate::tui::widgets::sprite;

/// A game's gauges and dice. The fighters are drawn only if the area has room for them.
pub struct Still<'a> {
    pub duel: &'a Duel,
    pub lang: Lang,
}

impl Still<'_> {
    /// The rows of the gauges, the stage and the panels, and those left under them.
    pub fn rows(&self, area: Rect) -> [Rect; 4] {
        let panels = panel_rows(self.duel.setup().kind(), 0, 1);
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

impl Widget for Still<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ([gauges, stage, panels, _], lang) = (self.rows(area), self.lang);
        let moment = &Moment::new(None, self.duel.latest(), self.duel);
        Gauges { moment, lang }.render(gauges, buffer);
        if !stage.is_empty() {
            Stage { moment, lang }.render(stage, buffer);
        }
        Panels { moment, lang }.render(panels, buffer);
    }
}
