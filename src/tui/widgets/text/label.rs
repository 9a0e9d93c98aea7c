//! Lines of text that are drawn as they are, without wrapping.

use std::borrow::Cow;
use std::mem;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::tui::widgets::page;

/// One line of text, on the top row of its area. A ratatui `Line` would style the whole row, but a
/// label styles only the cells that its text covers.
pub struct Label<'a> {
    line: Line<'a>,
}

impl<'a> Label<'a> {
    pub fn new(line: impl Into<Line<'a>>) -> Self {
        Self { line: line.into() }
    }

    pub fn styled(text: impl Into<Cow<'a, str>>, style: Style) -> Self {
        Self { line: Line::styled(text, style) }
    }

    pub fn centered(self) -> Self {
        Self { line: self.line.centered() }
    }

    pub fn right_aligned(self) -> Self {
        Self { line: self.line.right_aligned() }
    }
}

impl Widget for Label<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut line = self.line;
        // Move the line's style onto the spans, so that the rest of the row is left alone.
        let line_style = mem::take(&mut line.style);
        for span in &mut line.spans {
            span.style = line_style.patch(span.style);
        }
        let row = page::row(area, 0);
        // Tests draw the line an extra time, to check that it fits.
        #[cfg(test)]
        super::cut::render_and_record_if_cut(&line, row, buffer);
        line.render(row, buffer);
    }
}

/// Several lines, drawn from the top of the area down. Each line is drawn as a [`Label`].
pub struct Lines<'a>(pub Vec<Line<'a>>);

impl Widget for Lines<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(lines) = self;
        for (row_index, line) in (0..).zip(lines) {
            Label::new(line).render(page::row(area, row_index), buffer);
        }
    }
}
