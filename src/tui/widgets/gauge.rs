//! An HP gauge, which drains by eighths of a cell.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::text::Label;
use crate::rules::Health;
use crate::tui::theme;

const EIGHTHS_PER_CELL: u16 = 8;
/// The glyph of a partly filled cell, indexed by how many eighths of it are filled.
const PARTLY_FILLED: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// One fighter's HP, partway through a change.
#[derive(Clone, Copy)]
pub struct HealthGauge {
    pub from: Health,
    pub to: Health,
    /// How far the change has got, from 0 to 1.
    pub progress: f32,
}

impl HealthGauge {
    /// Makes a gauge that is not changing.
    pub fn at_rest(health: Health) -> Self {
        Self { from: health, to: health, progress: 1.0 }
    }

    /// Returns the health that the gauge shows at this point of the change.
    pub fn shown_health(self) -> Health {
        self.to.with_hp(self.interpolate(self.from.hp(), self.to.hp()))
    }

    fn interpolate(self, from: u16, to: u16) -> u16 {
        let change = f32::from(to) - f32::from(from);
        (f32::from(from) + change * self.progress).round() as u16
    }
}

impl Widget for HealthGauge {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let eighths_before = filled_eighths(self.from, area.width);
        let eighths_after = filled_eighths(self.to, area.width);
        let shown_eighths = self.interpolate(eighths_before, eighths_after);
        let full_cells = usize::from(shown_eighths / EIGHTHS_PER_CELL);
        let leftover_eighths = usize::from(shown_eighths % EIGHTHS_PER_CELL);
        let empty_cells = usize::from(area.width - shown_eighths.div_ceil(EIGHTHS_PER_CELL));
        let filled_part = "█".repeat(full_cells) + PARTLY_FILLED[leftover_eighths];
        let empty_part = "░".repeat(empty_cells);
        let spans = vec![
            Span::styled(filled_part, theme::hp_gauge_style(self.shown_health())),
            Span::styled(empty_part, theme::FAINT),
        ];
        Label::new(spans).render(area, buffer);
    }
}

/// Returns how many eighths of a cell `health` fills, in a gauge of `width` cells.
fn filled_eighths(health: Health, width: u16) -> u16 {
    // `filled_cells` works in any unit, so each eighth can count as a cell.
    health.filled_cells(width * EIGHTHS_PER_CELL)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Glyphs;

    fn render_in_four_cells(gauge: HealthGauge, available_glyphs: Glyphs) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 4, 1));
        gauge.render(buffer.area, &mut buffer);
        let symbols = buffer.content.iter().flat_map(|cell| cell.symbol().chars());
        symbols.map(|symbol| available_glyphs.nearest(symbol)).collect()
    }

    #[test]
    fn the_loss_of_one_hp_drains_a_cell_by_eighths() {
        let from = Health::full(4);
        let to = from.hurt(1);
        let frames = [0.0, 0.125, 0.5, 0.875, 1.0]
            .map(|progress| render_in_four_cells(HealthGauge { from, to, progress }, Glyphs::All));
        assert_eq!(frames, ["████", "███▉", "███▌", "███▏", "███░"]);
    }

    #[test]
    fn a_gauge_looks_empty_only_at_zero_hp_and_full_only_at_full_hp_with_any_glyphs() {
        for glyphs in [Glyphs::All, Glyphs::Console, Glyphs::Ascii] {
            let [empty, almost_empty, almost_full, full] = [0, 1, 199, 200].map(|hp| {
                render_in_four_cells(HealthGauge::at_rest(Health::full(200).with_hp(hp)), glyphs)
            });
            assert_ne!(almost_empty, empty, "{glyphs:?}");
            assert_ne!(almost_full, full, "{glyphs:?}");
        }
    }
}
