//! Words on the screen. In tests, whatever has no room is noted, so that no screen can cut its text.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::page;
use crate::text::wrap;
use crate::tui::theme;

/// One line, on the top row of its area. Unlike a bare `Line`, it leaves the rest of that row as it is.
pub struct Label<'a>(Line<'a>);

impl<'a> Label<'a> {
    pub fn new(line: impl Into<Line<'a>>) -> Self {
        Self(line.into())
    }

    pub fn styled(words: impl Into<std::borrow::Cow<'a, str>>, style: Style) -> Self {
        Self(Line::styled(words, style))
    }

    pub fn centered(self) -> Self {
        Self(self.0.centered())
    }

    pub fn right_aligned(self) -> Self {
        Self(self.0.right_aligned())
    }
}

impl Widget for Label<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Self(mut line), row) = (self, page::row(area, 0));
        let style = std::mem::take(&mut line.style);
        line.spans.iter_mut().for_each(|span| span.style = style.patch(span.style));
        #[cfg(test)]
        cut::check(&line, row, buffer);
        line.render(row, buffer);
    }
}

/// Paragraphs, one under the other, wrapped by the rules of French and English typography.
pub struct Paragraphs {
    paragraphs: Vec<(String, Style)>,
    alignment: Alignment,
}

impl Paragraphs {
    pub fn new(words: impl Into<String>, style: Style) -> Self {
        Self::from_iter([(words.into(), style)])
    }

    /// Keeps only those of `paragraphs` that fit whole in what the earlier ones leave of `area`.
    pub fn fitting(paragraphs: impl IntoIterator<Item = (String, Style)>, area: Rect) -> Self {
        let mut room = usize::from(area.height);
        let fits = |(words, _): &(String, Style)| {
            room.checked_sub(wrap(words, area.width).len()).map(|left| room = left).is_some()
        };
        paragraphs.into_iter().filter(fits).collect()
    }

    pub fn centered(self) -> Self {
        Self { alignment: Alignment::Center, ..self }
    }

    /// The part of `area` that is left under these words.
    pub fn rest(&self, area: Rect) -> Rect {
        page::below(area, self.height(area.width))
    }

    pub fn height(&self, width: u16) -> u16 {
        self.paragraphs.iter().map(|(words, _)| wrap(words, width).len() as u16).sum()
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for (words, style) in &self.paragraphs {
            let rows = match self.alignment {
                Alignment::Center => wrap_evenly(words, width),
                Alignment::Left | Alignment::Right => wrap(words, width),
            };
            for row in rows {
                lines.push(Line::styled(row, *style).alignment(self.alignment));
            }
        }
        lines
    }
}

/// Wraps as narrowly as takes no more rows, since centred rows look best when they are equally long.
fn wrap_evenly(words: &str, width: u16) -> Vec<String> {
    let mut rows = wrap(words, width);
    let longest_word = words.split_whitespace().map(str::len).max().unwrap_or_default() as u16;
    if rows.len() > words.lines().count() {
        for narrower in (longest_word.max(width / 2)..width).rev().step_by(2) {
            let narrower_rows = wrap(words, narrower);
            if narrower_rows.len() > rows.len() {
                break;
            }
            rows = narrower_rows;
        }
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

/// A [`Label`] on each row, from the top of its area.
pub struct Lines<'a>(pub Vec<Line<'a>>);

impl Widget for Lines<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (row, line) in (0..).zip(self.0) {
            Label(line).render(page::row(area, row), buffer);
        }
    }
}

/// The top row of a screen or of one of its parts: a name, a rule, and something more on the right.
pub struct Title<'a> {
    name: Span<'a>,
    aside: Line<'a>,
}

impl<'a> Title<'a> {
    pub fn new(name: impl Into<Span<'a>>, aside: impl Into<Line<'a>>) -> Self {
        Self { name: name.into(), aside: aside.into() }
    }
}

impl Widget for Title<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut line =
            Line::from(Span { style: theme::STRONG.patch(self.name.style), ..self.name });
        let room = usize::from(area.width).saturating_sub(line.width() + self.aside.width());
        let rule = match self.aside.width() {
            0 => format!(" {}", "─".repeat(room.saturating_sub(1))),
            _ if room <= 2 => " ".repeat(room.max(1)),
            _ => format!(" {} ", "─".repeat(room - 2)),
        };
        line.push_span(Span::styled(rule, theme::FAINT));
        for span in self.aside.spans {
            line.push_span(Span { style: self.aside.style.patch(span.style), ..span });
        }
        Label(line).render(area, buffer);
    }
}

#[cfg(test)]
pub mod cut {
    use std::cell::RefCell;

    use super::{Buffer, Line, Rect, Widget};

    thread_local! {
        /// The lines drawn on this thread that had no room, or covered a number.
        pub static CUT: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    }

    pub(super) fn check(line: &Line, row: Rect, buffer: &mut Buffer) {
        let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
        let in_row = |buffer: &Buffer| -> usize {
            row.positions().filter_map(|at| buffer.cell(at)).map(|it| digits(it.symbol())).sum()
        };
        let (text, before) = (line.to_string(), in_row(buffer));
        line.render(row, buffer);
        if text.trim_end().chars().count() > row.width.into()
            || in_row(buffer) < before + digits(&text)
        {
            CUT.with_borrow_mut(|cut| cut.push(text));
        }
    }
}
