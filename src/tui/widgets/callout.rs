//! The one sentence that a screen has to teach, set off from the rest.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::page;
use super::panel::{self, Panel};
use super::text::{Paragraphs, Title};
use crate::tui::theme;

/// Words under a heading: in a panel if there is room, or else under a rule.
pub struct Callout {
    pub heading: String,
    /// A few faint words across from the heading.
    pub aside: String,
    /// The colour of the heading and of the border.
    pub style: Style,
    pub words: Paragraphs,
}

impl Callout {
    /// What the coach has to say.
    pub fn new(heading: String, words: Paragraphs) -> Self {
        Self { heading, aside: String::new(), style: theme::COACH, words }
    }

    /// The rows that its panel takes.
    pub fn height(&self, width: u16) -> u16 {
        self.words.height(width.saturating_sub(panel::EXTRA_COLUMNS)) + panel::EXTRA_ROWS
    }
}

impl Widget for Callout {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let height = self.height(area.width);
        let heading = Span::styled(self.heading, self.style);
        let aside = Line::styled(self.aside, theme::FAINT);
        if height <= area.height {
            let area = page::middle(area, height);
            let panel = Panel::new(heading).with_aside(aside).with_border(self.style.not_bold());
            panel.render(area, buffer);
            self.words.centered().render(panel::inside(area), buffer);
        } else if self.words.height(area.width) < area.height {
            Title::new(heading, aside).render(area, buffer);
            self.words.centered().render(page::below(area, 1), buffer);
        } else {
            self.words.centered().render(area, buffer);
        }
    }
}
