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
pub struct Footer<'a, Command> {
    pub keys: &'a [Binding<Command>],
    pub lang: Lang,
}

impl<Command: Clone> StatefulWidget for Footer<'_, Command> {
    type State = Clicks<KeyCode>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Self::State) {
        let mut free_area = area;
        for binding in self.keys.iter().filter(|binding| binding.is_in_footer) {
            let entry = entry_line(binding, self.lang);
            let entry_area = Rect { width: entry.width() as u16, ..free_area };
            Label::new(entry).render(free_area, buffer);
            if let Some(key) = binding.single_shown_key() {
                clicks.push((entry_area, key));
            }
            free_area = area_right_of_entry(free_area, entry_area.width);
        }
    }
}

fn area_right_of_entry(free_area: Rect, entry_width: u16) -> Rect {
    let columns_taken = i32::from(entry_width) + GAP_BETWEEN_ENTRIES;
    let moved_right = free_area.offset(Offset { x: columns_taken, y: 0 });
    moved_right.intersection(free_area)
}

fn entry_line<Command: Clone>(binding: &Binding<Command>, lang: Lang) -> Line<'static> {
    let key_names = binding.key_names(lang);
    let label = format!(" {}", binding.label);
    if binding.is_selected {
        let style = theme::ACCENT.reversed();
        let marker_and_keys = format!("{}{key_names}", theme::SELECTION_MARKER);
        Line::from(vec![Span::styled(marker_and_keys, style), Span::styled(label, style)])
    } else {
        Line::from(vec![Span::styled(key_names, theme::ACCENT), Span::styled(label, theme::FAINT)])
    }
}
