//! Draws a fight, layer by layer from the backdrop to the "wounded" banners.
//!
//! A quest may have an *omen*, a special rule whose name is shown in the top left corner.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::{draw_backdrop, fighter_sprite, side_columns};
use crate::rules::fight::Omen;
use crate::rules::quest::Quest;
use crate::rules::{BySide, Side};
use crate::text::{Lang, ShortRelicName};
use crate::tui::arena::animation_frame::AnimationFrame;
use crate::tui::arena::hit_effect::{ActiveEffect, Painter};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Character, Facing, Sprite};
use crate::tui::widgets::text::Label;

/// The width of the list of relics at the left edge, and of the omen's name above it.
const RELIC_LIST_WIDTH: u16 = 11;

/// The two fighters, with any visual effect that is playing.
pub struct FightScene<'a> {
    pub animation_frame: &'a AnimationFrame<'a>,
    pub lang: Lang,
}

impl Widget for FightScene<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let frame = self.animation_frame;
        let characters =
            BySide::from_fn(|side| Character::on_side(frame.seeded_game, frame.game, side));
        let sprites = BySide::from_fn(|side| {
            Sprite::new(
                characters[side],
                fighter_sprite::pose(frame, side),
                Facing::in_a_fight(side),
            )
        });
        let omen = frame.game.omen();
        let above_ground = draw_backdrop(characters.foe, omen, area, buffer);

        let mut columns = side_columns(above_ground);
        if let Some(quest) = frame.game.quest() {
            let has_drawn_relics = self.draw_relics(quest, above_ground, buffer);
            if has_drawn_relics || omen.is_some() {
                columns.hero = make_room_for_relic_list(columns.hero, sprites.hero.width());
            }
        }
        let resting_areas =
            BySide::from_fn(|side| page::center_horizontally(columns[side], sprites[side].width()));
        let gap_between_fighters =
            resting_areas.foe.left().saturating_sub(resting_areas.hero.right());

        let active_effect = ActiveEffect::in_frame(frame);
        let hero = characters.hero;
        if let Some(ActiveEffect { actor, effect, progress, .. }) = active_effect {
            Painter { buffer, above_ground, resting_areas, hero, actor, progress }
                .draw_particles(effect);
        }
        // The fighter who acts is drawn last, in front of the other.
        let front_side = match active_effect {
            Some(active_effect) => active_effect.actor,
            None => Side::Hero,
        };
        for side in [front_side.other(), front_side] {
            let sprite =
                fighter_sprite::moved_and_tinted(sprites[side], side, frame, gap_between_fighters);
            sprite.allow_overflow_within(above_ground).render(columns[side], buffer);
        }
        if let Some(omen) = omen {
            self.draw_omen_name(omen, above_ground, buffer);
        }
        if let Some(ActiveEffect { actor, effect, event, progress }) = active_effect {
            Painter { buffer, above_ground, resting_areas, hero, actor, progress }
                .draw_foreground(effect, event);
        }
        self.draw_wounded_banners(resting_areas, above_ground, area, buffer);
    }
}

impl FightScene<'_> {
    /// Lists the hero's relics down the left edge of the scene, and returns whether it drew anything.
    fn draw_relics(&self, quest: &Quest, above_ground: Rect, buffer: &mut Buffer) -> bool {
        let mut lines = Vec::new();
        for relic in quest.progress.hero_stats.relics.iter() {
            lines.push(Line::styled(self.lang.say(ShortRelicName(relic)), theme::RELIC));
        }
        // The list starts one row below the top of the sprites, which leaves a row for the omen's name.
        let rows_above_sprites = above_ground.height.saturating_sub(sprite::HEIGHT);
        let list_area = page::without_top_rows(above_ground, rows_above_sprites + 1);
        if lines.is_empty() || list_area.is_empty() {
            return false;
        }
        lines.insert(0, Line::styled(self.lang.relics_label(), theme::FAINT));
        let list_column = Rect { width: RELIC_LIST_WIDTH, ..list_area };
        for (row, line) in list_column.rows().zip(lines) {
            Clear.render(row, buffer);
            Label::new(line).render(row, buffer);
        }
        true
    }

    fn draw_omen_name(&self, omen: Omen, above_ground: Rect, buffer: &mut Buffer) {
        let name = self.lang.say(omen) + " ";
        let corner = Rect { width: name.chars().count() as u16, height: 1, ..above_ground };
        Clear.render(corner, buffer);
        Label::styled(name, theme::OMEN).render(corner, buffer);
    }

    /// Banners go on the first row of the ground. If there is no ground, they go on the last row.
    fn draw_wounded_banners(
        &self,
        resting_areas: BySide<Rect>,
        above_ground: Rect,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let first_ground_y = above_ground.bottom();
        let last_y = area.bottom().saturating_sub(1);
        let banner_y = first_ground_y.min(last_y);
        for side in Side::BOTH {
            let banner_row = Rect { y: banner_y, height: 1, ..resting_areas[side] };
            self.draw_banner_if_wounded(side, banner_row, buffer);
        }
    }

    fn draw_banner_if_wounded(&self, side: Side, row: Rect, buffer: &mut Buffer) {
        // `fight()` is `Some` only in Tactics, the Quest and the Joust. Their face-up dice crowd the
        // screen, so they show a banner only during an animation.
        let has_face_up_dice = self.animation_frame.game.fight().is_some();
        let is_animating = self.animation_frame.animated.is_some();
        let shows_banners = is_animating || !has_face_up_dice;
        if shows_banners && self.animation_frame.has_just_been_wounded(side) {
            let text = format!(" {} ", self.lang.wounded_alert());
            Label::styled(text, theme::DANGER.reversed()).centered().render(row, buffer);
        }
    }
}

/// Narrows the hero's column from the left, to keep the centred sprite off the list of relics. The
/// column never gets narrower than the sprite.
fn make_room_for_relic_list(column: Rect, sprite_width: u16) -> Rect {
    let spare_width = column.width.saturating_sub(sprite_width);
    let mut removed_width = 0;
    while removed_width < spare_width {
        let left_padding = (spare_width - removed_width) / 2;
        let width_left_of_sprite = removed_width + left_padding;
        if width_left_of_sprite >= RELIC_LIST_WIDTH {
            break;
        }
        removed_width += 1;
    }
    Rect { x: column.x + removed_width, width: column.width - removed_width, ..column }
}
