//! Divides a page among the parts of a fight.
//!
//! From the top come the HP gauges, the *scene* where the fighters are drawn, the *details* such as
//! their dice, the buttons and some text. A page is *large* if the terminal is at least 118×30, and
//! *small* otherwise. A page of either kind is also *tall* if it has rows to spare.

use ratatui::layout::{Constraint, Layout, Rect};

use super::dice::DIE_HEIGHT;
use super::gauges;
use super::side_panels::SidePanelAreas;
use crate::rules::GameKind;
use crate::text::Lang;
use crate::tui::keys::Binding;
use crate::tui::widgets::{backdrop, page, sprite};

/// The rows for text under the buttons of a large page, whose log is in a side panel.
const LARGE_PAGE_TEXT_HEIGHT: u16 = 3;
/// The rows for text under the buttons of a page that is both large and tall.
const LARGE_AND_TALL_PAGE_TEXT_HEIGHT: u16 = 5;
/// The rows under the buttons of a small page, which the text shares with the log.
const SMALL_PAGE_TEXT_HEIGHT: u16 = 7;
/// A large page of at least this height has blank rows between the gauges, scene, details and buttons.
const MIN_PAGE_HEIGHT_FOR_SPACING: u16 = 38;
const SIDE_PANELS_WIDTH_PERCENT: u16 = 31;
const SIDE_PANELS_LEFT_MARGIN: u16 = 2;
/// There is a gap under each of the gauges, the scene and the details.
const GAP_COUNT: u16 = 3;
const DICE_AS_TEXT_HEIGHT: u16 = 1;

/// The areas of a fight's page, from the top.
#[derive(Clone, Copy)]
pub struct ArenaLayout {
    pub(super) gauges: Rect,
    pub(super) scene: Rect,
    pub(super) details: Rect,
    /// The screen draws its own buttons here.
    pub buttons: Rect,
    /// The area for the screen's own text. On a small page, the log takes whatever the text leaves.
    pub text_area: Rect,
    /// Only a large page has side panels.
    pub(super) side_panels: Option<SidePanelAreas>,
}

impl ArenaLayout {
    /// The usual height of the action buttons.
    pub const BUTTON_HEIGHT: u16 = 5;

    /// Makes the usual layout. If the buttons are taller than usual, their first extra row is taken
    /// from the text, so that the scene doesn't move. Any further rows are taken from the scene.
    pub fn new(page_area: Rect, kind: GameKind, button_height: u16) -> Self {
        let extra_button_rows = button_height.saturating_sub(Self::BUTTON_HEIGHT);
        let rows_taken_from_scene = extra_button_rows.saturating_sub(1);
        Self::with_shorter_scene(page_area, kind, button_height, rows_taken_from_scene)
    }

    /// Makes a layout whose text keeps all its rows, so that the coach has room to explain a choice.
    /// If the buttons are taller than usual, all their extra rows are taken from the scene.
    pub fn with_full_text_area(page_area: Rect, kind: GameKind, button_height: u16) -> Self {
        let rows_taken_from_scene = button_height.saturating_sub(Self::BUTTON_HEIGHT);
        Self::with_shorter_scene(page_area, kind, button_height, rows_taken_from_scene)
    }

    fn with_shorter_scene(
        page_area: Rect,
        kind: GameKind,
        button_height: u16,
        rows_taken_from_scene: u16,
    ) -> Self {
        let is_large = page::is_large(page_area);
        // The padding is one blank row if the page has room for it, and otherwise 0.
        let padding = page::gap_height(page_area);
        let body = page::without_top_rows(page::body(page_area), gap_under_title(page_area));
        let rows_between_parts =
            if is_large && page_area.height >= MIN_PAGE_HEIGHT_FOR_SPACING { 1 } else { 0 };
        let dice_height = if is_large { DIE_HEIGHT } else { DICE_AS_TEXT_HEIGHT + padding };
        let details_height = details_height(kind, padding, dice_height);

        // The scene is first sized as if the buttons were no taller than usual. It then gives up
        // `rows_taken_from_scene` to make room for taller buttons.
        let total_spacing = GAP_COUNT * rows_between_parts;
        let height_without_scene_or_buttons = gauges::HEIGHT + details_height + total_spacing;
        let reserved_for_buttons = button_height.min(Self::BUTTON_HEIGHT);
        let reserved_height =
            height_without_scene_or_buttons + reserved_for_buttons + text_height(page_area);
        let spare_rows = body.height.saturating_sub(reserved_height);
        let min_scene_height = sprite::HEIGHT + 2 * padding;
        let full_scene_height = spare_rows.clamp(min_scene_height, backdrop::MAX_HEIGHT);
        let scene_height = full_scene_height - rows_taken_from_scene;

        let fight_height = height_without_scene_or_buttons + scene_height + button_height;
        let mut fight_area = Rect { height: fight_height, ..body };
        let gap_above_text = if is_large { 0 } else { padding };
        let text_area = page::without_top_rows(body, fight_height + gap_above_text);
        let mut side_panels = None;
        if is_large {
            let side_width = page_area.width * SIDE_PANELS_WIDTH_PERCENT / 100;
            let widths = [Constraint::Fill(1), Constraint::Length(side_width)];
            let columns = Layout::horizontal(widths).spacing(SIDE_PANELS_LEFT_MARGIN);
            let [left, right] = fight_area.layout(&columns);
            fight_area = left;
            side_panels = Some(SidePanelAreas::new(right, kind));
        }
        let heights = [gauges::HEIGHT, scene_height, details_height, button_height];
        let [gauges, scene, details, buttons] =
            fight_area.layout(&Layout::vertical(heights).spacing(rows_between_parts));
        Self { gauges, scene, details, buttons, text_area, side_panels }
    }

    /// Frees a row under the buttons and returns it. The row normally comes from the scene. If the
    /// scene has no row to spare and the text does, the row comes from the text.
    pub fn take_row_under_buttons(&mut self) -> Rect {
        const MIN_TEXT_HEIGHT_TO_SPARE_A_ROW: u16 = LARGE_PAGE_TEXT_HEIGHT;
        let scene_can_spare_a_row = self.scene.height > sprite::HEIGHT;
        let text_can_spare_a_row = self.text_area.height >= MIN_TEXT_HEIGHT_TO_SPARE_A_ROW;
        if text_can_spare_a_row && !scene_can_spare_a_row {
            self.text_area = page::without_top_rows(self.text_area, 1);
        } else {
            self.scene.height -= 1;
            self.details.y -= 1;
            self.buttons.y -= 1;
        }
        Rect { y: self.buttons.bottom(), height: 1, ..self.buttons }
    }

    pub fn log_area(&self) -> Rect {
        match self.side_panels {
            Some(side_panels) => side_panels.log_area_above_chart(),
            None => self.text_area,
        }
    }

    /// Returns the keys that scroll the log.
    pub fn scroll_keys<C: Clone>(&self, scroll_by: fn(isize) -> C, lang: Lang) -> Binding<C> {
        Binding::scrolling(lang.log_key_label(), self.log_area().height, scroll_by)
    }
}

fn gap_under_title(page_area: Rect) -> u16 {
    // The large layout has no row to spare, unless the page is also tall.
    if page::is_large(page_area) && !page::is_tall(page_area) {
        0
    } else {
        page::gap_height(page_area)
    }
}

fn text_height(page_area: Rect) -> u16 {
    if !page::is_large(page_area) {
        SMALL_PAGE_TEXT_HEIGHT
    } else if page::is_tall(page_area) {
        LARGE_AND_TALL_PAGE_TEXT_HEIGHT
    } else {
        LARGE_PAGE_TEXT_HEIGHT
    }
}

/// Returns the height of the fighters' details with no blank row, and with the dice written as text.
pub fn compact_details_height(kind: GameKind) -> u16 {
    let padding = 0;
    details_height(kind, padding, DICE_AS_TEXT_HEIGHT)
}

/// The details under a fighter are one or two lines of text, and then the dice, if the game shows any.
fn details_height(kind: GameKind, padding: u16, dice_height: u16) -> u16 {
    match kind {
        GameKind::Monsters => 2 + padding,
        GameKind::Dragon => 2 + dice_height,
        GameKind::Tactics | GameKind::Quest | GameKind::Joust => 1 + dice_height,
    }
}
