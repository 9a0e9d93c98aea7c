//! The titled box that holds one part of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::page;
use super::text::Label;
use crate::tui::theme;

/// The border, and a blank column inside it on each side.
const MARGIN: Margin = Margin::new(2, 1);
/// The rows that a panel adds to its content.
pub const EXTRA_ROWS: u16 = 2 * MARGIN.vertical;
/// The columns that a panel adds to its content.
pub const EXTRA_COLUMNS: u16 = 2 * MARGIN.horizontal;

/// A border with a title in it. The caller draws the content, in the area that [`inside`] returns.
pub struct Panel {
    title: Line<'static>,
    corner_note: Line<'static>,
    border_style: Style,
    is_selected: bool,
}

/// Returns the area for the content of a panel that is drawn in `area`.
pub fn inside(area: Rect) -> Rect {
    area.inner(MARGIN)
}

impl Panel {
    pub fn new(title: impl Into<Line<'static>>) -> Self {
        Self {
            title: title.into(),
            corner_note: Line::default(),
            border_style: theme::FAINT,
            is_selected: false,
        }
    }

    /// Adds a few words at the right end of the top border.
    pub fn with_corner_note(self, corner_note: impl Into<Line<'static>>) -> Self {
        Self { corner_note: corner_note.into(), ..self }
    }

    pub fn with_border_style(self, border_style: Style) -> Self {
        Self { border_style, ..self }
    }

    /// A selected panel has a thick border in the accent colour, and a marker before its title.
    pub fn selected_if(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }
}

impl Widget for Panel {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let border = if self.is_selected {
            Block::bordered().border_type(BorderType::Thick).border_style(theme::ACCENT)
        } else {
            Block::bordered().border_type(BorderType::Rounded).border_style(self.border_style)
        };
        border.render(area, buffer);

        let between_corners = area.inner(Margin::new(1, 0));
        let top_border = page::row(between_corners, 0);
        if self.corner_note.width() > 0 {
            let note = pad_and_style(self.corner_note, theme::FAINT);
            Label::new(note).right_aligned().render(top_border, buffer);
        }
        if self.title.width() > 0 {
            let mut title = pad_and_style(self.title, theme::STRONG);
            if self.is_selected {
                title.spans.insert(0, Span::styled(theme::SELECTION_MARKER, theme::ACCENT));
            }
            Label::new(title).render(top_border, buffer);
        }
    }
}

/// Puts a space on each side of `line`, and uses `default_style` wherever the line sets no style.
fn pad_and_style(mut line: Line<'static>, default_style: Style) -> Line<'static> {
    line.spans.insert(0, " ".into());
    line.push_span(" ");
    // Without the reset, the text would inherit the style of the border that it is drawn over.
    line.style = Style::reset().patch(default_style).patch(line.style);
    line
}
