//! The scroll arrows on the list of a fight's past turns.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::text::Label;

/// Shows, in the top right corner, that there are earlier rows to scroll to.
pub fn draw_up(area: Rect, buffer: &mut Buffer) {
    Label::styled("↑", theme::FAINT).right_aligned().render(area, buffer);
}

/// Shows, in the bottom right corner, that there are later rows to scroll to.
pub fn draw_down(area: Rect, buffer: &mut Buffer) {
    let last_row = page::row(area, area.height - 1);
    Label::styled("↓", theme::FAINT).right_aligned().render(last_row, buffer);
}
