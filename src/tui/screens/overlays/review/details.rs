//! The second page of a review, about the selected step (one action of the game). It shows the
//! position, each action's chance and the coach's reason. The whole game's luck and mistakes come
//! last.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Span;

use super::{LoadedReview, MIN_POSITION_HEIGHT};
use crate::rules::quest::{DOOR_ACTIONS, Quest};
use crate::text::{Lang, ShortRelicName};
use crate::tui::arena::position_view::PositionView;
use crate::tui::arena::scene::RoomPictures;
use crate::tui::theme;
use crate::tui::widgets::callout::Callout;
use crate::tui::widgets::choices::ChoiceTable;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::road::{self, Road, RoomPosition};
use crate::tui::widgets::text::{Label, Paragraphs};
use crate::tui::widgets::{page, sprite};

const HEADING_HEIGHT: u16 = 1;
/// The row of column headings in the table of choices.
const TABLE_HEADINGS_HEIGHT: u16 = 1;

impl LoadedReview {
    pub fn draw_details(&self, frame: &mut Frame, page_area: Rect, lang: Lang) {
        let body = if page::is_tall(page_area) {
            page::padded_body(page_area)
        } else {
            page::body(page_area)
        };
        let step_luck_text = lang.describe_luck(&self.review, self.selected_step);
        let reason_callout = self.reason_callout(lang);
        let whole_game_text =
            Paragraphs::new(lang.explain_luck_and_mistakes(&self.review), theme::FAINT).centered();

        let luck_height = if step_luck_text.is_some() { 1 } else { 0 };
        let (choices_height, reason_height) = match &reason_callout {
            Some(callout) => (self.choices_panel_height(), callout.height(body.width)),
            None => (0, 0),
        };
        let gap_height = if page::is_tall(body) { 1 } else { 0 };
        let rows = Layout::vertical([
            Constraint::Length(HEADING_HEIGHT),
            Constraint::Fill(1),
            Constraint::Length(luck_height),
            Constraint::Length(choices_height),
            Constraint::Length(reason_height),
            Constraint::Length(whole_game_text.height(body.width)),
        ]);
        let [
            heading_area,
            mut position_area,
            luck_area,
            choices_area,
            reason_area,
            whole_game_area,
        ] = body.layout(&rows.spacing(gap_height));
        // When the rows have no gaps, a fight still gets a blank row above it. A choice of doors
        // doesn't, because its pictures need all the room.
        let is_fight = self.quest_at_doors().is_none();
        let has_spare_row = position_area.height > MIN_POSITION_HEIGHT;
        if gap_height == 0 && is_fight && has_spare_row {
            position_area = page::without_top_rows(position_area, 1);
        }

        frame.render_widget(Label::new(self.step_heading(lang)), heading_area);
        self.draw_position(frame, position_area, lang);
        if let Some(step_luck_text) = step_luck_text {
            let style = if self.is_step_about_luck() { theme::STRONG } else { theme::FAINT };
            frame.render_widget(Label::styled(step_luck_text, style).centered(), luck_area);
        }
        if let Some(callout) = reason_callout {
            self.draw_choices_panel(frame, choices_area, lang);
            frame.render_widget(callout, reason_area);
        }
        frame.render_widget(whole_game_text, whole_game_area);
    }

    /// A box with the coach's comment on the choice, whether a person or the computer made it.
    /// Returns `None` if nobody had a choice.
    fn reason_callout(&self, lang: Lang) -> Option<Callout> {
        let setup = self.game_at_step.setup();
        let reason = match self.review.advice_at(self.selected_step.index) {
            Some(advice) => lang.say(advice.reason),
            None => lang.describe_rivals_choice(self.selected_step, setup)?,
        };
        let heading = lang.coach_name(setup.kind());
        Some(Callout::new(heading, Paragraphs::new(reason, theme::STRONG)))
    }

    fn choices_panel_height(&self) -> u16 {
        let action_count = self.game_at_step.game().legal_and_illegal_actions().len() as u16;
        TABLE_HEADINGS_HEIGHT + action_count + panel::EXTRA_ROWS
    }

    fn draw_choices_panel(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let step = self.selected_step;
        let table = ChoiceTable {
            game: self.game_at_step.game(),
            setup: self.game_at_step.setup(),
            played: step.played,
            judgement: self.review.advice_at(step.index).map(|advice| (step, advice)),
            lang,
        };
        frame.render_widget(Panel::new(lang.choices_heading()), area);
        frame.render_widget(table, panel::inside(area));
    }

    /// The quest, if the selected step is a choice between its doors.
    fn quest_at_doors(&self) -> Option<&Quest> {
        let quest = self.game_at_step.game().quest()?;
        if quest.fight().is_none() { Some(quest) } else { None }
    }

    fn draw_position(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        match self.quest_at_doors() {
            Some(quest) => self.draw_doors(frame, area, quest, lang),
            None => self.draw_fight(frame, area, lang),
        }
    }

    fn draw_fight(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let view = PositionView { seeded_game: &self.game_at_step, lang };
        let [.., unused_rows] = view.areas(area);
        frame.render_widget(view, area);
        // The full view fills the area and shows the hero's relics. The compact view does neither.
        let is_compact_view = !unused_rows.is_empty();
        if is_compact_view && let Some(quest) = self.game_at_step.game().quest() {
            let relics = quest.progress.hero_stats.relics.iter();
            let names: Vec<_> = relics.map(|relic| lang.say(ShortRelicName(relic))).collect();
            frame.render_widget(Label::styled(names.join(" · "), theme::RELIC), unused_rows);
        }
    }

    /// Draws the map, the hero's state, and pictures of the two rooms if they fit.
    fn draw_doors(&self, frame: &mut Frame, area: Rect, quest: &Quest, lang: Lang) {
        let hero_text =
            Paragraphs::new(lang.describe_hero_at_doors(quest), theme::REGULAR).centered();
        let map_height = road::HEIGHT + panel::EXTRA_ROWS;
        let hero_height = hero_text.height(area.width);
        let [map_area, hero_area] = area.layout(&Layout::vertical([map_height, hero_height]));
        let pictures_area = page::without_top_rows(area, map_height + hero_height);
        if pictures_area.height >= sprite::HEIGHT {
            frame.render_widget(RoomPictures { quest }, pictures_area);
        }
        self.draw_map(frame, map_area, quest, lang);
        frame.render_widget(hero_text, hero_area);
    }

    /// Draws the quest's map. A *road* is a path across the map, with one door for each stage. The
    /// map marks the player's road, the best road, and the door of the selected step.
    fn draw_map(&self, frame: &mut Frame, area: Rect, quest: &Quest, lang: Lang) {
        let chosen_door_index =
            DOOR_ACTIONS.iter().position(|&action| action == self.selected_step.played);
        let selected_room =
            chosen_door_index.map(|door| RoomPosition { stage: quest.progress.stage, door });
        // `quest` is rewound to the selected step, so it lacks the doors that were taken later.
        let quest_with_whole_road =
            Quest { doors_taken: self.doors_taken.clone(), ..quest.clone() };
        let map = Road {
            quest: &quest_with_whole_road,
            selected_room,
            best_doors: &self.review.best_door_indices,
            lang,
        };
        let inside_border = area.inner(Margin::new(1, 1));
        frame.render_widget(map, inside_border);

        let legend = vec![
            Span::styled("━┻━", theme::PROGRESS),
            Span::styled(format!(" {}   ", lang.your_road_label()), theme::FAINT),
            Span::styled(road::BEST_DOOR_MARK, theme::GOOD),
            Span::styled(format!(" {}", lang.best_road_label()), theme::FAINT),
        ];
        frame.render_widget(Panel::new(lang.road_heading()).with_corner_note(legend), area);
    }
}
