//! The row of keys under a screen.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::text::Label;
use crate::text::Lang;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;

/// Those of a key table's entries that are meant for it. A click on an entry stands for its key.
pub struct Footer<'a, C> {
    pub keys: &'a [Binding<C>],
    pub lang: Lang,
}

impl<C: Clone> StatefulWidget for Footer<'_, C> {
    type State = Clicks<KeyCode>;

    fn render(self, mut rest: Rect, buffer: &mut Buffer, clicks: &mut Self::State) {
        for binding in self.keys.iter().filter(|binding| binding.in_footer) {
            let (marker, key, label) = if binding.selected {
                (theme::MARKER, theme::ACCENT.reversed(), theme::ACCENT.reversed())
            } else {
                ("", theme::ACCENT, theme::FAINT)
            };
            let entry = Line::from(vec![
                Span::styled(format!("{marker}{}", binding.key_names(self.lang)), key),
                Span::styled(format!(" {}", binding.label), label),
            ]);
            let area = Rect { width: entry.width() as u16, ..rest };
            Label::new(entry).render(rest, buffer);
            clicks.extend(binding.only_key().map(|key| (area, key)));
            rest = rest.offset(Offset::new(i32::from(area.width) + 2, 0)).intersection(rest);
        }
    }
}
