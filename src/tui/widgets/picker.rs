//! A picker is a labelled row of radio buttons, with a description underneath.
//!
//! A screen may have several pickers. The *selected* picker is the one that has the keyboard's focus.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::page;
use super::panel::{self, Panel};
use super::text::{Label, Paragraphs};
use crate::text::Lang;
use crate::tui::keys::{Binding, Clicks, previous_and_next};
use crate::tui::theme;

/// The width of the label, when it shares a row with the values.
const LABEL_WIDTH: u16 = 14;
/// Short values are padded to this width, so that the values of several pickers line up.
const MIN_VALUE_WIDTH: u16 = 11;
/// The width of the radio button before a value, with its space.
const RADIO_BUTTON_WIDTH: u16 = 2;
const GAP_BETWEEN_VALUES: u16 = 3;

/// One row of values to choose among.
pub struct Picker<T> {
    pub label: String,
    /// Pairs of a name to show and a value.
    pub values: Vec<(String, T)>,
    /// The value whose radio button is on.
    pub current: T,
    /// The text under the values.
    pub description: String,
}

/// A command for a screen that is made of pickers.
#[derive(Clone, Copy)]
pub enum Command<T> {
    /// Selects the picker with this index.
    SelectPicker(usize),
    /// Makes this value the current one.
    Pick(T),
    /// Accepts the current values of all the pickers.
    Confirm,
}

impl<T: Copy + PartialEq> Picker<T> {
    /// Returns the height that `render` needs.
    pub fn height(&self) -> u16 {
        let values_height = 1;
        let description_height = self.description.lines().count() as u16;
        let border_height = panel::EXTRA_ROWS;
        values_height + description_height + border_height
    }

    /// Draws the picker inside a border, and returns where the values can be clicked.
    pub fn render(&self, area: Rect, buffer: &mut Buffer, is_selected: bool) -> Clicks<Command<T>> {
        Panel::new(self.label.clone()).selected_if(is_selected).render(area, buffer);
        let inside = panel::inside(area);
        let values_row = page::row(inside, 0);
        let description_area = page::without_top_rows(inside, 1);
        Paragraphs::new(&self.description, theme::FAINT).render(description_area, buffer);
        let style = if is_selected { theme::ACCENT } else { theme::REGULAR };
        self.render_values(values_row, buffer, style.bold())
    }

    /// Draws only the label and the values, on one row, for a page with many pickers.
    pub fn render_row(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        is_selected: bool,
    ) -> Clicks<Command<T>> {
        let (marker, style) = page::list_marker(is_selected);
        let [label_area, values_area] =
            area.layout(&Layout::horizontal([LABEL_WIDTH.into(), Constraint::Fill(1)]));
        Label::styled(format!("{marker} {}", self.label), style.bold()).render(label_area, buffer);
        self.render_values(values_area, buffer, style.bold())
    }

    fn render_values(
        &self,
        row: Rect,
        buffer: &mut Buffer,
        current_value_style: Style,
    ) -> Clicks<Command<T>> {
        let widths = self.values.iter().map(|(name, _)| value_width(name));
        let value_areas = Layout::horizontal(widths).spacing(GAP_BETWEEN_VALUES).split(row);
        let mut clicks = Clicks::new();
        for ((name, value), &value_area) in self.values.iter().zip(value_areas.iter()) {
            let label = if *value == self.current {
                Label::styled(format!("● {name}"), current_value_style)
            } else {
                Label::styled(format!("○ {name}"), theme::REGULAR)
            };
            label.render(value_area, buffer);
            clicks.push((value_area, Command::Pick(*value)));
        }
        clicks
    }

    /// Returns the commands that pick the previous value and the next.
    pub fn previous_and_next_commands(&self) -> [Command<T>; 2] {
        let values: Vec<T> = self.values.iter().map(|&(_, value)| value).collect();
        let current_index = values.iter().position(|&value| value == self.current).unwrap_or(0);
        let neighbour_indices = previous_and_next(current_index, values.len());
        neighbour_indices.map(|index| Command::Pick(values[index]))
    }
}

fn value_width(name: &str) -> u16 {
    (RADIO_BUTTON_WIDTH + name.chars().count() as u16).max(MIN_VALUE_WIDTH)
}

/// Returns ↑ and ↓ to move among the pickers, and ← and → to change the selected picker's value.
pub fn keys<T: Copy + PartialEq>(
    pickers: &[Picker<T>],
    selected_index: usize,
    lang: Lang,
) -> Vec<Binding<Command<T>>> {
    let mut bindings = Vec::new();
    if pickers.len() > 1 {
        let [up, down] =
            previous_and_next(selected_index, pickers.len()).map(Command::SelectPicker);
        bindings.push(Binding::vertical(lang.choose_key_label(), up, down));
    }
    let [left, right] = pickers[selected_index].previous_and_next_commands();
    bindings.push(Binding::horizontal(lang.change_key_label(), left, right));
    bindings
}
