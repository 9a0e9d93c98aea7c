//! What the lists of all screens share: the marker of the selected row, and scrolling.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

use crate::tui::theme;

/// Returns a row's marker and style. The marker shows the selection even on a terminal without colours.
pub fn list_marker(is_selected: bool) -> (&'static str, Style) {
    if is_selected { (theme::SELECTION_MARKER, theme::ACCENT) } else { (" ", theme::REGULAR) }
}

pub fn list_row(text: &str, is_selected: bool) -> Span<'static> {
    let (marker, style) = list_marker(is_selected);
    Span::styled(format!("{marker} {text}"), style)
}

/// Returns the index of the first row to show, so that the selected row is near the middle of `area`.
pub fn first_visible_row(selected_index: usize, row_count: usize, area: Rect) -> usize {
    let height = usize::from(area.height);
    let max_scroll = row_count.saturating_sub(height);
    selected_index.saturating_sub(height / 2).min(max_scroll)
}

/// A scrollbar in the margin to the right of its area. It is drawn only if some rows are hidden.
pub struct PageScrollbar {
    /// The index of the row at the top of the area.
    pub first_visible_row: usize,
    /// How many rows there are, visible or not.
    pub row_count: usize,
}

impl Widget for PageScrollbar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let max_scroll = self.row_count.saturating_sub(area.height.into());
        if max_scroll == 0 {
            return;
        }
        let scroll_position_count = max_scroll + 1;
        let mut state = ScrollbarState::new(scroll_position_count).position(self.first_visible_row);
        let scrollbar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(Some("│"))
            .style(theme::FAINT);
        let area_with_margin = Rect { width: area.width + 1, ..area };
        scrollbar.render(area_with_margin, buffer, &mut state);
    }
}
