//! The progress line under a replay. Each action of the game is one step along the line, and a click
//! jumps to the nearest step.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::text::Label;

const LEFT_MARGIN: u16 = 1;

/// A line with a dot at the current step, and a counter such as `3 / 12` on its right.
pub struct Timeline {
    pub current_step: usize,
    pub last_step: usize,
}

impl StatefulWidget for Timeline {
    /// Each cell of the line, with the step that it stands for.
    type State = Clicks<usize>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<usize>) {
        let counter = self.counter_at(self.current_step);
        Label::styled(counter, theme::PROGRESS).right_aligned().render(area, buffer);

        // Room is left for the widest counter, so that the line's width stays the same at every step.
        let max_counter_width = self.counter_at(self.last_step).len() as u16;
        let line_width = area.width.saturating_sub(LEFT_MARGIN + max_counter_width);
        let line_area = Rect { x: area.x + LEFT_MARGIN, width: line_width, ..area };

        // Each `max(1)` prevents a division by zero.
        let last_column = usize::from(line_width).saturating_sub(1).max(1);
        let dot_column = self.current_step * last_column / self.last_step.max(1);
        for (column, cell_area) in line_area.columns().enumerate() {
            let symbol = match column.cmp(&dot_column) {
                Ordering::Less => Label::styled("━", theme::PROGRESS),
                Ordering::Equal => Label::styled("●", theme::ACCENT),
                Ordering::Greater => Label::styled("─", theme::FAINT),
            };
            symbol.render(cell_area, buffer);
            // Adding `last_column / 2` makes the division round to the nearest step, instead of down.
            let nearest_step = (column * self.last_step + last_column / 2) / last_column;
            clicks.push((cell_area, nearest_step));
        }
    }
}

impl Timeline {
    fn counter_at(&self, step: usize) -> String {
        format!(" {step} / {} ", self.last_step)
    }
}
