//! The top row of a screen, or of one of its parts.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Label;
use crate::tui::theme;

/// A name on the left and an optional note on the right, with a horizontal line between them.
pub struct Title<'a> {
    name: Span<'a>,
    corner_note: Line<'a>,
}

impl<'a> Title<'a> {
    pub fn new(name: impl Into<Span<'a>>, corner_note: impl Into<Line<'a>>) -> Self {
        Self { name: name.into(), corner_note: corner_note.into() }
    }

    /// Returns the `───` that fills the rest of the row, with a space next to the name and the note.
    fn filler(&self, row_width: u16) -> String {
        let text_width = self.name.width() + self.corner_note.width();
        let free_width = usize::from(row_width).saturating_sub(text_width);
        let has_note = self.corner_note.width() > 0;
        let space_count = if has_note { 2 } else { 1 };
        let line = "─".repeat(free_width.saturating_sub(space_count));
        if !has_note {
            format!(" {line}")
        } else if line.is_empty() {
            // There is no room for a line, but the name must not touch the note.
            " ".repeat(free_width.max(1))
        } else {
            format!(" {line} ")
        }
    }
}

impl Widget for Title<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let filler = Span::styled(self.filler(area.width), theme::FAINT);
        let name = Span { style: theme::STRONG.patch(self.name.style), ..self.name };
        let mut spans = vec![name, filler];
        // The note is taken apart into spans, so each span has to carry the note's style.
        for span in self.corner_note.spans {
            spans.push(Span { style: self.corner_note.style.patch(span.style), ..span });
        }
        Label::new(spans).render(area, buffer);
    }
}
