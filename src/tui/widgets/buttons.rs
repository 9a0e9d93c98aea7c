//! A row of buttons. The same list of buttons is used for drawing, for hotkeys and for clicks.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::page;
use super::panel::{self, Panel};
use super::text::{Label, Lines};
use crate::text::{Answer, Lang};
use crate::tui::keys::{Binding, Clicks, key_name};
use crate::tui::theme;

/// The columns that a button adds to its label: the borders, the selection marker and the key.
const COLUMNS_AROUND_LABEL: u16 = 6;

/// A button that sends the screen its command, of type `C`, when it is clicked or its key is pressed.
pub struct Button<C> {
    /// `KeyCode::Null` if the button has no key.
    pub key: KeyCode,
    pub label: String,
    pub command: C,
    pub enabled: bool,
    /// Says what the button does. A button with a description has its label in the top border.
    pub description: Vec<Line<'static>>,
    /// A few words in the bottom border.
    pub note: Option<Line<'static>>,
}

impl<C: Copy> Button<C> {
    pub fn new(key: KeyCode, label: String, command: C) -> Self {
        Self { key, label, command, enabled: true, description: Vec::new(), note: None }
    }

    pub fn with_char_key(letter: char, label: String, command: C) -> Self {
        Self::new(KeyCode::Char(letter.to_ascii_lowercase()), label, command)
    }

    /// Makes a button with the same letter and name as `answer`, a reply to a `--plain` prompt.
    pub fn answer(answer: Answer, command: C, lang: Lang) -> Self {
        let game_setup = None;
        let label = answer.name(lang, game_setup);
        Self::with_char_key(answer.hotkey(lang), label, command)
    }

    /// Makes the button that opens a game's review. This button has the same key on every screen.
    pub fn review(command: C, lang: Lang) -> Self {
        Self::with_char_key('v', lang.review_label(), command)
    }

    /// Sets the text that says what the button does.
    pub fn with_description(self, text: &str, style: Style) -> Self {
        let description = text.lines().map(|line| Line::styled(line.to_owned(), style)).collect();
        Self { description, ..self }
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Puts a word before the note, if there is room.
    pub fn prepend_to_note(&mut self, word: Span<'static>) {
        const WIDEST_NOTE_WITH_ROOM_FOR_A_WORD: usize = 11;
        // A note starts and ends with a space, so that its text doesn't touch the border's line.
        let note = self.note.get_or_insert_with(|| Line::from(" "));
        if note.width() <= WIDEST_NOTE_WITH_ROOM_FOR_A_WORD {
            note.spans.insert(0, word);
            note.spans.insert(0, Span::raw(" "));
        }
    }

    /// Binds the button's key without listing it in the footer. Returns `None` for a disabled button.
    pub fn hotkey(&self) -> Option<Binding<C>> {
        if self.enabled { Some(self.footer_binding().hidden_from_footer()) } else { None }
    }

    /// Binds the button's key and lists it in the footer, for a screen with no room for the button.
    pub fn footer_binding(&self) -> Binding<C> {
        Binding::key(self.label.to_lowercase(), self.key, self.command)
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, is_selected: bool, lang: Lang) {
        let mut label = self.key_and_label(lang);
        let between_borders = area.inner(Margin::new(1, 0));
        if self.description.is_empty() {
            Panel::new("").selected_if(is_selected).render(area, buffer);
            if is_selected {
                let marker = Span::styled(format!("{} ", theme::SELECTION_MARKER), theme::ACCENT);
                label.spans.insert(0, marker);
            }
            let middle_row = page::row(between_borders, area.height / 2);
            Label::new(label).centered().render(middle_row, buffer);
        } else {
            Panel::new(label).selected_if(is_selected).render(area, buffer);
            Lines(self.description.clone()).render(panel::inside(area), buffer);
        }
        if let Some(note) = self.note.clone() {
            let bottom_border = page::row(between_borders, area.height.saturating_sub(1));
            Label::new(note).right_aligned().render(bottom_border, buffer);
        }
    }

    fn key_and_label(&self, lang: Lang) -> Line<'static> {
        let key_style = if self.enabled { theme::ACCENT } else { theme::FAINT };
        let label_style = if self.enabled { theme::STRONG } else { theme::FAINT };
        let mut line = Line::default();
        // Enter is not shown as a button's own key, because Enter presses any selected button.
        if !matches!(self.key, KeyCode::Enter | KeyCode::Null) {
            line.push_span(Span::styled(key_name(self.key, lang) + " ", key_style));
        }
        line.push_span(Span::styled(self.label.clone(), label_style));
        line
    }

    fn width_to_fit_label(&self) -> u16 {
        self.label.chars().count() as u16 + COLUMNS_AROUND_LABEL
    }
}

/// Buttons side by side. Drawing them records where each one can be clicked.
pub struct Buttons<'a, C> {
    buttons: &'a [Button<C>],
    selected_index: Option<usize>,
    lang: Lang,
}

impl<'a, C: Copy> Buttons<'a, C> {
    pub fn new(buttons: &'a [Button<C>], selected_index: usize, lang: Lang) -> Self {
        Self { buttons, selected_index: Some(selected_index), lang }
    }

    pub fn single(button: &'a Button<C>, lang: Lang) -> Self {
        Self { buttons: std::slice::from_ref(button), selected_index: Some(0), lang }
    }

    pub fn without_selection(self) -> Self {
        Self { selected_index: None, ..self }
    }

    /// Highlights the selected button only if this row has the focus.
    pub fn selected_if(self, has_focus: bool) -> Self {
        if has_focus { self } else { self.without_selection() }
    }

    /// Gives all the buttons the same width. If that would cut a label, longer labels get more width.
    fn widths(&self, total_width: u16) -> Vec<Constraint> {
        let button_count = self.buttons.len();
        let would_cut_a_label = self.buttons.iter().any(|button| {
            let is_label_inside_button = button.description.is_empty();
            let width_if_all_were_this_wide = button.width_to_fit_label() * button_count as u16;
            is_label_inside_button && width_if_all_were_this_wide > total_width
        });
        if would_cut_a_label {
            self.buttons
                .iter()
                .map(|button| Constraint::Fill(button.width_to_fit_label()))
                .collect()
        } else {
            vec![Constraint::Fill(1); button_count]
        }
    }
}

impl<C: Copy> StatefulWidget for Buttons<'_, C> {
    type State = Clicks<C>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<C>) {
        let button_areas = Layout::horizontal(self.widths(area.width)).split(area);
        for (index, button) in self.buttons.iter().enumerate() {
            let is_selected = self.selected_index == Some(index);
            button.render(button_areas[index], buffer, is_selected, self.lang);
            if button.enabled {
                clicks.push((button_areas[index], button.command));
            }
        }
    }
}

/// Binds ← and →, which move the selection along `item_count` items and stop at the ends. `select`
/// makes the command that selects the item at an index.
pub fn arrow_keys<C: Copy>(
    selected_index: usize,
    item_count: usize,
    select: fn(usize) -> C,
    lang: Lang,
) -> Binding<C> {
    let previous_index = selected_index.saturating_sub(1);
    let next_index = (selected_index + 1).min(item_count - 1);
    Binding::horizontal(lang.choose_key_label(), select(previous_index), select(next_index))
}

/// Returns all the keys of a row of buttons: the arrows, Enter and each button's hotkey.
pub fn keys<C: Copy>(
    buttons: &[Button<C>],
    selected_index: usize,
    select: fn(usize) -> C,
    lang: Lang,
) -> Vec<Binding<C>> {
    let mut bindings = vec![arrow_keys(selected_index, buttons.len(), select, lang)];
    if let Some(selected_button) = buttons.get(selected_index)
        && selected_button.enabled
    {
        bindings.push(Binding::confirm(lang.confirm_key_label(), selected_button.command));
    }
    bindings.extend(buttons.iter().filter_map(Button::hotkey));
    bindings
}

/// Returns the height that shows every line of every button, and is at least `min_height`.
pub fn required_height<C>(buttons: &[Button<C>], min_height: u16) -> u16 {
    let heights = buttons.iter().map(|button| button.description.len() as u16 + panel::EXTRA_ROWS);
    heights.max().unwrap_or_default().max(min_height)
}
