//! Text that wraps to the width of its area.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Lines;
use crate::text::wrap;
use crate::tui::widgets::page;

/// Paragraphs, one under the other, wrapped by the rules of French and English typography.
pub struct Paragraphs {
    paragraphs: Vec<(String, Style)>,
    alignment: Alignment,
}

impl Paragraphs {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self::from_iter([(text.into(), style)])
    }

    /// Keeps the paragraphs that fit in `area`, in order. After a paragraph is skipped for being too
    /// long, a shorter one may still fit.
    pub fn those_that_fit(
        paragraphs: impl IntoIterator<Item = (String, Style)>,
        area: Rect,
    ) -> Self {
        let mut free_rows = usize::from(area.height);
        let mut kept = Vec::new();
        for (text, style) in paragraphs {
            let row_count = wrap(&text, area.width).len();
            if row_count <= free_rows {
                free_rows -= row_count;
                kept.push((text, style));
            }
        }
        Self::from_iter(kept)
    }

    pub fn centered(self) -> Self {
        Self { alignment: Alignment::Center, ..self }
    }

    /// Returns the rows of `area` that stay free once the paragraphs are drawn at its top.
    pub fn area_below(&self, area: Rect) -> Rect {
        page::without_top_rows(area, self.height(area.width))
    }

    pub fn height(&self, width: u16) -> u16 {
        self.paragraphs.iter().map(|(text, _)| wrap(text, width).len() as u16).sum()
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for (text, style) in &self.paragraphs {
            let rows = match self.alignment {
                Alignment::Center => wrap_evenly(text, width),
                Alignment::Left | Alignment::Right => wrap(text, width),
            };
            for row in rows {
                lines.push(Line::styled(row, *style).alignment(self.alignment));
            }
        }
        lines
    }
}

/// Wraps `text` into rows of about equal length, which look best when centred. The width is
/// narrowed until any more narrowing would add a row.
fn wrap_evenly(text: &str, width: u16) -> Vec<String> {
    let mut rows = wrap(text, width);
    let was_any_line_wrapped = rows.len() > text.lines().count();
    if !was_any_line_wrapped {
        return rows;
    }
    let word_widths = text.split_whitespace().map(|word| word.chars().count());
    let longest_word_width = word_widths.max().unwrap_or(0) as u16;
    let min_width = longest_word_width.max(width / 2);
    // The text is centred, so it narrows by two columns at a time: one on each side.
    for narrower_width in (min_width..width).rev().step_by(2) {
        let narrower_rows = wrap(text, narrower_width);
        if narrower_rows.len() > rows.len() {
            break;
        }
        rows = narrower_rows;
    }
    rows
}

impl FromIterator<(String, Style)> for Paragraphs {
    fn from_iter<I: IntoIterator<Item = (String, Style)>>(paragraphs: I) -> Self {
        Self { paragraphs: paragraphs.into_iter().collect(), alignment: Alignment::Left }
    }
}

impl Widget for &Paragraphs {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Lines(self.lines(area.width)).render(area, buffer);
    }
}

impl Widget for Paragraphs {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        (&self).render(area, buffer);
    }
}
