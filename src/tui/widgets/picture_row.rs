//! One row of a picture. The row may start or end outside the area that is drawn.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

/// A row of glyphs that starts at `x` and `y` in the buffer. The area passed to `render` crops the
/// row, but doesn't move the row. Spaces are transparent by default.
pub struct PictureRow<'a> {
    x: i32,
    y: i32,
    glyphs: &'a str,
    style: Style,
    /// How many columns are erased on each side of the glyphs, or `None` for a transparent row.
    opaque_margin: Option<i32>,
}

impl<'a> PictureRow<'a> {
    pub fn new(x: i32, y: i32, glyphs: &'a str, style: Style) -> Self {
        Self { x, y, glyphs, style, opaque_margin: None }
    }

    /// Hides what is behind the row, from its first visible glyph to its last. `margin` more
    /// columns are hidden on each side.
    pub fn opaque_with_margin(self, margin: i32) -> Self {
        Self { opaque_margin: Some(margin), ..self }
    }

    fn erase_background(&self, margin: i32, area: Rect, buffer: &mut Buffer) {
        let Some(indent) = self.glyphs.chars().position(|glyph| glyph != ' ') else { return };
        let start_x = self.x + indent as i32;
        let end_x = self.x + self.glyphs.trim_end().chars().count() as i32;
        for x in start_x - margin..end_x + margin {
            if let Some(position) = position_inside(area, x, self.y) {
                buffer[position].reset();
            }
        }
    }
}

impl Widget for PictureRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        if let Some(margin) = self.opaque_margin {
            self.erase_background(margin, area, buffer);
        }
        for (x, glyph) in (self.x..).zip(self.glyphs.chars()) {
            if glyph != ' '
                && let Some(position) = position_inside(area, x, self.y)
            {
                buffer[position].reset();
                buffer[position].set_char(glyph).set_style(self.style);
            }
        }
    }
}

/// Returns `None` if `x` and `y` lie outside `area`.
fn position_inside(area: Rect, x: i32, y: i32) -> Option<Position> {
    let position = Position::new(x.try_into().ok()?, y.try_into().ok()?);
    if area.contains(position) { Some(position) } else { None }
}
