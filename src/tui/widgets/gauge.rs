//! An HP gauge, which drains by eighths of a cell.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::text::Label;
use crate::rules::Health;
use crate::tui::theme;

/// A cell that is filled by so many eighths.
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
    pub fn at_rest(health: Health) -> Self {
        Self { from: health, to: health, progress: 1.0 }
    }

    /// The HP to show now. Numbers and poses follow it, so that none is ahead of the gauge.
    pub fn health(self) -> Health {
        self.to.with_hp(self.between(self.from.hp(), self.to.hp()))
    }

    fn between(self, from: u16, to: u16) -> u16 {
        let change = f32::from(to) - f32::from(from);
        (f32::from(from) + change * self.progress).round() as u16
    }
}

impl Widget for HealthGauge {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let whole = area.width * 8;
        let eighths = usize::from(self.between(self.from.filled(whole), self.to.filled(whole)));
        let fill = "█".repeat(eighths / 8) + PARTLY_FILLED[eighths % 8];
        let track = "░".repeat(usize::from(area.width) - eighths.div_ceil(8));
        let spans = vec![
            Span::styled(fill, theme::gauge(self.health())),
            Span::styled(track, theme::FAINT),
        ];
        Label::new(spans).render(area, buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Glyphs;

    fn drawn(gauge: HealthGauge, glyphs: Glyphs) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 4, 1));
        gauge.render(buffer.area, &mut buffer);
        let symbols = buffer.content.iter().flat_map(|cell| cell.symbol().chars());
        symbols.map(|symbol| glyphs.nearest(symbol)).collect()
    }

    #[test]
    fn it_drains_by_eighths_between_two_whole_hp() {
        let from = Health::full(4);
        let frames = [0.0, 0.125, 0.5, 0.875, 1.0]
            .map(|progress| drawn(HealthGauge { from, to: from.hurt(1), progress }, Glyphs::All));
        assert_eq!(frames, ["████", "███▉", "███▌", "███▏", "███░"]);
    }

    #[test]
    fn it_is_empty_only_at_zero_and_full_only_at_the_start_with_any_glyphs() {
        for glyphs in [Glyphs::All, Glyphs::Console, Glyphs::Ascii] {
            let at = |hp| drawn(HealthGauge::at_rest(Health::full(200).with_hp(hp)), glyphs);
            assert!(at(1) != at(0) && at(199) != at(200), "{glyphs:?}");
        }
    }
}
