//! The sparks and rings that are drawn behind the fighters for some hits, heals and spells.

use std::f32::consts::TAU;

use ratatui::style::Style;

use super::HitEffect;
use super::painter::{CHEST_ROW, FEET_ROW, Painter};
use crate::rules::fight::Move;
use crate::rules::{Element, Side};
use crate::tui::theme;

const PARTICLES_PER_RING: usize = 18;
const RING_RADIUS_COLUMNS: f32 = 14.0;
const RING_RADIUS_ROWS: f32 = 4.0;

const SPARK_COUNT: i32 = 36;
/// How many columns the sparks spread beyond each side of a fighter.
const SPARK_MARGIN_COLUMNS: i32 = 5;
/// How many rows the sparks rise during an effect.
const SPARK_RISE_ROWS: f32 = 7.0;
/// Each spark starts this many rows from the one before, modulo the height. That looks scattered.
const ROWS_BETWEEN_SPARKS: i32 = 7;

/// An ellipse of particles around a fighter.
struct Ring {
    /// At a scale of 1, the ring just fits around the fighter.
    scale: f32,
    /// How far the ring is rotated, where 1 is a full circle.
    rotation: f32,
    /// The glyphs that the particles take in turn.
    glyphs: &'static [&'static str],
}

impl Painter<'_> {
    pub fn draw_particles(&mut self, effect: HitEffect) {
        // `progress` runs from 0 to 1 during the effect.
        let progress = self.progress;
        let spell_style = theme::COACH; // Spells borrow the coach's colour.
        match effect {
            HitEffect::Heal => self.draw_rising_sparks(self.actor, "+", theme::HEALING_EFFECT),
            HitEffect::Elemental(element) if self.has_just_landed() => {
                let style = theme::element_effect_style(element);
                self.draw_rising_sparks(self.target(), spark_picture(element), style);
            }
            HitEffect::FoeMove(Move::Gather) => {
                let shrinking_scale = 1.7 - progress / 2.0;
                let ring = Ring { scale: shrinking_scale, rotation: 0.0, glyphs: &["*", "+"] };
                self.draw_ring(self.actor, ring, theme::HIT_EFFECT);
            }
            HitEffect::FoeMove(Move::Hex) => {
                let rotation = progress / 3.0;
                let ring = Ring { scale: 1.2, rotation, glyphs: &["x", "%", "8"] };
                self.draw_ring(self.target(), ring, spell_style);
            }
            HitEffect::FocusPointsLost => {
                let growing_scale = 0.9 + progress / 2.0;
                let ring = Ring { scale: growing_scale, rotation: 0.0, glyphs: &["o", "."] };
                self.draw_ring(self.target(), ring, spell_style);
            }
            _ => {}
        }
    }

    fn draw_ring(&mut self, side: Side, ring: Ring, style: Style) {
        for index in 0..PARTICLES_PER_RING {
            let fraction_of_circle = index as f32 / PARTICLES_PER_RING as f32 + ring.rotation;
            let (sin, cos) = (fraction_of_circle * TAU).sin_cos();
            let x = self.center_x(side) + (RING_RADIUS_COLUMNS * ring.scale * cos).round() as i32;
            let row = CHEST_ROW + (RING_RADIUS_ROWS * ring.scale * sin).round() as i32;
            let glyph = ring.glyphs[index % ring.glyphs.len()];
            self.draw_shape(&[glyph], x, row, style);
        }
    }

    fn draw_rising_sparks(&mut self, side: Side, spark: &str, style: Style) {
        let left = i32::from(self.resting_areas[side].x) - SPARK_MARGIN_COLUMNS;
        let width = i32::from(self.resting_areas[side].width) + 2 * SPARK_MARGIN_COLUMNS;
        let rows_risen = (self.progress * SPARK_RISE_ROWS) as i32;
        let row_count = FEET_ROW + 1;
        for index in 0..SPARK_COUNT {
            let x = left + index * width / SPARK_COUNT;
            let row = (index * ROWS_BETWEEN_SPARKS - rows_risen).rem_euclid(row_count);
            self.draw_shape(&[spark], x, row, style);
        }
    }
}

/// Returns the picture of one spark of `element`.
pub fn spark_picture(element: Element) -> &'static str {
    match element {
        Element::Fire => "(^)",
        Element::Water => "oOo",
        Element::Air => "~@~",
    }
}
