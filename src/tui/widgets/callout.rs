//! A box around the one thing that a screen has to teach.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use crate::tui::theme;
use crate::tui::widgets::words::Prose;

/// The border, and a blank column inside it.
const MARGIN: Margin = Margin::new(2, 1);

/// Words in the coach's box, under a heading.
pub struct Callout {
    pub heading: String,
    pub words: Prose,
}

impl Callout {
    /// The rows that it takes at the top of `area`.
    pub fn height(&self, area: Rect) -> u16 {
        area.height - self.words.rest(area.inner(MARGIN)).height
    }
}

impl Widget for Callout {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let heading = Span::styled(format!(" {} ", self.heading), theme::COACH.reversed());
        let border = Block::bordered().border_type(BorderType::Rounded);
        let border = border.border_style(theme::COACH.not_bold());
        border.title(heading.into_centered_line()).render(area, buffer);
        self.words.centered().render(area.inner(MARGIN), buffer);
    }
}
