//! A position at rest, without title, log or buttons.

use ratatui::layout::{Constraint, Layout, Rect};

use super::animation::Moment;
use super::rows::panel_rows;
use super::{panels, stage};
use crate::rules::Duel;
use crate::text::Lang;
use crate::tui::Canvas;
use crate::tui::widgets::sprite;

const GAUGES: u16 = 2;

/// The fighters are drawn only if `area` has room for them. Returns the room left under it.
pub fn draw(canvas: &mut Canvas, area: Rect, duel: &Duel, lang: Lang) -> Rect {
    let details = panel_rows(duel.setup().kind(), 0, 1);
    let spare = area.height.saturating_sub(GAUGES + details);
    let figures = if spare >= sprite::HEIGHT { spare } else { 0 };
    let heights = [GAUGES.into(), figures.into(), details.into(), Constraint::Fill(1)];
    let [gauges, figures, details, rest] = area.layout(&Layout::vertical(heights));

    let moment = Moment::new(None, duel.latest(), duel.game());
    panels::gauges(canvas, gauges, &moment, lang);
    if !figures.is_empty() {
        stage::draw(canvas, figures, &moment, lang);
    }
    panels::details(canvas, details, &moment, lang);
    rest
}
