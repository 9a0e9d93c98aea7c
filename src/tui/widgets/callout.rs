//! The box that highlights a screen's most important sentence.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::page;
use super::panel::{self, Panel};
use super::text::{Paragraphs, Title};
use crate::tui::theme;

/// Centred text under a heading, in a border. A short area gets no border, and a still shorter area
/// gets no heading either.
pub struct Callout {
    pub heading: String,
    /// A few faint words at the right end of the heading's row.
    pub corner_note: String,
    /// The style of the heading and of the border.
    pub style: Style,
    pub paragraphs: Paragraphs,
}

const HEADING_HEIGHT: u16 = 1;

impl Callout {
    /// Makes a callout in the coach's colour.
    pub fn new(heading: String, paragraphs: Paragraphs) -> Self {
        Self { heading, corner_note: String::new(), style: theme::COACH, paragraphs }
    }

    /// Returns the height of the callout with its border.
    pub fn height(&self, width: u16) -> u16 {
        self.paragraphs.height(width.saturating_sub(panel::EXTRA_COLUMNS)) + panel::EXTRA_ROWS
    }
}

impl Widget for Callout {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let panel_height = self.height(area.width);
        let heading = Span::styled(self.heading, self.style);
        let corner_note = Line::styled(self.corner_note, theme::FAINT);
        let has_room_for_border = panel_height <= area.height;
        let spare_rows = area.height.saturating_sub(self.paragraphs.height(area.width));
        let has_room_for_heading = spare_rows >= HEADING_HEIGHT;
        if has_room_for_border {
            let panel_area = page::center_vertically(area, panel_height);
            let panel = Panel::new(heading).with_corner_note(corner_note);
            panel.with_border_style(self.style.not_bold()).render(panel_area, buffer);
            self.paragraphs.centered().render(panel::inside(panel_area), buffer);
        } else if has_room_for_heading {
            Title::new(heading, corner_note).render(area, buffer);
            self.paragraphs.centered().render(page::without_top_rows(area, HEADING_HEIGHT), buffer);
        } else {
            self.paragraphs.centered().render(area, buffer);
        }
    }
}
