//! What screens draw on: it clips to the frame, and remembers where a click means something.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::area::{below, nth_row};
use super::keys::Command;
use crate::text::wrap;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    hotspots: Vec<(Rect, Command)>,
}

/// What the loop keeps of the last frame.
#[derive(Default)]
pub struct Drawn {
    /// None when the terminal is too small.
    pub page: Option<Rect>,
    pub hotspots: Vec<(Rect, Command)>,
}

impl Drawn {
    pub fn clicked(&self, position: Position) -> Option<Command> {
        self.hotspots.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, command)| command)
    }
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer) -> Self {
        Self { buffer, hotspots: Vec::new() }
    }

    pub fn finish(self, page: Option<Rect>) -> Drawn {
        Drawn { page, hotspots: self.hotspots }
    }

    /// Widgets panic outside the buffer, so every area is cut to it.
    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Draws on the `row`th line of `area`, if it has one.
    pub fn line<'b>(&mut self, area: Rect, row: u16, line: impl Into<Line<'b>>) {
        let mut line = line.into();
        // A line's own style would spill over the whole row, onto what is already there.
        let style = std::mem::take(&mut line.style);
        line.spans.iter_mut().for_each(|span| span.style = style.patch(span.style));
        self.render(nth_row(area, row), line);
    }

    /// Wraps `text` from the top of `area`, and returns the room left under it.
    pub fn text(&mut self, area: Rect, text: &str, style: Style, alignment: Alignment) -> Rect {
        let lines = wrap(text, area.width);
        for (row, line) in (0..area.height).zip(&lines) {
            self.line(area, row, Line::styled(line, style).alignment(alignment));
        }
        below(area, lines.len().try_into().unwrap_or(u16::MAX))
    }

    /// Draws the glyphs of `text` that fall inside `clip`. Spaces are see-through.
    pub fn stamp(&mut self, clip: Rect, (x, y): (i32, i32), text: &str, style: Style) {
        for (x, glyph) in (x..).zip(text.chars()).filter(|&(_, glyph)| glyph != ' ') {
            if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into())
                && clip.contains(Position { x, y })
                && let Some(cell) = self.buffer.cell_mut((x, y))
            {
                cell.reset();
                cell.set_char(glyph).set_style(style);
            }
        }
    }

    pub fn clickable(&mut self, area: Rect, command: Command) {
        self.hotspots.push((area, command));
    }
}
