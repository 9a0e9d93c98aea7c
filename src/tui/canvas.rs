//! What screens draw on. It clips to the frame, since widgets panic outside their buffer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use crate::text::wrap;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// The words that had no room, or covered a figure. Only tests look for them.
    pub cut: Vec<String>,
}

/// The places where a click gives a command `C`. The last of those that overlap wins.
pub type Clicks<C> = Vec<(Rect, C)>;

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer) -> Self {
        Self { buffer, cut: Vec::new() }
    }

    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Draws on the `row`th line of `area`.
    pub fn line<'b>(&mut self, area: Rect, row: u16, line: impl Into<Line<'b>>) {
        let (mut line, row) = (line.into(), area.rows().nth(row.into()).unwrap_or_default());
        // A line's own style would spill over the whole row, onto what is already there.
        let style = std::mem::take(&mut line.style);
        line.spans.iter_mut().for_each(|span| span.style = style.patch(span.style));
        let figures = cfg!(test).then(|| self.digits(row) + digits(&line.to_string()));
        self.render(row, &line);
        let is_too_wide = || line.to_string().trim_end().chars().count() > row.width.into();
        if figures.is_some_and(|figures| self.digits(row) < figures || is_too_wide()) {
            self.cut.push(line.to_string());
        }
    }

    /// Wraps `text` from the top of `area`, and returns the room left under it.
    pub fn text(&mut self, area: Rect, text: &str, style: Style, alignment: Alignment) -> Rect {
        let mut rows = area.rows();
        for line in wrap(text, area.width) {
            let row = rows.next().unwrap_or_default();
            self.line(row, 0, Line::styled(line, style).alignment(alignment));
        }
        rows.reduce(Rect::union).unwrap_or_default()
    }

    /// Wraps each of `all` that fits whole, one under the other. Returns the room left.
    pub fn paragraphs(
        &mut self,
        area: Rect,
        all: impl IntoIterator<Item = (String, Style)>,
    ) -> Rect {
        all.into_iter().fold(area, |area, (words, style)| {
            let fits = wrap(&words, area.width).len() <= area.height.into();
            if fits { self.text(area, &words, style, Alignment::Left) } else { area }
        })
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

    /// Clears what `text` would cover, from its first glyph to its last and `margin` beyond.
    pub fn blank(&mut self, clip: Rect, (x, y): (i32, i32), text: &str, margin: i32) {
        let (Some(first), Ok(y)) = (text.find(|it| it != ' '), y.try_into()) else { return };
        let end = text.trim_end().chars().count() as i32;
        let [left, right] = [x + first as i32 - margin, x + end + margin].map(|x| x.max(0) as u16);
        self.render(Rect::new(left, y, right - left, 1).intersection(clip), Clear);
    }

    fn digits(&self, area: Rect) -> usize {
        area.positions().filter_map(|at| self.buffer.cell(at)).map(|it| digits(it.symbol())).sum()
    }
}

fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}
