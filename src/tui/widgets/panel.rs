//! The box that holds one part of a screen, under its name.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::page;
use super::text::Label;
use crate::tui::theme;

/// The border, and a blank column inside it.
const MARGIN: Margin = Margin::new(2, 1);
/// The rows and the columns that a panel adds to what it holds.
pub const EXTRA_ROWS: u16 = 2 * MARGIN.vertical;
pub const EXTRA_COLUMNS: u16 = 2 * MARGIN.horizontal;

/// A border with a name in it. What it holds is drawn apart, in [`inside`].
pub struct Panel {
    name: Line<'static>,
    aside: Line<'static>,
    border: Style,
    is_selected: bool,
}

/// The room within a panel that is drawn in `area`.
pub fn inside(area: Rect) -> Rect {
    area.inner(MARGIN)
}

impl Panel {
    pub fn new(name: impl Into<Line<'static>>) -> Self {
        Self { name: name.into(), aside: Line::default(), border: theme::FAINT, is_selected: false }
    }

    /// Adds a few words at the right of the top border.
    pub fn with_aside(self, aside: impl Into<Line<'static>>) -> Self {
        Self { aside: aside.into(), ..self }
    }

    pub fn with_border(self, border: Style) -> Self {
        Self { border, ..self }
    }

    /// The selected panel has a thick border in the accent, and the marker before its name.
    pub fn selected_if(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }
}

impl Widget for Panel {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let border = if self.is_selected {
            Block::bordered().border_type(BorderType::Thick).border_style(theme::ACCENT)
        } else {
            Block::bordered().border_type(BorderType::Rounded).border_style(self.border)
        };
        border.render(area, buffer);

        let top = page::row(area.inner(Margin::new(1, 0)), 0);
        if self.aside.width() > 0 {
            Label::new(padded(self.aside, theme::FAINT)).right_aligned().render(top, buffer);
        }
        if self.name.width() > 0 {
            let mut name = padded(self.name, theme::STRONG);
            if self.is_selected {
                name.spans.insert(0, Span::styled(theme::MARKER, theme::ACCENT));
            }
            Label::new(name).render(top, buffer);
        }
    }
}

/// Sets words off from the border around them, and gives them a style unless they have their own.
fn padded(mut words: Line<'static>, style: Style) -> Line<'static> {
    words.spans.insert(0, " ".into());
    words.push_span(" ");
    words.style = Style::reset().patch(style).patch(words.style);
    words
}
