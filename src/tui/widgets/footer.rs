//! The row at the bottom of a screen that says what the keys do.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::text::Label;
use crate::text::Lang;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;

const GAP_BETWEEN_ENTRIES: i32 = 2;

/// Lists the bindings that are marked for the footer. A click on an entry presses the entry's key,
/// unless the entry shows several keys.
pub struct Footer<'a, C> {
    pub keys: &'a [Binding<C>],
    pub lang: Lang,
}

impl<C: Clone> StatefulWidget for Footer<'_, C> {
    type State = Clicks<KeyCode>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Self::State) {
        let mut free_area = area;
        for binding in self.keys.iter().filter(|binding| binding.is_in_footer) {
            let entry = entry_line(binding, self.lang);
            let width = entry.width() as u16;
            Label::new(entry).render(free_area, buffer);
            if let Some(key) = binding.single_shown_key() {
                clicks.push((Rect { width, ..free_area }, key));
            }
            free_area = without_left_columns(free_area, i32::from(width) + GAP_BETWEEN_ENTRIES);
        }
    }
}

fn without_left_columns(area: Rect, column_count: i32) -> Rect {
    let moved_right = area.offset(Offset::new(column_count, 0));
    moved_right.intersection(area)
}

fn entry_line<C: Clone>(binding: &Binding<C>, lang: Lang) -> Line<'static> {
    let key_names = binding.key_names(lang);
    let label = format!(" {}", binding.label);
    if binding.is_selected {
        let style = theme::ACCENT.reversed();
        let marked_keys = format!("{}{key_names}", theme::SELECTION_MARKER);
        Line::from(vec![Span::styled(marked_keys, style), Span::styled(label, style)])
    } else {
        Line::from(vec![Span::styled(key_names, theme::ACCENT), Span::styled(label, theme::FAINT)])
    }
}
