//! Key hints, such as "D details", for which the footer has no room. Each hint is drawn beside the
//! part of the screen that the key affects.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::theme;
use crate::tui::widgets::text::Label;

/// Draws a key and its label in the top right corner of `area`. Returns the area of the hint.
pub fn draw_key_hint(frame: &mut Frame, area: Rect, key_name: &str, label: &str) -> Rect {
    let hint = Line::from(vec![
        Span::styled(key_name, theme::ACCENT),
        Span::styled(format!(" {}", label.to_lowercase()), theme::FAINT),
    ]);
    let width = hint.width() as u16;
    let hint_area = Rect::new(area.right() - width, area.y, width, 1);
    frame.render_widget(Label::new(hint), hint_area);
    hint_area
}
