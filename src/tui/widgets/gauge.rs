//! An HP gauge, with a trail where HP is draining or about to return.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{LineGauge, Widget};

use crate::rules::Health;
use crate::tui::theme;

/// A bar of HP on one row.
pub struct HealthGauge {
    pub solid: Health,
    /// The end of the trail, which is at least `solid`.
    pub trail: Health,
}

impl Widget for HealthGauge {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let style = theme::gauge(self.solid);
        let mut bar = |width: u16, filled: u16, symbol| {
            // A `LineGauge` leaves a cell blank after its label, and rounds its ratio down.
            let area = Rect { x: area.x.saturating_sub(1), width: width + 1, ..area };
            let ratio = (f64::from(filled) + 0.5) / f64::from(width.max(1));
            let gauge = LineGauge::default().label("").ratio(ratio.min(1.0));
            let gauge = gauge.filled_symbol(symbol).filled_style(style);
            gauge.unfilled_symbol("░").unfilled_style(theme::FAINT).render(area, buffer);
        };
        bar(area.width, self.trail.filled(area.width), "▒");
        let solid = self.solid.filled(area.width);
        bar(solid, solid, "█");
    }
}
