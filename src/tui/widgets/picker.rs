//! A labelled choice among a few values, with a line about it underneath.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::page;
use super::panel::{self, Panel};
use crate::text::Lang;
use crate::tui::keys::{Binding, Clicks, neighbours};
use crate::tui::theme;
use crate::tui::widgets::text::{Label, Paragraphs};

/// Where a label shares its row with the values: its columns, and those that line the values up.
const LABEL: u16 = 14;
const VALUE: u16 = 11;

/// One row of values to choose among.
pub struct Picker<T> {
    pub label: String,
    pub values: Vec<(String, T)>,
    pub current: T,
    pub about: String,
}

/// What a screen of pickers can be told.
#[derive(Clone, Copy)]
pub enum Command<T> {
    Row(usize),
    Pick(T),
    Confirm,
}

impl<T: Copy + PartialEq> Picker<T> {
    /// The rows of its panel: the values, and the lines about them.
    pub fn height(&self) -> u16 {
        1 + self.about.lines().count() as u16 + panel::EXTRA_ROWS
    }

    /// Draws it as a panel.
    pub fn render(&self, area: Rect, buffer: &mut Buffer, selected: bool) -> Clicks<Command<T>> {
        Panel::new(self.label.clone()).selected_if(selected).render(area, buffer);
        let inside = panel::inside(area);
        Paragraphs::new(&self.about, theme::FAINT).render(page::below(inside, 1), buffer);
        let (_, style) = page::list_marker(selected);
        self.render_values(page::row(inside, 0), buffer, style.bold())
    }

    /// Draws the label and the values on one row, for a page with many pickers.
    pub fn render_row(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        selected: bool,
    ) -> Clicks<Command<T>> {
        let (marker, style) = page::list_marker(selected);
        let [label, values] = area.layout(&Layout::horizontal([LABEL.into(), Constraint::Fill(1)]));
        Label::styled(format!("{marker} {}", self.label), style.bold()).render(label, buffer);
        self.render_values(values, buffer, style.bold())
    }

    fn render_values(&self, row: Rect, buffer: &mut Buffer, style: Style) -> Clicks<Command<T>> {
        let widths = self.values.iter().map(|(name, _)| VALUE.max(name.chars().count() as u16 + 2));
        let slots = Layout::horizontal(widths).spacing(3).split(row);
        for ((name, value), &slot) in self.values.iter().zip(slots.iter()) {
            let (mark, style) =
                if *value == self.current { ('●', style) } else { ('○', theme::PLAIN) };
            Label::styled(format!("{mark} {name}"), style).render(slot, buffer);
        }
        slots.iter().zip(&self.values).map(|(&slot, it)| (slot, Command::Pick(it.1))).collect()
    }

    /// The commands that pick the previous value and the next.
    pub fn neighbours(&self) -> [Command<T>; 2] {
        let index = self.values.iter().position(|it| it.1 == self.current).unwrap_or_default();
        neighbours(index, self.values.len()).map(|index| Command::Pick(self.values[index].1))
    }
}

/// ↑ and ↓ among the pickers, ← and → among the selected one's values.
pub fn keys<T: Copy + PartialEq>(
    pickers: &[Picker<T>],
    selected: usize,
    lang: Lang,
) -> Vec<Binding<Command<T>>> {
    let [up, down] = neighbours(selected, pickers.len()).map(Command::Row);
    let rows = (pickers.len() > 1).then(|| Binding::vertical(lang.to_choose(), up, down));
    let [left, right] = pickers[selected].neighbours();
    rows.into_iter().chain([Binding::horizontal(lang.to_change(), left, right)]).collect()
}
