//! The page on which a quest's next door is chosen: the hero, the road, and a card for each door.
//!
//! The road is the drawing of the quest's map. Each stage on the road has two doors, except for the
//! last stage, which is the dragon's lair. Behind each door is a room, which the door's card describes.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::buttons::Button;
use super::door_card::{self, DoorCard};
use super::road::{self, LOWER_DOOR, Road, RoomPosition, UPPER_DOOR};
use super::text::{Label, total_width};
use super::{page, supplies, wheel};
use crate::rules::quest::{LAIR_STAGE, Quest};
use crate::text::{Lang, ShortRelicName};
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;

/// One row for the hero, and one for the reward from the previous stage.
const HEADER_HEIGHT: u16 = 2;
/// The road, and a blank row under it.
const ROAD_HEIGHT: u16 = road::HEIGHT + 1;
/// At least this many rows under the cards are left free, for the caller to write in.
const MIN_TEXT_HEIGHT: u16 = 3;
/// On a tall page, a card grows by up to this many rows.
const MAX_EXTRA_CARD_ROWS: u16 = 7;
const MAX_CARD_HEIGHT: u16 = door_card::HEIGHT_WITH_SPRITE + MAX_EXTRA_CARD_ROWS;

/// Draws the page, except for the title and the [`text_area`]. `C` is the command that a click gives.
pub struct DoorChoice<'a, C> {
    pub quest: &'a Quest,
    /// Says what the previous stage gave the hero.
    pub last_reward: Option<String>,
    /// The cards show the doors of the selected room's stage, or else of the hero's current stage.
    pub selected_room: Option<RoomPosition>,
    /// The buttons that open the doors of the hero's current stage.
    pub buttons: Vec<Button<C>>,
    /// Makes the command for a click that selects a room without entering it.
    pub select_room: fn(RoomPosition) -> C,
    pub lang: Lang,
}

/// The parts of the page, from the top.
struct Areas {
    hero: Rect,
    last_reward: Rect,
    road: Rect,
    cards: Rect,
    text: Rect,
}

impl Areas {
    fn new(page_area: Rect) -> Self {
        let body = page::body(page_area);
        let max_card_height = if page::is_large(page_area) {
            MAX_CARD_HEIGHT
        } else {
            door_card::HEIGHT_WITH_PORTRAIT
        };
        let available_height =
            body.height.saturating_sub(HEADER_HEIGHT + ROAD_HEIGHT + MIN_TEXT_HEIGHT);
        let card_content_height =
            door_card::height_that_fits(available_height.min(max_card_height));

        // The first three spare rows become gaps. Any others make the cards taller.
        let spare_rows = available_height.saturating_sub(card_content_height);
        let gap_above_road = if spare_rows >= 1 { 1 } else { 0 };
        let gap_above_reward = if spare_rows >= 2 { 1 } else { 0 };
        let gap_above_text = if spare_rows >= 3 { 1 } else { 0 };
        let gap_rows = gap_above_road + gap_above_reward + gap_above_text;
        let card_height = card_content_height + (spare_rows - gap_rows);

        let hero_and_gap_height = 1 + gap_above_reward;
        let reward_and_gap_height = 1 + gap_above_road;

        let [hero, last_reward, road, cards, _, text] = body.layout(&Layout::vertical([
            Constraint::Length(hero_and_gap_height),
            Constraint::Length(reward_and_gap_height),
            Constraint::Length(ROAD_HEIGHT),
            Constraint::Length(card_height.min(max_card_height)),
            Constraint::Length(gap_above_text),
            Constraint::Fill(1),
        ]));
        Self { hero, last_reward, road, cards, text }
    }
}

/// Returns the area under the cards, which is left for the caller's own text.
pub fn text_area(page_area: Rect) -> Rect {
    Areas::new(page_area).text
}

/// Returns the keys that move the selection. `stage` and `door` say where the selection is now.
/// `door` is `None` if neither door is selected yet.
///
/// ← and → go through the rooms in order: a stage's upper room, its lower room, and then the next
/// stage. ↑ and ↓ go to the two rooms of `stage`. End goes to the lair.
pub fn selection_keys<C: Copy>(
    stage: u8,
    door: Option<usize>,
    select_room: fn(RoomPosition) -> C,
    lang: Lang,
) -> [Binding<C>; 2] {
    // At the last stage, `RoomPosition::new` gives the lair for either door.
    let upper_room = RoomPosition::new(stage, UPPER_DOOR);
    let lower_room = RoomPosition::new(stage, LOWER_DOOR);
    let is_on_first_room_of_stage = stage == LAIR_STAGE || door == Some(UPPER_DOOR);
    let has_stage_before = stage > 1;
    let previous_room = if is_on_first_room_of_stage && has_stage_before {
        RoomPosition::new(stage - 1, LOWER_DOOR)
    } else {
        upper_room
    };
    let has_stage_after = stage != LAIR_STAGE;
    let next_room = if door == Some(LOWER_DOOR) && has_stage_after {
        RoomPosition::new(stage + 1, UPPER_DOOR)
    } else {
        lower_room
    };

    let label = lang.pick_door_key_label();
    let movement_keys =
        Binding::horizontal(label, select_room(previous_room), select_room(next_room))
            .with_unlisted_key(KeyCode::Up, select_room(upper_room))
            .with_unlisted_key(KeyCode::Char('k'), select_room(upper_room))
            .with_unlisted_key(KeyCode::Down, select_room(lower_room))
            .with_unlisted_key(KeyCode::Char('j'), select_room(lower_room));
    let select_lair = select_room(RoomPosition::LAIR);
    let lair_key =
        Binding::key(lang.see_lair_key_label(), KeyCode::End, select_lair).hidden_from_footer();
    [movement_keys, lair_key]
}

impl<C: Copy> StatefulWidget for DoorChoice<'_, C> {
    type State = Clicks<C>;

    fn render(self, page_area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<C>) {
        let areas = Areas::new(page_area);
        if let Some(reward) = &self.last_reward {
            let banner = Label::styled(format!(" {reward} "), theme::CAUTION.reversed());
            banner.centered().render(areas.last_reward, buffer);
        }
        self.draw_hero_and_element_order(areas.hero, buffer);
        self.draw_road(areas.road, buffer, clicks);
        self.draw_cards(areas.cards, buffer, clicks);
    }
}

impl<C: Copy> DoorChoice<'_, C> {
    fn draw_hero_and_element_order(&self, area: Rect, buffer: &mut Buffer) {
        // This line shows which element beats which, as in "Fire > Air > Water > Fire".
        let element_order = wheel::as_line(self.lang);
        let gap_width = 2;
        let summary_width =
            usize::from(area.width).saturating_sub(element_order.width() + gap_width);
        Label::new(hero_summary(self.quest, summary_width, self.lang)).render(area, buffer);
        Label::new(element_order).right_aligned().render(area, buffer);
    }

    fn draw_road(&self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<C>) {
        let road = Road {
            quest: self.quest,
            selected_room: self.selected_room,
            best_doors: &[],
            lang: self.lang,
        };
        let mut room_clicks = Clicks::new();
        StatefulWidget::render(road, area, buffer, &mut room_clicks);
        for (room_area, room) in room_clicks {
            clicks.push((room_area, (self.select_room)(room)));
        }
    }

    fn draw_cards(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<C>) {
        let Self { quest, lang, mut buttons, .. } = self;
        let stage = match self.selected_room {
            Some(room) => room.stage,
            None => quest.progress.stage,
        };
        if stage == LAIR_STAGE {
            // The lair has a single card.
            buttons.truncate(1);
        }
        let card_areas = Layout::horizontal(vec![Constraint::Fill(1); buttons.len()]).split(area);
        for (door, button) in buttons.iter_mut().enumerate() {
            let room = RoomPosition { stage, door };
            // A door at another stage can't be opened. Its card has no key, and a click only selects.
            if !room.is_at_current_stage(quest) {
                button.key = KeyCode::Null;
                button.note = None;
                button.command = (self.select_room)(room);
            }
            let is_selected = self.selected_room == Some(room);
            let card = DoorCard { quest, room, button, is_selected, lang };
            card.render(card_areas[door], buffer, clicks);
        }
    }
}

/// Returns the hero's class, element, HP and potions. The relics follow if they fit in `width`.
fn hero_summary(quest: &Quest, width: usize, lang: Lang) -> Vec<Span<'static>> {
    let hero_stats = quest.progress.hero_stats;
    let hp_and_potions = quest.hp_and_potions();
    let mut spans = vec![
        Span::styled(road::HERO_MARK, theme::PROGRESS),
        Span::styled(format!(" {}", lang.say(hero_stats.class)), theme::STRONG),
    ];
    if let Some(element) = hero_stats.element {
        spans.extend([" · ".into(), theme::element_name(element, lang)]);
    }
    let hp = Span::styled(
        lang.health_figure(hp_and_potions.health),
        theme::hp_text_style(hp_and_potions.health),
    );
    spans.extend(["   ".into(), hp, "   ".into()]);
    spans.extend(supplies::potions(hp_and_potions.potions, lang));

    let relic_names: Vec<_> =
        hero_stats.relics.iter().map(|relic| lang.say(ShortRelicName(relic))).collect();
    let relic_spans = [
        Span::styled(format!("   {} ", lang.relics_label()), theme::FAINT),
        Span::styled(relic_names.join(", "), theme::RELIC),
    ];
    if !relic_names.is_empty() && total_width(&spans) + total_width(&relic_spans) <= width {
        spans.extend(relic_spans);
    }
    spans
}
