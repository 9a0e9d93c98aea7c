//! How the arena shares out a page.

use ratatui::layout::{Constraint, Layout, Rect};

use super::dice;
use super::side_panels::SidePanelAreas;
use crate::rules::GameKind;
use crate::text::Lang;
use crate::tui::keys::Binding;
use crate::tui::widgets::{backdrop, page, sprite};

/// The rows of the fighters' names and gauges.
pub const GAUGES: u16 = 2;
/// The rows under the buttons, where the log is beside the fight and where it is among them.
const WORDS: u16 = 3;
const LOG: u16 = 7;
/// The least height of a page that has blank rows between the parts of a fight.
const AIRY: u16 = 38;

/// The rows of the arena. Screens fill `buttons` themselves.
#[derive(Clone, Copy)]
pub struct ArenaLayout {
    pub(super) gauges: Rect,
    pub(super) stage: Rect,
    pub(super) panels: Rect,
    pub buttons: Rect,
    /// For what a screen has to say. The log takes what is left, unless it is beside the fight.
    pub log: Rect,
    pub(super) aside: Option<SidePanelAreas>,
}

impl ArenaLayout {
    /// The usual height of the buttons of actions.
    pub const BUTTONS: u16 = 5;

    /// One more effect in a button takes a row of the words, so that the stage keeps still.
    pub fn new(page: Rect, kind: GameKind, buttons: u16) -> Self {
        Self::cropping_the_stage(page, kind, buttons, buttons.saturating_sub(Self::BUTTONS + 1))
    }

    /// The words keep all of their rows, which a reason and its heading need.
    pub fn with_room_for_a_reason(page: Rect, kind: GameKind, buttons: u16) -> Self {
        Self::cropping_the_stage(page, kind, buttons, buttons.saturating_sub(Self::BUTTONS))
    }

    fn cropping_the_stage(page: Rect, kind: GameKind, buttons: u16, cropped: u16) -> Self {
        let gap = page::gap(page);
        let is_large = page::is_large(page);
        // The least large page has no row to spare under its title.
        let under_the_title = if is_large { page::is_tall(page).into() } else { gap };
        let body = page::below(page, 1 + under_the_title);
        let panels = panel_rows(kind, gap, if is_large { dice::HEIGHT } else { 1 + gap });
        // A tall page has a blank row above the stage, under it and above the buttons.
        let air = u16::from(is_large && page.height >= AIRY);
        let words = if !is_large {
            LOG
        } else if page::is_tall(page) {
            WORDS + 2
        } else {
            WORDS
        };

        let spare = body
            .height
            .saturating_sub(GAUGES + panels + buttons.min(Self::BUTTONS) + words + 3 * air);
        let stage = spare.clamp(sprite::HEIGHT + 2 * gap, backdrop::TALLEST) - cropped;
        let heights = [GAUGES, stage, panels, buttons];
        let mut fight = Rect { height: heights.iter().sum::<u16>() + 3 * air, ..body };
        let log = page::below(body, fight.height + if is_large { 0 } else { gap });

        let mut aside = None;
        if is_large {
            let widths = [Constraint::Fill(1), (page.width * 31 / 100).into()];
            let [left, right] = fight.layout(&Layout::horizontal(widths).spacing(2));
            fight = left;
            aside = Some(SidePanelAreas::new(right, kind));
        }
        let [gauges, stage, panels, buttons] =
            fight.layout(&Layout::vertical(heights).spacing(air));
        Self { gauges, stage, panels, buttons, log, aside }
    }

    /// Frees the row under the buttons and returns it. The stage gives it up, unless the words can spare it.
    pub fn take_row_under_buttons(&mut self) -> Rect {
        if self.stage.height > sprite::HEIGHT || self.log.height < WORDS {
            self.stage.height -= 1;
            self.panels.y -= 1;
            self.buttons.y -= 1;
        } else {
            self.log = page::below(self.log, 1);
        }
        Rect { y: self.buttons.bottom(), height: 1, ..self.buttons }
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
pub fn panel_rows(kind: GameKind, gap: u16, throw: u16) -> u16 {
    match kind {
        GameKind::Monsters => 2 + gap,
        GameKind::Dragon => 2 + throw,
        GameKind::Tactics | GameKind::Quest | GameKind::Joust => 1 + throw,
    }
}
