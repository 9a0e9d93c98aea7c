//! The card that describes a quest's door: who is behind the door, how that foe fights, and
//! what the hero would win.
//!
//! A tall card shows a sprite, which is a full-size picture. A shorter card shows a small portrait,
//! and the shortest has only text. A camp, which has no foe, and the dragon's lair have cards too.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::backdrop::Backdrop;
use super::buttons::{Button, Buttons};
use super::door_rewards::{self, DoorRewards, element_bonus_style};
use super::omen_overlay::OmenOverlay;
use super::road::RoomPosition;
use super::sprite::{self, Character, Facing, Pose, Sprite};
use super::text::{Label, wrapped_lines};
use super::{panel, portrait};
use crate::rules::fight::{Encounter, Foe};
use crate::rules::quest::{LAIR_STAGE, Quest};
use crate::text::Lang;
use crate::tui::keys::Clicks;
use crate::tui::theme;

/// The height of the fight's description, when no portrait stands beside it.
const FIGHT_TEXT_HEIGHT: u16 = 3;
/// Only a wide card has a sprite. Its rewards wrap less, so they need one row fewer.
const REWARDS_HEIGHT_WITH_SPRITE: u16 = door_rewards::HEIGHT - 1;

const HEIGHT_WITH_TEXT_ONLY: u16 = FIGHT_TEXT_HEIGHT + door_rewards::HEIGHT + panel::EXTRA_ROWS;
/// The height of a card with a portrait beside the description of the fight.
pub const HEIGHT_WITH_PORTRAIT: u16 =
    portrait::HEIGHT as u16 + door_rewards::HEIGHT + panel::EXTRA_ROWS;
/// The height of a card with a sprite and its backdrop above the description of the fight.
pub const HEIGHT_WITH_SPRITE: u16 =
    sprite::HEIGHT + FIGHT_TEXT_HEIGHT + REWARDS_HEIGHT_WITH_SPRITE + panel::EXTRA_ROWS;

/// Returns the height of the tallest kind of card that fits. If none fits, the card has only text.
pub fn height_that_fits(available_height: u16) -> u16 {
    if available_height >= HEIGHT_WITH_SPRITE {
        HEIGHT_WITH_SPRITE
    } else if available_height >= HEIGHT_WITH_PORTRAIT {
        HEIGHT_WITH_PORTRAIT
    } else {
        HEIGHT_WITH_TEXT_ONLY
    }
}

/// The card of one room, drawn as a large button.
pub struct DoorCard<'a, C> {
    pub quest: &'a Quest,
    pub room: RoomPosition,
    /// The button that picks this door. The card replaces the button's label and description.
    pub button: &'a Button<C>,
    pub is_selected: bool,
    pub lang: Lang,
}

impl<C: Copy> StatefulWidget for DoorCard<'_, C> {
    type State = Clicks<C>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<C>) {
        let Self { quest, room, lang, .. } = self;
        let inside = panel::inside(area);
        let has_sprite = area.height >= HEIGHT_WITH_SPRITE;
        let rewards_height = if room.stage == LAIR_STAGE {
            door_rewards::LAIR_HEIGHT
        } else if has_sprite {
            REWARDS_HEIGHT_WITH_SPRITE
        } else {
            door_rewards::HEIGHT
        };
        let height_above_rewards = inside.height.saturating_sub(rewards_height);
        let picture_height = height_above_rewards.saturating_sub(FIGHT_TEXT_HEIGHT);
        let has_space_for_portrait = usize::from(height_above_rewards) >= portrait::HEIGHT;

        let mut lines = if has_sprite {
            // These blank lines leave space for `draw_picture`, which is called last.
            let blank_lines = vec![Line::default(); picture_height.into()];
            [blank_lines, self.fight_lines(inside.width)].concat()
        } else if has_space_for_portrait {
            self.portrait_beside_fight_lines(inside.width)
        } else {
            self.fight_lines(inside.width)
        };
        while lines.len() < height_above_rewards.into() {
            lines.push(Line::default());
        }
        lines.extend(DoorRewards { quest, room, width: inside.width, lang }.lines());

        Buttons::single(&self.button_with_description(lines), lang)
            .selected_if(self.is_selected)
            .render(area, buffer, clicks);
        self.draw_element_in_border(area, buffer);
        if has_sprite {
            self.draw_picture(Rect { height: picture_height, ..inside }, buffer);
        }
    }
}

impl<C: Copy> DoorCard<'_, C> {
    /// Returns `None` for a camp.
    fn foe(&self) -> Option<Foe> {
        Some(self.room.encounter(self.quest)?.foe)
    }

    fn character(&self) -> Character {
        match self.foe() {
            Some(foe) => Character::of_foe(foe),
            None => Character::Camp,
        }
    }

    fn button_with_description(&self, description: Vec<Line<'static>>) -> Button<C> {
        let label = match self.foe() {
            Some(foe) => self.lang.say(foe.creature),
            None => self.lang.camp_label(),
        };
        Button { label, description, note: self.button.note.clone(), ..*self.button }
    }

    fn draw_element_in_border(&self, area: Rect, buffer: &mut Buffer) {
        if let Some(foe) = self.foe()
            && let Some(element) = foe.element
        {
            let name = format!(" {} ", self.lang.say(element));
            // The label is drawn on this area's first row, which is the top border.
            let between_corners = area.inner(Margin::new(2, 0));
            Label::styled(name, theme::element_style(element))
                .right_aligned()
                .render(between_corners, buffer);
        }
    }

    /// Draws a landscape. The character is on the left. On the right are a landmark, such as a
    /// volcano, and a picture of the map's omen if there is one. An omen is a special rule.
    fn draw_picture(&self, area: Rect, buffer: &mut Buffer) {
        let character = self.character();
        let backdrop = Backdrop::for_character(character);
        let just_over_half_width = area.width / 2 + 2;
        let character_area =
            Rect { width: just_over_half_width, ..backdrop.area_above_ground(area) };
        let landmark_width = area.width - character_area.width;
        let landmark_area = Rect { x: character_area.right(), width: landmark_width, ..area };
        let landmark_x = landmark_area.x + landmark_area.width / 2;
        backdrop.render_with_landmark_at(landmark_x, area, buffer);
        if let Some(omen) = self.quest.map.omen() {
            OmenOverlay { omen }.render(landmark_area, buffer);
        }
        Sprite::new(character, Pose::Healthy, Facing::Left)
            .allow_overflow_within(area)
            .render(character_area, buffer);
    }

    fn portrait_beside_fight_lines(&self, width: u16) -> Vec<Line<'static>> {
        let mut lines = portrait::lines(self.character());
        let portrait_width = lines[0].width() as u16;
        let gap_width = 1;
        let text_lines = self.fight_lines(width.saturating_sub(portrait_width + gap_width));
        while lines.len() < text_lines.len() {
            lines.push(Line::default());
        }
        for (line, text_line) in lines.iter_mut().zip(text_lines) {
            line.push_span(" ");
            line.extend(text_line.spans);
        }
        lines
    }

    /// Describes the fight behind the door or, for a camp, what happens instead.
    fn fight_lines(&self, width: u16) -> Vec<Line<'static>> {
        let lang = self.lang;
        let Some(encounter) = self.room.encounter(self.quest) else {
            return self.camp_lines(width);
        };
        let hp_and_power = lang.foe_figures(encounter.foe).join(" · ");
        let mut lines = wrapped_lines(&hp_and_power, theme::STRONG, width);
        let moves = self.moves_text(encounter.foe, width);
        lines.extend(wrapped_lines(&moves, theme::FAINT, width));
        // The hero's element changes from fight to fight, so it isn't known for later stages.
        let is_hero_element_known = self.room.is_at_current_stage(self.quest);
        // `element_bonus_style` returns `None` when neither side has a bonus.
        if is_hero_element_known && let Some(style) = element_bonus_style(encounter) {
            let bonus = self.element_bonus_text(encounter, width);
            lines.extend(wrapped_lines(&bonus, style, width));
        }
        lines
    }

    fn camp_lines(&self, width: u16) -> Vec<Line<'static>> {
        let effect = self.lang.camp_effect(self.room.progress_on_arrival(self.quest));
        let mut lines = wrapped_lines(&self.lang.no_fight_no_relic(), theme::STRONG, width);
        lines.extend(wrapped_lines(&effect, theme::REGULAR, width));
        lines
    }

    /// Lists the foe's moves, in a shorter form if the full form doesn't fit on one line.
    fn moves_text(&self, foe: Foe, width: u16) -> String {
        let lang = self.lang;
        let with_arrows = lang.move_list(foe.creature, foe.moves.iter().copied(), " → ");
        let with_label_and_arrows = lang.labelled(lang.moves_label(), with_arrows.clone());
        if fits_on_one_line(&with_label_and_arrows, width) {
            with_label_and_arrows
        } else if fits_on_one_line(&with_arrows, width) {
            with_arrows
        } else {
            lang.move_list(foe.creature, foe.moves.iter().copied(), ", ")
        }
    }

    /// Says whose element gives a bonus. A text too long for one line breaks at its colon.
    fn element_bonus_text(&self, encounter: Encounter, width: u16) -> String {
        let text = self.lang.explain_element_bonus(encounter);
        if fits_on_one_line(&text, width) { text } else { text.replace(": ", ":\n") }
    }
}

fn fits_on_one_line(text: &str, width: u16) -> bool {
    text.chars().count() <= width.into()
}
