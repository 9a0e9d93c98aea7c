//! A quest's map as a list of its stages, for the narrow panel beside a fight. Each stage has two
//! doors, with a room behind each. The last stage has only the dragon's lair.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::room_label::RoomLabel;
use super::{HERO_MARK, taken_door_at};
use crate::rules::quest::{LAIR_STAGE, Quest};
use crate::text::{DragonName, Lang};
use crate::tui::theme;
use crate::tui::widgets::text::Lines;

/// A row for each stage. The row shows the room that the hero entered, or else the two rooms on offer.
pub struct VerticalRoad<'a> {
    pub quest: &'a Quest,
    pub lang: Lang,
}

impl Widget for VerticalRoad<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut lines = Vec::new();
        for stage in 1..=LAIR_STAGE {
            let mut line = Line::from(self.stage_number_span(stage));
            line.extend(self.room_spans(stage));
            lines.push(line);
        }
        Lines(lines).render(area, buffer);
    }
}

impl VerticalRoad<'_> {
    fn stage_number_span(&self, stage: u8) -> Span<'static> {
        if stage == self.quest.progress.stage {
            Span::styled(format!("{HERO_MARK} {stage}  "), theme::PROGRESS)
        } else {
            Span::styled(format!("  {stage}  "), theme::FAINT)
        }
    }

    fn room_spans(&self, stage: u8) -> Vec<Span<'static>> {
        let Self { quest, lang } = *self;
        let Some(rooms) = quest.map.rooms(stage) else {
            // Only the last stage has no rooms to choose from.
            return vec![self.lair_span()];
        };
        let labels = rooms.map(|room| RoomLabel::new(room, lang));
        if let Some(door_index) = taken_door_at(quest, stage) {
            let entered_room = &labels[door_index];
            let reward = Span::styled(entered_room.reward.clone(), theme::RELIC);
            vec![name_span(entered_room), Span::styled(" · ", theme::FAINT), reward]
        } else {
            let [first, second] = &labels;
            let separator = Span::styled(format!(" {} ", lang.or_word()), theme::FAINT);
            vec![name_span(first), separator, name_span(second)]
        }
    }

    fn lair_span(&self) -> Span<'static> {
        let dragon_element = self.quest.map.dragon_element;
        let dragon_name = self.lang.say(DragonName(dragon_element));
        Span::styled(dragon_name, theme::element_style(dragon_element))
    }
}

fn name_span(label: &RoomLabel) -> Span<'static> {
    Span::styled(label.name.clone(), label.style().not_bold())
}
