//! The layout of the history: a table of games, a preview of the selected game, and the buttons.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::listing::{Item, Listing};
use super::preview::{self, GamePreview};
use super::table::HistoryTable;
use super::{Command, HistoryScreen};
use crate::rules::SeededGame;
use crate::text::Lang;
use crate::tui::arena::scene::MAX_PAIR_HEIGHT;
use crate::tui::context::Context;
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{Character, Facing, Pose};
use crate::tui::widgets::text::{Label, Paragraphs, Title};

const BUTTONS_HEIGHT: u16 = 3;
/// The camp is as tall as the picture of two fighters on other screens.
const CAMP_PICTURE_HEIGHT: u16 = MAX_PAIR_HEIGHT;
const NO_GAMES_TEXT_HEIGHT: u16 = 2;

impl HistoryScreen {
    pub(super) fn title(&self, lang: Lang) -> Title<'static> {
        let item_counter = match self.item_count() {
            0 => String::new(),
            item_count => format!("{} / {item_count}", self.selected_item + 1),
        };
        Title::new(lang.history_label(), item_counter)
    }

    pub(super) fn draw_listing(
        &self,
        frame: &mut Frame,
        page_area: Rect,
        listing: &Listing,
        context: &Context,
    ) -> Clicks<Command> {
        let rows = Layout::vertical([Fill(1), Length(BUTTONS_HEIGHT)]);
        let [main_area, buttons_area] = page::padded_body(page_area).layout(&rows);
        let main_layout = if page::is_large(page_area) {
            Layout::horizontal([Fill(1), Length(preview::WIDTH_BESIDE_TABLE)]).spacing(1)
        } else {
            Layout::vertical([Fill(1), Length(preview::HEIGHT_UNDER_TABLE)])
        };
        let [table_area, preview_area] = main_area.layout(&main_layout);

        let mut clicks = self.draw_table(frame, table_area, listing, context);
        self.draw_preview(frame, preview_area, listing, context.lang());
        clicks.extend(self.draw_buttons(frame, buttons_area, context.lang()));
        clicks
    }

    fn draw_table(
        &self,
        frame: &mut Frame,
        area: Rect,
        listing: &Listing,
        context: &Context,
    ) -> Clicks<Command> {
        let table = HistoryTable {
            listing,
            selected_item: self.selected_item,
            today: context.services.today(),
            lang: context.lang(),
        };
        let mut item_areas = Clicks::new();
        frame.render_stateful_widget(table, area, &mut item_areas);
        let mut clicks = Clicks::new();
        for (item_area, item_index) in item_areas {
            clicks.push((item_area, Command::SelectItem(item_index)));
        }
        clicks
    }

    /// Draws the selected game's preview. A warning is drawn instead if the player is being asked to
    /// confirm a deletion, or if the selected item is an unreadable file.
    fn draw_preview(&self, frame: &mut Frame, area: Rect, listing: &Listing, lang: Lang) {
        if self.is_confirming_delete {
            draw_warning(frame, area, Paragraphs::new(lang.deletion_question(), theme::DANGER));
            return;
        }
        match listing.item(self.selected_item) {
            Some(Item::Game(entry)) => {
                let seeded_game = self.previewed_seeded_game();
                frame.render_widget(GamePreview { entry, seeded_game, lang }, area);
            }
            Some(Item::UnreadableFile(error)) => {
                draw_warning(frame, area, Paragraphs::new(lang.say(error), theme::STRONG));
            }
            None => {}
        }
    }

    /// Returns `None` while the selected game's file is being read, or if the read failed.
    fn previewed_seeded_game(&self) -> Option<&SeededGame> {
        let previewed_game = self.previewed_game.as_ref()?;
        let record = previewed_game.record_task.get_if_some()?;
        Some(&record.seeded_game)
    }

    fn draw_buttons(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let buttons = self.buttons(lang);
        let button_row = Buttons::new(&buttons, self.selected_button, lang);
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(button_row, area, &mut clicks);
        clicks
    }
}

pub fn draw_loading_notice(frame: &mut Frame, page_area: Rect, lang: Lang) {
    let middle_row = page::center_vertically(page::padded_body(page_area), 1);
    frame.render_widget(Label::new(lang.one_moment()).centered(), middle_row);
}

/// Draws a picture of a camp, above a note that there are no games yet.
pub fn draw_empty_history(frame: &mut Frame, page_area: Rect, lang: Lang) {
    let gap_height = 1;
    let heights = [CAMP_PICTURE_HEIGHT, gap_height, NO_GAMES_TEXT_HEIGHT];
    let body = page::center_vertically(page::padded_body(page_area), heights.iter().sum());
    let [picture_area, _, text_area] = body.layout(&Layout::vertical(heights));

    // The camp is a sprite like any character, so it needs a pose and a direction.
    let camp =
        CharacterScene { character: Character::Camp, pose: Pose::Healthy, facing: Facing::Right };
    let text = [(lang.no_games_yet(), theme::STRONG), (lang.empty_history_hint(), theme::FAINT)];
    frame.render_widget(camp, picture_area);
    frame.render_widget(Paragraphs::from_iter(text).centered(), text_area);
}

fn draw_warning(frame: &mut Frame, area: Rect, text: Paragraphs) {
    let inside = panel::inside(area);
    let text_height = text.height(inside.width);
    frame.render_widget(Panel::new("").with_border_style(theme::DANGER.not_bold()), area);
    frame.render_widget(text.centered(), page::center_vertically(inside, text_height));
}
