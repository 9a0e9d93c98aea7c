//! Draws the short animation, or *effect*, that goes with a hit, a guard or a heal.
//!
//! The *actor* is the fighter who causes the effect, and the *target* is the other fighter. The
//! *path* runs from the actor to the target. `progress` goes from 0 to 1 over the whole effect.
//! `flight_progress` runs faster: it reaches 1 at the impact, and stays there.

use std::f32::consts::TAU;

use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::painter::{CHEST_ROW, FEET_ROW, PROGRESS_AT_VANISHING, Painter, height_on_arc};
use super::particles::spark_picture;
use super::{HitEffect, shapes};
use crate::rules::fight::Move;
use crate::rules::{Class, DamageSource, Element, Event, Side};
use crate::tui::arena::animation::PROGRESS_AT_IMPACT;
use crate::tui::theme;
use crate::tui::widgets::sprite::{Facing, Pose, Sprite};

const SPELL_ARC_ROWS: f32 = 2.0;
const FLASK_ARC_ROWS: f32 = 4.0;
/// Spells share the coach's colour.
const SPELL_STYLE: Style = theme::COACH;
/// Thorns share the green of healing.
const THORN_STYLE: Style = theme::HEALING_EFFECT;

/// The glyphs that a dragon's breath flickers through.
struct BreathGlyphs {
    inside: [&'static str; 4],
    edge: [&'static str; 4],
}

impl BreathGlyphs {
    fn of(element: Element) -> Self {
        match element {
            Element::Fire => Self { inside: ["#", "@", "#", "%"], edge: ["~", ")", "*", "~"] },
            Element::Water => Self { inside: ["~", "O", "~", "="], edge: ["o", ".", "~", "o"] },
            Element::Air => Self { inside: ["=", "=", "@", "-"], edge: ["-", "~", "-", ")"] },
        }
    }
}

impl Painter<'_> {
    /// Draws all that goes in front of the fighters: any parry, the effect's shapes and the damage.
    pub fn draw_foreground(&mut self, effect: HitEffect, event: &Event) {
        // A halved blow means that the hero parried.
        let is_parried =
            matches!(event, Event::Hit { cause: DamageSource::Blow { halved: true, .. }, .. });
        if is_parried {
            self.draw_shield();
        }
        self.draw_shapes(effect);
        self.draw_floating_label(event);
    }

    pub(super) fn draw_shapes(&mut self, effect: HitEffect) {
        let fire_style = theme::element_effect_style(Element::Fire);
        match effect {
            HitEffect::Weapon(Class::Knight) => {
                self.draw_impact(shapes::SWORD_SLASH, theme::HIT_EFFECT);
            }
            HitEffect::Weapon(Class::Thief) => {
                self.draw_impact(shapes::CROSSED_SLASHES, theme::HIT_EFFECT);
            }
            HitEffect::Weapon(Class::Mage) => {
                self.draw_shot(shapes::MAGIC_BOLT, SPELL_STYLE);
                self.draw_impact(shapes::STAR, SPELL_STYLE);
            }
            HitEffect::Guard => self.draw_rising_shield(),
            HitEffect::Riposte => {
                self.draw_shield();
                self.draw_shot(shapes::RETURNING_ARROW, theme::HIT_EFFECT);
                self.draw_impact(shapes::RETURNING_ARROW, theme::HIT_EFFECT);
            }
            HitEffect::Swap => self.draw_swapped_dice(),
            HitEffect::Fireball => {
                self.draw_shot(shapes::FIREBALL, fire_style);
                self.draw_impact(shapes::BLAST, fire_style);
            }
            HitEffect::Spikes => {
                self.draw_shield();
                self.draw_shot(shapes::SPIKES, theme::SHIELD);
                self.draw_impact(shapes::SPIKES, theme::SHIELD);
            }
            HitEffect::Firewater => {
                self.draw_throw(shapes::FLASK, FLASK_ARC_ROWS, theme::HEALING_EFFECT);
                self.draw_impact(shapes::SPLASH, fire_style);
            }
            HitEffect::Elemental(element) => {
                let spark_with_trail = format!("- -={}", spark_picture(element));
                let style = theme::element_effect_style(element);
                self.draw_throw(&[&spark_with_trail], SPELL_ARC_ROWS, style);
            }
            HitEffect::FoeMove(foe_move) => self.draw_foe_move(foe_move),
            HitEffect::Breath(element) => self.draw_breath(element),
            HitEffect::HpDrained => self.draw_stream_of_blood(),
            // These two effects have only particles, which `draw_particles` draws.
            HitEffect::Heal | HitEffect::FocusPointsLost => {}
        }
    }

    fn draw_foe_move(&mut self, foe_move: Move) {
        match foe_move {
            Move::Strike => self.draw_impact(shapes::CLAWS, theme::HIT_EFFECT),
            Move::Gather => self.draw_impact(shapes::SMALL_HIT, theme::HIT_EFFECT),
            Move::Smash => self.draw_smash(),
            Move::Shell => {
                let x = self.front_x(self.actor);
                self.draw_shape(shapes::SHELL_PLATES, x, CHEST_ROW, theme::SHIELD);
                self.draw_impact(shapes::SMALL_HIT, theme::HIT_EFFECT);
            }
            Move::Lunge => self.draw_impact(shapes::SPEED_LINES, theme::HIT_EFFECT),
            Move::Pierce => self.draw_needle(),
            Move::Drain => self.draw_bite(),
            Move::Thorns => self.draw_thorns(),
            Move::Mimic => self.draw_copy_of_hero(),
            Move::Hex => {
                self.draw_throw(shapes::EYE, SPELL_ARC_ROWS, SPELL_STYLE);
                self.draw_impact(shapes::EYE, SPELL_STYLE);
            }
        }
    }

    fn draw_shield(&mut self) {
        self.draw_shield_shape(shapes::SHIELD);
    }

    /// The shield appears from the bottom up, during the first half of the effect.
    fn draw_rising_shield(&mut self) {
        let visible_fraction = (self.progress * 2.0).min(1.0);
        let hidden_row_count = ((1.0 - visible_fraction) * shapes::SHIELD.len() as f32) as usize;
        let mut shape = shapes::SHIELD.to_vec();
        shape[..hidden_row_count].fill("");
        self.draw_shield_shape(&shape);
    }

    /// A shield always stands just in front of the hero, whoever is acting.
    fn draw_shield_shape(&mut self, shape: &[&str]) {
        let x = self.front_x(Side::Hero) + 2;
        self.draw_shape_facing_like(Side::Hero, shape, x, CHEST_ROW, theme::SHIELD);
    }

    /// Two dice change sides, one passing over the other.
    fn draw_swapped_dice(&mut self) {
        const ARC_ROWS: f32 = 2.5;
        let fraction_of_path = self.progress / PROGRESS_AT_VANISHING;
        if fraction_of_path >= 1.0 {
            return;
        }
        let height = height_on_arc(ARC_ROWS, fraction_of_path);
        let actors_die_x = self.x_along_path(fraction_of_path);
        let targets_die_x = self.x_along_path(1.0 - fraction_of_path);
        self.draw_shape(shapes::DIE, actors_die_x, CHEST_ROW - height, SPELL_STYLE);
        self.draw_shape_facing_like(
            self.target(),
            shapes::DIE,
            targets_die_x,
            CHEST_ROW + height,
            theme::HIT_EFFECT,
        );
    }

    /// A needle flies at the target, and on through it.
    fn draw_needle(&mut self) {
        const FRACTION_OF_PATH_AT_IMPACT: f32 = 0.8;
        if self.progress < PROGRESS_AT_VANISHING {
            let uncapped_flight_progress = self.progress / PROGRESS_AT_IMPACT;
            let x = self.x_along_path(uncapped_flight_progress * FRACTION_OF_PATH_AT_IMPACT);
            self.draw_shape(shapes::NEEDLE, x, CHEST_ROW, theme::STRONG);
        }
    }

    /// Two rows of fangs close on the target.
    fn draw_bite(&mut self) {
        const ROWS_TO_CLOSE: f32 = 3.0;
        if self.progress < PROGRESS_AT_VANISHING {
            let rows_from_chest = 1 + (ROWS_TO_CLOSE * (1.0 - self.flight_progress())) as i32;
            let x = self.center_x(self.target());
            self.draw_shape(shapes::UPPER_FANGS, x, CHEST_ROW - rows_from_chest, theme::STRONG);
            self.draw_shape(shapes::LOWER_FANGS, x, CHEST_ROW + rows_from_chest, theme::STRONG);
        }
    }

    /// A weight falls faster and faster on the target, and then debris flies out on both sides.
    fn draw_smash(&mut self) {
        const START_ROW: i32 = -2;
        const FALL_ROWS: f32 = 7.0;
        const DEBRIS_START_DISTANCE: i32 = 8;
        const DEBRIS_COLUMNS_PER_EFFECT: f32 = 20.0;
        let target_x = self.center_x(self.target());
        if self.progress < PROGRESS_AT_VANISHING {
            let row = START_ROW + (FALL_ROWS * self.flight_progress().powi(2)) as i32;
            self.draw_shape(shapes::WEIGHT, target_x, row, theme::HIT_EFFECT);
        }
        if self.progress >= PROGRESS_AT_IMPACT {
            let columns_flown = DEBRIS_COLUMNS_PER_EFFECT * (self.progress - PROGRESS_AT_IMPACT);
            let distance = DEBRIS_START_DISTANCE + columns_flown as i32;
            for x in [target_x - distance, target_x + distance] {
                self.draw_shape(shapes::DEBRIS, x, FEET_ROW, theme::HIT_EFFECT);
            }
        }
    }

    /// A cone grows from the dragon's jaws to just past the target. It then vanishes, jaws first.
    fn draw_breath(&mut self, element: Element) {
        const COLUMNS_PAST_TARGET: i32 = 8;
        const PROGRESS_AT_FADING: f32 = 0.7;
        const FADE_DURATION: f32 = 0.3;
        let full_length = ((self.impact_x() - self.launch_x()).abs() + COLUMNS_PAST_TARGET) as f32;
        let faded_fraction = ((self.progress - PROGRESS_AT_FADING) / FADE_DURATION).max(0.0);
        let start_distance = (full_length * faded_fraction) as i32;
        let end_distance = (full_length * self.flight_progress()) as i32;
        for distance in start_distance..end_distance {
            self.draw_breath_column(element, distance);
        }
    }

    /// Draws the column of the cone that is `distance` from the jaws.
    fn draw_breath_column(&mut self, element: Element, distance: i32) {
        const JAWS_ROW: i32 = CHEST_ROW - 1;
        const COLUMNS_PER_WIDENING: i32 = 4;
        const MAX_RADIUS: i32 = 3;
        const FLICKERS_PER_EFFECT: f32 = 20.0;
        let glyphs = BreathGlyphs::of(element);
        let element_style = theme::element_effect_style(element);
        let inside_style = if element == Element::Fire { theme::HIT_EFFECT } else { element_style };
        let x = self.launch_x() + distance * self.direction();
        let radius = (distance / COLUMNS_PER_WIDENING).min(MAX_RADIUS);
        let flicker_count = (self.progress * FLICKERS_PER_EFFECT) as i32;
        for row_offset in -radius..=radius {
            // The pattern of glyphs is slanted, and slides away from the jaws as time passes.
            let glyph_index = (distance + row_offset * 2 - flicker_count).rem_euclid(4) as usize;
            let row = JAWS_ROW + row_offset;
            if row_offset.abs() == radius {
                self.draw_shape(&[glyphs.edge[glyph_index]], x, row, element_style.not_bold());
            } else {
                self.draw_shape(&[glyphs.inside[glyph_index]], x, row, inside_style);
            }
        }
    }

    /// Thorns sprout one after another along the path, and then all sink back into the ground.
    fn draw_thorns(&mut self) {
        const COLUMNS_PER_THORN: i32 = 4;
        /// The first thorns are left out, because the actor stands there.
        const SKIPPED_THORNS: i32 = 2;
        const ROWS_GROWN_PER_EFFECT: f32 = 24.0;
        const ROWS_SUNK_PER_EFFECT: f32 = 16.0;
        let path_length = (self.impact_x() - self.launch_x()).abs();
        let thorn_count = path_length / COLUMNS_PER_THORN + SKIPPED_THORNS;
        // This limit falls to 0 at the end of the effect, which makes the thorns sink.
        let max_height = (1.0 - self.progress) * ROWS_SUNK_PER_EFFECT;
        for index in SKIPPED_THORNS..thorn_count {
            let progress_at_sprouting = PROGRESS_AT_IMPACT * index as f32 / thorn_count as f32;
            let age = self.progress - progress_at_sprouting;
            let height = (age * ROWS_GROWN_PER_EFFECT).min(max_height) as usize;
            let visible_rows = &shapes::THORN[..height.min(shapes::THORN.len())];
            let x = self.launch_x() + COLUMNS_PER_THORN * index * self.direction();
            let middle_row = FEET_ROW - (visible_rows.len() as i32 - 1) / 2;
            self.draw_shape(visible_rows, x, middle_row, THORN_STYLE);
        }
    }

    /// A copy of the hero steps out of the foe, and attacks the hero.
    fn draw_copy_of_hero(&mut self) {
        /// The copy stops this many columns from the hero, measured from centre to centre.
        const FINAL_DISTANCE: i32 = 20;
        if self.progress < PROGRESS_AT_VANISHING {
            let columns_to_walk =
                self.center_x(Side::Foe) - self.center_x(Side::Hero) - FINAL_DISTANCE;
            let mut copy = Sprite::new(self.hero, Pose::Attack, Facing::in_a_fight(self.actor));
            copy.forward_offset = (columns_to_walk as f32 * self.flight_progress()) as i32;
            copy.tint = Some(SPELL_STYLE);
            let foes_area = self.resting_areas[self.actor];
            copy.allow_overflow_within(self.above_ground).render(foes_area, self.buffer);
        }
    }

    /// Drops follow each other along a wave, from the target into the actor.
    fn draw_stream_of_blood(&mut self) {
        const DROP_COUNT: usize = 12;
        const DROP_GLYPHS: [&str; 3] = ["o", "O", "0"];
        const WAVE_HEIGHT: f32 = 1.6;
        const COLUMNS_INTO_ACTOR: f32 = 8.0;
        for index in 0..DROP_COUNT {
            // A drop crosses the path in half of the effect's duration.
            let lag_behind_first_drop = index as f32 / DROP_COUNT as f32;
            let fraction_travelled = self.progress * 2.0 - lag_behind_first_drop;
            let is_on_its_way = (0.0..1.0).contains(&fraction_travelled);
            if is_on_its_way {
                let rows_above_chest = WAVE_HEIGHT * (fraction_travelled * TAU).sin();
                let row = CHEST_ROW - rows_above_chest.round() as i32;
                // The drop follows the path backwards, and overshoots to end inside the actor.
                let overshoot = (COLUMNS_INTO_ACTOR * fraction_travelled) as i32 * self.direction();
                let x = self.x_along_path(1.0 - fraction_travelled) - overshoot;
                self.draw_shape(&[DROP_GLYPHS[index % DROP_GLYPHS.len()]], x, row, theme::DANGER);
            }
        }
    }
}
