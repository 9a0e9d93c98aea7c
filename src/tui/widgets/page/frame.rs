//! Places the page in the terminal, and draws what surrounds it.
//!
//! The *page* is where a screen, such as the menu, is drawn. The *used area* is a little larger: it
//! adds a margin on each side of the page, and the footer below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph, Widget};

use super::{MIN_TERMINAL_SIZE, center_horizontally, center_vertically};
use crate::text::{Lang, wrap};
use crate::tui::theme;

/// In a terminal larger than this, the used area is centred instead of stretched.
const MAX_USED_SIZE: Size = Size::new(146, 41);
/// The columns and rows that the border needs on each side of the used area.
const BORDER_MARGIN: Margin = Margin::new(2, 1);
const SIDE_MARGINS: Margin = Margin::new(1, 0);
const FOOTER_HEIGHT: u16 = 1;

/// A border around the page in a large terminal, or a notice in a terminal that is too small.
pub struct PageFrame {
    pub lang: Lang,
}

impl PageFrame {
    /// Returns the area that a screen may fill, or `None` if `terminal` is too small.
    pub fn page_area(terminal: Rect) -> Option<Rect> {
        if is_too_small(terminal) {
            return None;
        }
        let used = used_area(terminal);
        let above_footer = Rect { height: used.height - FOOTER_HEIGHT, ..used };
        Some(above_footer.inner(SIDE_MARGINS))
    }
}

impl Widget for PageFrame {
    fn render(self, terminal: Rect, buffer: &mut Buffer) {
        if is_too_small(terminal) {
            draw_too_small_notice(terminal, buffer, self.lang);
            return;
        }
        let used = used_area(terminal);
        let has_room_for_border = terminal.width >= used.width + 2 * BORDER_MARGIN.horizontal
            && terminal.height >= used.height + 2 * BORDER_MARGIN.vertical;
        if has_room_for_border {
            let border =
                Block::bordered().border_type(BorderType::Rounded).border_style(theme::FAINT);
            border.render(used.outer(BORDER_MARGIN), buffer);
        }
    }
}

fn is_too_small(terminal: Rect) -> bool {
    terminal.width < MIN_TERMINAL_SIZE.width || terminal.height < MIN_TERMINAL_SIZE.height
}

/// Returns the middle of the terminal, up to `MAX_USED_SIZE`. A smaller terminal is used whole.
fn used_area(terminal: Rect) -> Rect {
    let middle_rows = center_vertically(terminal, MAX_USED_SIZE.height);
    center_horizontally(middle_rows, MAX_USED_SIZE.width)
}

fn draw_too_small_notice(terminal: Rect, buffer: &mut Buffer, lang: Lang) {
    let Size { width: min_width, height: min_height } = MIN_TERMINAL_SIZE;
    let notice = lang.terminal_too_small(min_width, min_height, terminal.width, terminal.height);
    let lines: Vec<_> = wrap(&notice, terminal.width).into_iter().map(Line::from).collect();
    let area = center_vertically(terminal, lines.len() as u16);
    Paragraph::new(lines).style(theme::STRONG).centered().render(area, buffer);
}
