//! How the arena shares out a page.

use ratatui::layout::{Constraint, Layout, Rect};

use super::aside::Aside;
use super::dice;
use crate::rules::Kind;
use crate::text::Lang;
use crate::tui::keys::Binding;
use crate::tui::widgets::{backdrop, page, sprite};

/// The rows of the arena. Screens fill `buttons` themselves.
#[derive(Clone, Copy)]
pub struct Rows {
    pub(super) gauges: Rect,
    pub(super) stage: Rect,
    pub(super) panels: Rect,
    pub buttons: Rect,
    /// For what a screen has to say. The log takes what is left, unless it is beside the fight.
    pub log: Rect,
    pub(super) aside: Option<Aside>,
}

impl Rows {
    /// The usual height of the buttons of a face-up fight.
    pub const BUTTONS: u16 = 5;

    pub fn new(page: Rect, kind: Kind, buttons: u16) -> Self {
        let gap = page::gap(page);
        let [_, body] = page.layout(&Layout::vertical([(1 + gap).into(), Constraint::Fill(1)]));
        let (fight, aside, throw, under) = if page::is_large(page) {
            let widths = [Constraint::Fill(1), (page.width * 3 / 10).into()];
            let [fight, aside] = body.layout(&Layout::horizontal(widths).spacing(3));
            (fight, Some(Aside::new(aside, kind)), dice::HEIGHT, 4)
        } else {
            (page::wide_column(body), None, 1 + gap, 7)
        };
        let panels = panel_rows(kind, gap, throw);
        let row = buttons + if aside.is_some() { 0 } else { gap };
        let spare = fight.height.saturating_sub(2 + gap + panels + row + under);
        // Taller buttons crop the stage, so that the coach keeps room to speak.
        let lowest = sprite::HEIGHT + gap - buttons.saturating_sub(Self::BUTTONS);
        let stage = spare.clamp(lowest, backdrop::TALLEST);

        let heights = [2 + gap, stage, panels, row].map(Constraint::Length);
        let layout = Layout::vertical(heights.into_iter().chain([Constraint::Fill(1)]));
        let [gauges, stage, panels, row, log] = fight.layout(&layout);
        Self { gauges, stage, panels, buttons: Rect { height: buttons, ..row }, log, aside }
    }

    /// Where the log scrolls.
    pub fn log_area(&self) -> Rect {
        self.aside.map_or(self.log, |aside| aside.log_with(true))
    }

    pub fn scroll_key<C: Clone>(&self, scroll: fn(isize) -> C, lang: Lang) -> Binding<C> {
        Binding::scrolling(lang.to_log(), self.log_area().height, scroll)
    }
}

/// The rows under the fighters, where a `throw` of dice takes so many.
pub fn panel_rows(kind: Kind, gap: u16, throw: u16) -> u16 {
    match kind {
        Kind::Monsters => 2 + gap,
        Kind::Dragon => 2 + throw,
        Kind::Tactics | Kind::Quest | Kind::Joust => 1 + throw,
    }
}
