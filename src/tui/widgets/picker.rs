//! A labelled choice among a few values, with a line about it underneath.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Span;

use super::page;
use crate::text::Lang;
use crate::tui::keys::neighbours;
use crate::tui::{Binding, Canvas, Clicks, theme};

/// The label, the values, two rows about them, and a gap.
pub const HEIGHT: u16 = 5;

pub struct Picker<T> {
    pub label: String,
    pub values: Vec<(String, T)>,
    pub current: T,
    pub about: String,
}

#[derive(Clone, Copy)]
pub enum Command<T> {
    Row(usize),
    Pick(T),
    Confirm,
}

impl<T: Copy + PartialEq> Picker<T> {
    fn draw(&self, canvas: &mut Canvas, area: Rect, selected: bool) -> Clicks<Command<T>> {
        let (marker, style) = page::list_marker(selected);
        let style = style.bold();
        canvas.line(area, 0, Span::styled(format!("{marker} {}", self.label), style));
        let [_, indented] =
            area.layout(&Layout::horizontal([Constraint::Length(2), Constraint::Fill(1)]));
        let [_, row, about] =
            indented.layout(&Layout::vertical([1.into(), 1.into(), Constraint::Fill(1)]));
        let widths = self.values.iter().map(|(name, _)| name.chars().count() as u16 + 2);
        let slots = Layout::horizontal(widths).spacing(3).split(row);
        for ((name, value), &slot) in self.values.iter().zip(slots.iter()) {
            let (mark, style) =
                if *value == self.current { ('●', style) } else { ('○', theme::PLAIN) };
            canvas.line(slot, 0, Span::styled(format!("{mark} {name}"), style));
        }
        canvas.text(about, &self.about, theme::FAINT, Alignment::Left);
        slots.iter().zip(&self.values).map(|(&slot, it)| (slot, Command::Pick(it.1))).collect()
    }

    /// The commands that pick the previous value and the next.
    pub fn steps(&self) -> [Command<T>; 2] {
        let index = self.values.iter().position(|it| it.1 == self.current).unwrap_or_default();
        neighbours(index, self.values.len()).map(|index| Command::Pick(self.values[index].1))
    }
}

/// Stacks the pickers from the top of `area`.
pub fn draw<T: Copy + PartialEq>(
    canvas: &mut Canvas,
    area: Rect,
    pickers: &[Picker<T>],
    selected: usize,
) -> Clicks<Command<T>> {
    let slots = Layout::vertical(pickers.iter().map(|_| HEIGHT)).split(area);
    let mut clicks = Clicks::new();
    for (index, (picker, &slot)) in pickers.iter().zip(slots.iter()).enumerate() {
        clicks.push((Rect { height: 1, ..slot }, Command::Row(index)));
        clicks.extend(picker.draw(canvas, slot, index == selected));
    }
    clicks
}

/// ↑ and ↓ among the pickers, ← and → among the selected one's values.
pub fn keys<T: Copy + PartialEq>(
    pickers: &[Picker<T>],
    selected: usize,
    lang: Lang,
) -> Vec<Binding<Command<T>>> {
    let [up, down] = neighbours(selected, pickers.len()).map(Command::Row);
    let rows = (pickers.len() > 1).then(|| Binding::vertical(lang.to_choose(), up, down));
    let [left, right] = pickers[selected].steps();
    rows.into_iter().chain([Binding::horizontal(lang.to_change(), left, right)]).collect()
}
