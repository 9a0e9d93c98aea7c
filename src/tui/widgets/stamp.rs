//! A row of a picture, which may lie partly outside the area that it is clipped to.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

/// Glyphs from a place in the buffer. Its spaces are see-through, and its area only clips it.
pub struct Stamp<'a> {
    at: (i32, i32),
    glyphs: &'a str,
    style: Style,
    margin: Option<i32>,
}

impl<'a> Stamp<'a> {
    pub fn new(at: (i32, i32), glyphs: &'a str, style: Style) -> Self {
        Self { at, glyphs, style, margin: None }
    }

    /// Hides what is behind it, from its first glyph to its last and `margin` columns beyond.
    pub fn opaque(self, margin: i32) -> Self {
        Self { margin: Some(margin), ..self }
    }
}

impl Widget for Stamp<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Self { at: (left, y), glyphs, style, margin }, area) =
            (self, area.intersection(buffer.area));
        let place = |x: i32| {
            Some(Position::new(x.try_into().ok()?, y.try_into().ok()?))
                .filter(|&at| area.contains(at))
        };
        if let Some((margin, first)) = margin.zip(glyphs.find(|it| it != ' ')) {
            let end = glyphs.trim_end().chars().count() as i32;
            let hidden = left + first as i32 - margin..left + end + margin;
            hidden.filter_map(place).for_each(|at| buffer[at].reset());
        }
        for (x, glyph) in (left..).zip(glyphs.chars()).filter(|&(_, glyph)| glyph != ' ') {
            if let Some(at) = place(x) {
                buffer[at].reset();
                buffer[at].set_char(glyph).set_style(style);
            }
        }
    }
}
