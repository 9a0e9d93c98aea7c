//! A labelled choice among a few values, with a line about it underneath.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Span;

use crate::text::Lang;
use crate::tui::area::{below, beside, nth_row, top};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Binding, Command, neighbours};
use crate::tui::theme;

pub struct Picker {
    pub label: String,
    /// Each value's name, and the command that picks it.
    pub values: Vec<(String, Command)>,
    pub current: Command,
    pub about: String,
}

impl Picker {
    /// The label, the values, two rows about them, and a gap.
    pub const HEIGHT: u16 = 5;

    fn draw(&self, canvas: &mut Canvas, area: Rect, selected: bool) {
        let (marker, style) = if selected { ('▸', theme::ACCENT) } else { (' ', theme::STRONG) };
        canvas.line(area, 0, Span::styled(format!("{marker} {}", self.label), style));
        let indented = beside(area, 2);
        let mut x = indented.x;
        for (name, command) in &self.values {
            let value = match *command == self.current {
                true => Span::styled(format!("● {name}"), style),
                false => Span::styled(format!("○ {name}"), theme::PLAIN),
            };
            let slot = Rect { x, width: value.width() as u16, ..nth_row(indented, 1) };
            canvas.line(slot, 0, value);
            canvas.clickable(slot, *command);
            x = slot.right() + 3;
        }
        canvas.text(below(indented, 2), &self.about, theme::FAINT, Alignment::Left);
    }
}

/// Stacks the pickers, and returns the room under them.
pub fn draw(canvas: &mut Canvas, mut area: Rect, pickers: &[Picker], selected: usize) -> Rect {
    for (index, picker) in pickers.iter().enumerate() {
        canvas.clickable(nth_row(area, 0), Command::Row(index));
        picker.draw(canvas, top(area, Picker::HEIGHT), index == selected);
        area = below(area, Picker::HEIGHT);
    }
    area
}

/// ↑ and ↓ among the pickers, ← and → among the selected one's values.
pub fn keys(pickers: &[Picker], selected: usize, lang: Lang) -> Vec<Binding> {
    let [up, down] = neighbours(selected, pickers.len()).map(Command::Row);
    let rows = (pickers.len() > 1).then(|| Binding::vertical(lang.to_choose(), up, down));
    let [left, right] = steps(&pickers[selected]);
    rows.into_iter().chain([Binding::horizontal(lang.to_change(), left, right)]).collect()
}

/// The commands that pick the previous value and the next.
pub fn steps(Picker { values, current, .. }: &Picker) -> [Command; 2] {
    let index = values.iter().position(|(_, command)| command == current).unwrap_or_default();
    neighbours(index, values.len()).map(|index| values[index].1)
}
