//! A row of buttons. The same list gives their drawing, their hotkeys and their clicks.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::text::{Answer, Lang};
use crate::tui::keys::{Binding, Clicks, key_name};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::text::{Label, Lines};

/// The widest note that leaves a button room to say whose answer it was.
const SHORT_NOTE: usize = 11;

/// Something to press, by its key or with a click.
pub struct Button<C> {
    pub key: KeyCode,
    pub label: String,
    pub command: C,
    pub enabled: bool,
    /// The lines that say what it will do. If there are any, the label moves up into the border.
    pub lines: Vec<Line<'static>>,
    /// A few words for the bottom border.
    pub note: Option<Line<'static>>,
}

impl<C: Copy> Button<C> {
    pub fn new(key: KeyCode, label: String, command: C) -> Self {
        Self { key, label, command, enabled: true, lines: Vec::new(), note: None }
    }

    pub fn lettered(letter: char, label: String, command: C) -> Self {
        Self::new(KeyCode::Char(letter.to_ascii_lowercase()), label, command)
    }

    /// With the letter and the name that plain mode gives `answer`.
    pub fn answer(answer: Answer, command: C, lang: Lang) -> Self {
        Self::lettered(answer.letter(lang), answer.name(lang, None), command)
    }

    pub fn about(self, lines: &str, style: Style) -> Self {
        Self { lines: lines.lines().map(|it| Line::styled(it.to_owned(), style)).collect(), ..self }
    }

    /// Puts a word before its note, if there is room.
    pub fn tag(&mut self, word: Span<'static>) {
        let note = self.note.get_or_insert_with(|| " ".into());
        if note.width() <= SHORT_NOTE {
            note.spans.splice(..0, [" ".into(), word]);
        }
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn hotkey(&self) -> Option<Binding<C>> {
        self.enabled.then(|| self.in_footer().help_only())
    }

    /// Returns its key as a footer entry, for a screen that has no room to draw it.
    pub fn in_footer(&self) -> Binding<C> {
        Binding::key(self.label.to_lowercase(), self.key, self.command)
    }

    /// The way to a game's review, from any screen.
    pub fn review(command: C, lang: Lang) -> Self {
        Self::lettered('v', lang.review(), command)
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, selected: bool, lang: Lang) {
        let ink = |style| if self.enabled { style } else { theme::FAINT };
        let mut label = Line::default();
        // Enter presses whichever button is selected, as the footer says.
        if !matches!(self.key, KeyCode::Enter | KeyCode::Null) {
            label.push_span(Span::styled(key_name(self.key, lang) + " ", ink(theme::ACCENT)));
        }
        label.push_span(Span::styled(self.label.clone(), ink(theme::STRONG)));

        let sides = area.inner(Margin::new(1, 0));
        if self.lines.is_empty() {
            Panel::new("").selected_if(selected).render(area, buffer);
            if selected {
                label.spans.insert(0, Span::styled(format!("{} ", theme::MARKER), theme::ACCENT));
            }
            Label::new(label).centered().render(page::row(sides, area.height / 2), buffer);
        } else {
            Panel::new(label).selected_if(selected).render(area, buffer);
            Lines(self.lines.clone()).render(panel::inside(area), buffer);
        }
        if let Some(note) = self.note.clone() {
            Label::new(note)
                .right_aligned()
                .render(page::row(sides, area.height.saturating_sub(1)), buffer);
        }
    }
}

/// Buttons side by side. Drawing them notes where each one can be clicked.
pub struct Buttons<'a, C> {
    buttons: &'a [Button<C>],
    selected: Option<usize>,
    lang: Lang,
}

impl<'a, C> Buttons<'a, C> {
    pub fn new(buttons: &'a [Button<C>], selected: usize, lang: Lang) -> Self {
        Self { buttons, selected: Some(selected), lang }
    }

    pub fn single(button: &'a Button<C>, is_selected: bool, lang: Lang) -> Self {
        Self { buttons: std::slice::from_ref(button), selected: is_selected.then_some(0), lang }
    }
}

impl<C: Copy> StatefulWidget for Buttons<'_, C> {
    type State = Clicks<C>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<C>) {
        let Self { buttons, selected, lang } = self;
        // All are as wide, unless a label would then be cut.
        let need = |button: &Button<C>| button.label.chars().count() as u16 + 6;
        let is_tight = buttons
            .iter()
            .any(|it| it.lines.is_empty() && need(it) * buttons.len() as u16 > area.width);
        let widths = buttons.iter().map(|it| Constraint::Fill(if is_tight { need(it) } else { 1 }));
        let slots = Layout::horizontal(widths).split(area);
        for (index, (button, &slot)) in buttons.iter().zip(slots.iter()).enumerate() {
            button.render(slot, buffer, selected == Some(index), lang);
            clicks.extend(button.enabled.then_some((slot, button.command)));
        }
    }
}

/// ← and → along `count` places, stopping at the ends.
pub fn arrows<C: Copy>(
    selected: usize,
    count: usize,
    select: fn(usize) -> C,
    lang: Lang,
) -> Binding<C> {
    let [left, right] = [selected.saturating_sub(1), (selected + 1).min(count - 1)].map(select);
    Binding::horizontal(lang.to_choose(), left, right)
}

/// The arrows, Enter, and every button's hotkey.
pub fn keys<C: Copy>(
    buttons: &[Button<C>],
    selected: usize,
    select: fn(usize) -> C,
    lang: Lang,
) -> Vec<Binding<C>> {
    let chosen = buttons.get(selected).filter(|button| button.enabled);
    let confirm = chosen.map(|button| Binding::confirm(lang.to_confirm(), button.command));
    let hotkeys = buttons.iter().filter_map(Button::hotkey);
    [arrows(selected, buttons.len(), select, lang)]
        .into_iter()
        .chain(confirm)
        .chain(hotkeys)
        .collect()
}

/// The rows that show every line of every button, and no fewer than `least`.
pub fn height<C>(buttons: &[Button<C>], least: u16) -> u16 {
    buttons.iter().map(|button| button.lines.len() as u16 + 2).fold(least, u16::max)
}
