//! A quest's map, drawn as a road that leads to the dragon's lair.
//!
//! At each stage the hero opens one of two doors. One door's room is drawn above the road, and the
//! other door's room is drawn below.

mod room_label;
mod room_position;
mod vertical;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::page;
use super::panel::Panel;
use super::text::{Label, Lines};
use crate::rules::quest::{DOOR_STAGE_COUNT, Quest};
use crate::text::{DragonName, Lang};
use crate::tui::keys::Clicks;
use crate::tui::theme;
use room_label::RoomLabel;
pub use room_position::{LOWER_DOOR, RoomPosition, UPPER_DOOR};
pub use vertical::VerticalRoad;

/// A room takes one row for its heading, and one for the reward that the hero gains there.
const ROOM_HEIGHT: u16 = 2;
/// The rows of the upper rooms, of the road itself and of the lower rooms.
pub const HEIGHT: u16 = ROOM_HEIGHT + 1 + ROOM_HEIGHT;
/// Marks where the hero stands.
pub const HERO_MARK: &str = "◆";
/// Marks the best door of a stage, in a review.
pub const BEST_DOOR_MARK: &str = "✓";

const LAIR_WIDTH: u16 = 10;
const DRAGON_PICTURE: &str = r"/\oo/\";

/// The road, drawn from left to right. The rooms and the lair can be clicked.
pub struct Road<'a> {
    pub quest: &'a Quest,
    /// The room that is highlighted as selected.
    pub selected_room: Option<RoomPosition>,
    /// For each stage in order, the index of the best door. The list is empty outside a review.
    pub best_doors: &'a [usize],
    pub lang: Lang,
}

impl Widget for Road<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        StatefulWidget::render(self, area, buffer, &mut Clicks::new());
    }
}

impl StatefulWidget for Road<'_> {
    type State = Clicks<RoomPosition>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<RoomPosition>) {
        let area = Rect { height: HEIGHT.min(area.height), ..area };
        let [stages_area, lair_area] =
            area.layout(&Layout::horizontal([Constraint::Fill(1), LAIR_WIDTH.into()]));
        let columns =
            Layout::horizontal([Constraint::Fill(1); DOOR_STAGE_COUNT as usize]).split(stages_area);
        for (stage, &column) in (1..).zip(columns.iter()) {
            let first_row_after_upper_room = ROOM_HEIGHT;
            let row_between_rooms = page::row(column, first_row_after_upper_room);
            self.draw_road_segment(stage, row_between_rooms, buffer);
            let rooms_layout = Layout::vertical([ROOM_HEIGHT, ROOM_HEIGHT]).spacing(1);
            let [upper_area, lower_area] = column.layout(&rooms_layout);
            for (door, room_area) in [(UPPER_DOOR, upper_area), (LOWER_DOOR, lower_area)] {
                let position = RoomPosition { stage, door };
                self.draw_room(position, room_area, buffer);
                clicks.push((room_area, position));
            }
        }
        self.draw_lair(lair_area, buffer);
        clicks.push((lair_area, RoomPosition::LAIR));
    }
}

impl Road<'_> {
    /// Draws one stage of the road, with a fork in the middle. Once the hero has opened a door, the
    /// fork points up or down to that door's room.
    fn draw_road_segment(&self, stage: u8, row: Rect, buffer: &mut Buffer) {
        let current_stage = self.quest.progress.stage;
        let taken_door = taken_door_at(self.quest, stage);
        let fork = match taken_door {
            Some(UPPER_DOOR) => Span::styled("┻", theme::PROGRESS),
            Some(_lower_door) => Span::styled("┳", theme::PROGRESS),
            None if stage == current_stage => Span::styled(HERO_MARK, theme::PROGRESS),
            None => Span::styled("┼", theme::FAINT),
        };
        let width_before = row.width.saturating_sub(1) / 2;
        let width_after = row.width.saturating_sub(width_before + 1);
        let has_passed_fork = taken_door.is_some();
        let has_reached_fork = has_passed_fork || stage <= current_stage;
        let spans = vec![
            road_span(width_before, has_reached_fork),
            fork,
            road_span(width_after, has_passed_fork),
        ];
        Label::new(spans).render(row, buffer);
    }

    /// Draws a room's heading and reward, with the heading nearer the road.
    fn draw_room(&self, position: RoomPosition, area: Rect, buffer: &mut Buffer) {
        let Some(room) = self.quest.map.room(position.stage, position.door) else { return };
        let label = RoomLabel::new(room, self.lang);
        let taken_door = taken_door_at(self.quest, position.stage);
        let best_door = self.best_doors.get(stage_index(position.stage));
        let is_best_door = best_door == Some(&position.door);
        let is_other_door_taken = taken_door.is_some_and(|door| door != position.door);
        let is_at_current_stage = position.is_at_current_stage(self.quest);

        let (heading_style, reward_style) = if is_best_door {
            (theme::GOOD, theme::FAINT)
        } else if is_other_door_taken {
            (theme::FAINT, theme::FAINT)
        } else if is_at_current_stage {
            (label.style(), theme::RELIC.bold())
        } else {
            (label.style().not_bold(), theme::FAINT)
        };
        let bare_heading = label.heading(area.width, self.lang);
        let heading = if is_best_door {
            format!("{BEST_DOOR_MARK} {bare_heading}")
        } else if is_at_current_stage && taken_door.is_none() {
            let key_to_press = position.door + 1;
            format!(" {key_to_press} {bare_heading} ")
        } else {
            format!(" {bare_heading} ")
        };
        let heading_style = self.highlight_if_selected(position, heading_style);
        let heading_row = Line::styled(heading, heading_style).centered();
        let reward_row = Line::styled(label.reward, reward_style).centered();
        let rows = if position.door == LOWER_DOOR {
            vec![heading_row, reward_row]
        } else {
            vec![reward_row, heading_row]
        };
        Lines(rows).render(area, buffer);
    }

    fn draw_lair(&self, area: Rect, buffer: &mut Buffer) {
        let dragon_element = self.quest.map.dragon_element;
        let style = theme::element_style(dragon_element);
        Panel::new(self.lang.lair_label()).with_border_style(style.not_bold()).render(area, buffer);
        let mut lines = vec![Line::styled(DRAGON_PICTURE, style).centered()];
        let name_style = self.highlight_if_selected(RoomPosition::LAIR, style);
        // The lair is narrow, so the name goes on two rows.
        for name_part in self.lang.say(DragonName(dragon_element)).splitn(2, ' ') {
            lines.push(Line::styled(name_part.to_owned(), name_style).centered());
        }
        Lines(lines).render(area.inner(Margin::new(1, 1)), buffer);
    }

    fn highlight_if_selected(&self, position: RoomPosition, usual_style: Style) -> Style {
        if self.selected_room == Some(position) { theme::ACCENT.reversed() } else { usual_style }
    }
}

/// Returns the door that the hero opened at `stage`, or `None` if that choice is still to come.
fn taken_door_at(quest: &Quest, stage: u8) -> Option<usize> {
    quest.doors_taken.get(stage_index(stage)).copied()
}

/// Stages are numbered from 1.
fn stage_index(stage: u8) -> usize {
    usize::from(stage) - 1
}

/// Returns a stretch of road, which is thick where the hero has walked.
fn road_span(width: u16, is_walked: bool) -> Span<'static> {
    if is_walked {
        Span::styled("━".repeat(width.into()), theme::PROGRESS)
    } else {
        Span::styled("─".repeat(width.into()), theme::FAINT)
    }
}
