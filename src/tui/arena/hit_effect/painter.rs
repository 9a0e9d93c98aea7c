//! The geometry and the basic drawing that all the effects share. An effect is the short animation
//! of an attack, a guard or a heal.
//!
//! Here an `x` is a column of the buffer, and a `row` counts down from the top row of the sprites.

use std::f32::consts::PI;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::rules::{BySide, Side};
use crate::tui::arena::animation::PROGRESS_AT_IMPACT;
use crate::tui::widgets::picture_row::PictureRow;
use crate::tui::widgets::sprite::{self, Character, Facing};

/// The row at which an attack strikes its target.
pub const CHEST_ROW: i32 = 5;
pub const FEET_ROW: i32 = sprite::HEIGHT as i32 - 1;
/// The picture of a hit disappears when [`Painter::progress`] reaches this value.
pub const PROGRESS_AT_VANISHING: f32 = 0.85;
/// How many columns lie between a fighter's hand and the front edge of the sprite.
const HAND_INSET_COLUMNS: i32 = 4;
/// How many columns in front of the target's centre a hit lands.
const IMPACT_OFFSET_COLUMNS: i32 = 3;

/// Paints one frame of an effect.
pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    /// The area in which the fighters stand, down to the ground. Nothing is drawn outside this area.
    pub above_ground: Rect,
    /// The columns of the scene that each fighter covers when it is not moving.
    pub resting_areas: BySide<Rect>,
    /// What the hero looks like. This is needed when a foe mimics the hero.
    pub hero: Character,
    /// The side that attacks, guards or heals. The other side is the target.
    pub actor: Side,
    /// How far the effect has got, from 0 to 1.
    pub progress: f32,
}

impl Painter<'_> {
    pub(super) fn target(&self) -> Side {
        self.actor.other()
    }

    pub(super) fn center_x(&self, side: Side) -> i32 {
        (self.resting_areas[side].x + self.resting_areas[side].width / 2).into()
    }

    /// Returns the edge of a fighter that faces the other fighter.
    pub(super) fn front_x(&self, side: Side) -> i32 {
        match side {
            Side::Hero => self.resting_areas.hero.right().into(),
            Side::Foe => self.resting_areas.foe.left().into(),
        }
    }

    /// Returns 1 if the actor faces right, and −1 if it faces left.
    pub(super) fn direction(&self) -> i32 {
        match self.actor {
            Side::Hero => 1,
            Side::Foe => -1,
        }
    }

    /// Returns where an attack starts, which is at the actor's hand or jaws.
    pub(super) fn launch_x(&self) -> i32 {
        self.front_x(self.actor) - HAND_INSET_COLUMNS * self.direction()
    }

    /// Returns where an attack lands on the target.
    pub(super) fn impact_x(&self) -> i32 {
        self.center_x(self.target()) - IMPACT_OFFSET_COLUMNS * self.direction()
    }

    /// Returns the column that is `fraction` of the way from the launch to the impact.
    pub(super) fn x_along_path(&self, fraction: f32) -> i32 {
        let distance = self.impact_x() - self.launch_x();
        self.launch_x() + (distance as f32 * fraction).round() as i32
    }

    /// Returns how far the attack has flown: 0 at the launch, and 1 from the impact onwards.
    pub(super) fn flight_progress(&self) -> f32 {
        (self.progress / PROGRESS_AT_IMPACT).min(1.0)
    }

    pub(super) fn has_just_landed(&self) -> bool {
        (PROGRESS_AT_IMPACT..PROGRESS_AT_VANISHING).contains(&self.progress)
    }

    /// Draws a shape that is centred on `x` and `row`, and faces the same way as the actor.
    pub(super) fn draw_shape(&mut self, shape: &[&str], x: i32, row: i32, style: Style) {
        self.draw_shape_facing_like(self.actor, shape, x, row, style);
    }

    /// Like [`Self::draw_shape`], but the shape faces the same way as `side`. `shape` is given facing
    /// right, as the hero does.
    pub(super) fn draw_shape_facing_like(
        &mut self,
        side: Side,
        shape: &[&str],
        x: i32,
        row: i32,
        style: Style,
    ) {
        let width = shape.iter().map(|line| line.len()).max().unwrap_or_default();
        let sprites_top = i32::from(self.above_ground.bottom()) - i32::from(sprite::HEIGHT);
        let left = x - width as i32 / 2;
        let top = sprites_top + row - shape.len() as i32 / 2;
        // A blank margin makes a shape stand out against a fighter. One-row shapes get no margin.
        // Some of them are sparks, drawn so close together that margins would erase their neighbours.
        let margin = if shape.len() > 1 { 1 } else { 0 };
        for (y, line) in (top..).zip(shape) {
            let glyphs = sprite::turned_to_face(Facing::in_a_fight(side), line, width);
            let picture_row = PictureRow::new(left, y, &glyphs, style).opaque_with_margin(margin);
            picture_row.render(self.above_ground, self.buffer);
        }
    }

    /// Until the impact, draws a shape that flies straight at the target.
    pub(super) fn draw_shot(&mut self, shape: &[&str], style: Style) {
        let arc_height = 0.0;
        self.draw_throw(shape, arc_height, style);
    }

    /// Until the impact, draws a shape that flies at the target in an arc. `arc_height` is in rows.
    pub(super) fn draw_throw(&mut self, shape: &[&str], arc_height: f32, style: Style) {
        if self.progress < PROGRESS_AT_IMPACT {
            let fraction = self.flight_progress();
            let row = CHEST_ROW - height_on_arc(arc_height, fraction);
            self.draw_shape(shape, self.x_along_path(fraction), row, style);
        }
    }

    /// Just after the impact, draws a shape on the target.
    pub(super) fn draw_impact(&mut self, shape: &[&str], style: Style) {
        if self.has_just_landed() {
            self.draw_shape(shape, self.impact_x(), CHEST_ROW, style);
        }
    }
}

/// Returns the height in rows of the point that is `fraction` of the way along an arc.
pub fn height_on_arc(arc_height: f32, fraction: f32) -> i32 {
    (arc_height * (fraction * PI).sin()).round() as i32
}
