//! Words on the screen. In tests, whatever has no room is noted, so that no screen can cut its text.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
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
pub struct Prose {
    paragraphs: Vec<(String, Style)>,
    alignment: Alignment,
}

impl Prose {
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
        page::below(area, self.lines(area.width).count() as u16)
    }

    fn lines(&self, width: u16) -> impl Iterator<Item = Line<'static>> {
        self.paragraphs.iter().flat_map(move |(words, style)| {
            wrap(words, width)
                .into_iter()
                .map(|it| Line::styled(it, *style).alignment(self.alignment))
        })
    }
}

impl FromIterator<(String, Style)> for Prose {
    fn from_iter<I: IntoIterator<Item = (String, Style)>>(paragraphs: I) -> Self {
        Self { paragraphs: paragraphs.into_iter().collect(), alignment: Alignment::Left }
    }
}

impl Widget for &Prose {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Lines(self.lines(area.width).collect()).render(area, buffer);
    }
}

impl Widget for Prose {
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

/// A screen's top row: its name, and something more on the right.
pub struct Title<'a> {
    name: String,
    aside: Line<'a>,
}

impl<'a> Title<'a> {
    pub fn new(name: impl Into<String>, aside: impl Into<Line<'a>>) -> Self {
        Self { name: name.into(), aside: aside.into() }
    }
}

impl Widget for Title<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Label::styled(self.name, theme::ACCENT).render(area, buffer);
        Label(self.aside).right_aligned().render(area, buffer);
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
