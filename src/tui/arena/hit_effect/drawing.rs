//! How each flourish moves through its beat.

use std::f32::consts::{PI, TAU};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use super::{HitEffect, shapes};
use crate::rules::fight::{Change, Move, Operation, OperationCause};
use crate::rules::{Affinity, BySide, Class, DamageSource, Element, Event, Side};
use crate::tui::arena::animation::IMPACT;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Character, Pose, Sprite};
use crate::tui::widgets::stamp::Stamp;
use crate::tui::widgets::text::Label;

/// The row that blows land on. Rows count from the top of the characters.
const CHEST: i32 = 5;
const FEET: i32 = sprite::HEIGHT as i32 - 1;
/// How far into its beat the mark of a blow is gone.
const FADED: f32 = 0.85;

/// Paints one frame of a flourish over the stage.
pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub stage: Rect,
    pub bodies: BySide<Rect>,
    /// The hero's character, which a mimic copies.
    pub hero: Character,
    pub actor: Side,
    pub progress: f32,
}

impl Painter<'_> {
    pub fn draw(&mut self, hit_effect: HitEffect, event: &Event) {
        if let Event::Hit { cause: DamageSource::Blow { halved: true, .. }, .. } = event {
            self.shield(1.0);
        }
        self.shapes(hit_effect);
        let (side, number, style) = match *event {
            Event::Hit { attacker, ref cause, damage, .. } => {
                (attacker.other(), format!("−{damage}{}", factor(cause)), theme::DANGER)
            }
            Event::Heal { regained, .. } | Event::Drain { regained, .. } => {
                (self.actor, format!("+{regained}"), theme::GOOD)
            }
            Event::Hex { .. } => (Side::Hero, "● → ○".into(), theme::COACH),
            _ => return,
        };
        self.number(side, &number, style);
    }

    /// Draws the sparks and rings of a flourish. They go behind the fighters, and so cross no face.
    pub fn motes(&mut self, hit_effect: HitEffect) {
        let target = self.actor.other();
        match hit_effect {
            HitEffect::Heal => self.sparks(self.actor, "+", theme::LIFE),
            HitEffect::Elemental(element) if self.has_just_landed() => {
                self.sparks(target, spark(element), theme::element_effect(element));
            }
            HitEffect::Foe(Move::Gather) => {
                self.ring(self.actor, 1.7 - self.progress / 2.0, 0.0, &["*", "+"], theme::SPARK);
            }
            HitEffect::Foe(Move::Hex) => {
                self.ring(target, 1.2, self.progress / 3.0, &["x", "%", "8"], theme::COACH);
            }
            HitEffect::Hexed => {
                self.ring(target, 0.9 + self.progress / 2.0, 0.0, &["o", "."], theme::COACH)
            }
            _ => {}
        }
    }

    pub(super) fn shapes(&mut self, hit_effect: HitEffect) {
        let (fire, steel, magic) =
            (theme::element_effect(Element::Fire), theme::SHIELD, theme::COACH);
        match hit_effect {
            HitEffect::Weapon(Class::Knight) => self.mark(shapes::CUT, theme::SPARK),
            HitEffect::Weapon(Class::Thief) => self.mark(shapes::CROSS, theme::SPARK),
            HitEffect::Weapon(Class::Mage) => {
                self.missile(&["- -=*"], 0.0, magic);
                self.mark(shapes::STAR, magic);
            }
            HitEffect::Guard => self.shield((self.progress * 2.0).min(1.0)),
            HitEffect::Heal | HitEffect::Hexed => {}
            HitEffect::Riposte => {
                self.shield(1.0);
                self.missile(shapes::REBOUND, 0.0, theme::SPARK);
                self.mark(shapes::REBOUND, theme::SPARK);
            }
            HitEffect::Swap => self.swap(),
            HitEffect::Fireball => {
                self.missile(shapes::FIREBALL, 0.0, fire);
                self.mark(shapes::BLAST, fire);
            }
            HitEffect::Spikes => {
                self.shield(1.0);
                self.missile(shapes::SPIKES, 0.0, steel);
                self.mark(shapes::SPIKES, steel);
            }
            HitEffect::Firewater => {
                self.missile(shapes::FLASK, 4.0, theme::LIFE);
                self.mark(shapes::SPLASH, fire);
            }
            HitEffect::Elemental(element) => {
                let (spark, style) = (spark(element), theme::element_effect(element));
                self.missile(&[&format!("- -={spark}")], 2.0, style);
            }
            HitEffect::Foe(Move::Strike) => self.mark(shapes::CLAWS, theme::SPARK),
            HitEffect::Foe(Move::Gather) => self.mark(&["-*-"], theme::SPARK),
            HitEffect::Foe(Move::Smash) => self.smash(),
            HitEffect::Breath(element) => self.breath(element),
            HitEffect::Foe(Move::Shell) => {
                self.shape((self.front(self.actor), CHEST), shapes::PLATES, steel);
                self.mark(&["-*-"], theme::SPARK);
            }
            HitEffect::Foe(Move::Lunge) => self.mark(shapes::DASH, theme::SPARK),
            HitEffect::Foe(Move::Pierce) if self.progress < FADED => {
                // It doesn't stop at its target.
                let x = self.along(self.progress / IMPACT * 0.8);
                self.shape((x, CHEST), shapes::NEEDLE, theme::STRONG);
            }
            HitEffect::Foe(Move::Drain) if self.progress < FADED => {
                let open = (3.0 * (1.0 - self.flight())) as i32;
                let x = self.middle(self.actor.other());
                self.shape((x, CHEST - 1 - open), shapes::UPPER_FANGS, theme::STRONG);
                self.shape((x, CHEST + 1 + open), shapes::LOWER_FANGS, theme::STRONG);
            }
            HitEffect::Foe(Move::Pierce) | HitEffect::Foe(Move::Drain) => {}
            HitEffect::Foe(Move::Thorns) => self.thorns(),
            HitEffect::Foe(Move::Mimic) => self.double(),
            HitEffect::Foe(Move::Hex) => {
                self.missile(shapes::EYE, 2.0, magic);
                self.mark(shapes::EYE, magic);
            }
            HitEffect::Drained => self.stream(),
        }
    }

    fn middle(&self, side: Side) -> i32 {
        (self.bodies[side].x + self.bodies[side].width / 2).into()
    }

    /// The column where a fighter faces the other.
    fn front(&self, side: Side) -> i32 {
        match side {
            Side::Hero => self.bodies.hero.right().into(),
            Side::Foe => self.bodies.foe.left().into(),
        }
    }

    /// 1 where the actor faces right, and else −1.
    fn forward(&self) -> i32 {
        if self.actor == Side::Hero { 1 } else { -1 }
    }

    /// The column at `share` of the way from the actor's hand to its target.
    fn along(&self, share: f32) -> i32 {
        let from = self.front(self.actor) - 4 * self.forward();
        let to = self.middle(self.actor.other()) - 3 * self.forward();
        from + ((to - from) as f32 * share).round() as i32
    }

    /// How near the blow is to landing, from 0 to 1.
    fn flight(&self) -> f32 {
        (self.progress / IMPACT).min(1.0)
    }

    fn has_just_landed(&self) -> bool {
        (IMPACT..FADED).contains(&self.progress)
    }

    /// Draws a shape centred on a column and a row, and facing as the actor does.
    fn shape(&mut self, at: (i32, i32), rows: &[&str], style: Style) {
        self.shape_of(self.actor, at, rows, style);
    }

    fn shape_of(&mut self, side: Side, (x, row): (i32, i32), rows: &[&str], style: Style) {
        let width = rows.iter().map(|it| it.len()).max().unwrap_or_default();
        let top = i32::from(self.stage.bottom()) - 1 - FEET + row - rows.len() as i32 / 2;
        for (y, text) in (top..).zip(rows) {
            let (text, at) = (sprite::facing(side, text, width), (x - width as i32 / 2, y));
            // A margin sets a picture off from the character behind it. Motes may touch.
            Stamp::new(at, &text, style)
                .opaque((rows.len() > 1).into())
                .render(self.stage, self.buffer);
        }
    }

    /// Draws a shape that flies to the target, rising `lob` rows on the way.
    fn missile(&mut self, rows: &[&str], lob: f32, style: Style) {
        if self.progress < IMPACT {
            let row = CHEST - (lob * (self.flight() * PI).sin()).round() as i32;
            self.shape((self.along(self.flight()), row), rows, style);
        }
    }

    /// Draws a shape on the target as the blow lands.
    fn mark(&mut self, rows: &[&str], style: Style) {
        if self.has_just_landed() {
            self.shape((self.along(1.0), CHEST), rows, style);
        }
    }

    /// Draws a number that rises over `side` from the moment of impact.
    fn number(&mut self, side: Side, text: &str, style: Style) {
        if self.progress < IMPACT {
            return;
        }
        let heads = self.stage.height.saturating_sub(sprite::HEIGHT);
        let risen = (2.9 * (self.progress - IMPACT) / (1.0 - IMPACT)) as u16;
        let row = self.bodies[side].rows().nth((heads.max(2) - risen).into());
        let label = Span::styled(format!(" {text} "), style.reversed());
        let area = page::centre(row.unwrap_or_default(), label.width() as u16);
        Clear.render(area, self.buffer);
        Label::new(label).render(area, self.buffer);
    }

    /// Draws the hero's shield. `raised` is how much of it is up, from 0 to 1.
    fn shield(&mut self, raised: f32) {
        let hidden = ((1.0 - raised) * shapes::SHIELD.len() as f32) as usize;
        let rows = [&vec![""; hidden], &shapes::SHIELD[hidden..]].concat();
        self.shape_of(Side::Hero, (self.front(Side::Hero) + 2, CHEST), &rows, theme::SHIELD);
    }

    /// Two dice change sides, one over the other.
    fn swap(&mut self) {
        let share = self.progress / FADED;
        let (actor, lob) = (self.actor, (2.5 * (share * PI).sin()).round() as i32);
        if share < 1.0 {
            self.shape((self.along(share), CHEST - lob), shapes::DIE, theme::COACH);
            let back = (self.along(1.0 - share), CHEST + lob);
            self.shape_of(actor.other(), back, shapes::DIE, theme::SPARK);
        }
    }

    /// A weight falls on the target, and the ground bursts on either side.
    fn smash(&mut self) {
        let x = self.middle(self.actor.other());
        if self.progress < FADED {
            let row = (7.0 * self.flight().powi(2)) as i32 - 2;
            self.shape((x, row), shapes::WEIGHT, theme::SPARK);
        }
        if self.progress >= IMPACT {
            let spread = 8 + (20.0 * (self.progress - IMPACT)) as i32;
            for x in [x - spread, x + spread] {
                self.shape((x, FEET), &[r"o . o", r"_\|/_"], theme::SPARK);
            }
        }
    }

    /// A cone that widens from the dragon's jaws to its target.
    fn breath(&mut self, element: Element) {
        let (core, rim) = match element {
            Element::Fire => (["#", "@", "#", "%"], ["~", ")", "*", "~"]),
            Element::Water => (["~", "O", "~", "="], ["o", ".", "~", "o"]),
            Element::Air => (["=", "=", "@", "-"], ["-", "~", "-", ")"]),
        };
        let (jaws, style) = (self.along(0.0), theme::element_effect(element));
        let length = ((self.along(1.0) - jaws).abs() + 8) as f32;
        let tail = length * ((self.progress - 0.7) / 0.3).max(0.0);
        for distance in tail as i32..(length * self.flight()) as i32 {
            let spread = (1 + distance / 4).min(4);
            for row in 1 - spread..spread {
                let flicker = distance + row * 2 - (self.progress * 20.0) as i32;
                let (glyphs, style) = match (row.abs() + 1 == spread, element) {
                    (true, _) => (rim, style.not_bold()),
                    (false, Element::Fire) => (core, theme::SPARK),
                    (false, Element::Water | Element::Air) => (core, style),
                };
                let at = (jaws + distance * self.forward(), CHEST - 1 + row);
                self.shape(at, &[glyphs[flicker.rem_euclid(4) as usize]], style);
            }
        }
    }

    /// Thorns break out of the ground one after another, up to the target.
    fn thorns(&mut self) {
        let count = (self.along(1.0) - self.along(0.0)).abs() / 4 + 2;
        for index in 2..count {
            let age = self.progress - IMPACT * index as f32 / count as f32;
            let grown = (age * 24.0).min((1.0 - self.progress) * 16.0) as usize;
            let rows = &shapes::THORN[..grown.min(shapes::THORN.len())];
            let x = self.along(0.0) + 4 * index * self.forward();
            self.shape((x, FEET - (rows.len() as i32 - 1) / 2), rows, theme::LIFE);
        }
    }

    /// The target's own likeness steps out of the actor, and attacks it.
    fn double(&mut self) {
        if self.progress < FADED {
            let mut double = Sprite::new(self.hero, Pose::Attack, self.actor);
            let apart = (self.middle(Side::Foe) - self.middle(Side::Hero) - 20) as f32;
            (double.advance, double.tint) = ((apart * self.flight()) as i32, Some(theme::COACH));
            double.on(self.stage).render(self.bodies[self.actor], self.buffer);
        }
    }

    /// Drops wind their way from the target to the actor.
    fn stream(&mut self) {
        for index in 0..12 {
            let share = self.progress * 2.0 - index as f32 / 12.0;
            if (0.0..1.0).contains(&share) {
                let row = CHEST - (1.6 * (share * TAU).sin()).round() as i32;
                let x = self.along(1.0 - share) - (8.0 * share) as i32 * self.forward();
                self.shape((x, row), &[["o", "O", "0"][index % 3]], theme::DANGER);
            }
        }
    }

    /// Draws motes around a fighter. A `size` of 1 just holds it, and `turned` is in whole turns.
    fn ring(&mut self, side: Side, size: f32, turned: f32, motes: &[&str], style: Style) {
        for (index, mote) in (0..18).zip(motes.iter().cycle()) {
            let (sin, cos) = ((index as f32 / 18.0 + turned) * TAU).sin_cos();
            let x = self.middle(side) + (14.0 * size * cos).round() as i32;
            self.shape((x, CHEST + (4.0 * size * sin).round() as i32), &[mote], style);
        }
    }

    /// Sparks drift up around a fighter.
    fn sparks(&mut self, side: Side, spark: &str, style: Style) {
        let (body, risen) = (self.bodies[side], (self.progress * 7.0) as i32);
        for index in 0..36 {
            let x = i32::from(body.x) - 5 + index * (i32::from(body.width) + 10) / 36;
            self.shape((x, (index * 7 - risen).rem_euclid(FEET + 1)), &[spark], style);
        }
    }
}

fn spark(element: Element) -> &'static str {
    match element {
        Element::Fire => "(^)",
        Element::Water => "oOo",
        Element::Air => "~@~",
    }
}

/// What the target's element, parry, shell or lunge made of a hit, as in ` (÷2)`.
fn factor(cause: &DamageSource) -> String {
    let of_foe = |it: &&Operation| matches!(it.by, OperationCause::Move(Move::Shell | Move::Lunge));
    let change = match cause {
        DamageSource::Strength { affinity: Affinity::Strong, .. } => Some(Change::Times(2)),
        DamageSource::Strength { affinity: Affinity::Weak, .. } => Some(Change::Over(2)),
        DamageSource::Strength { .. } | DamageSource::Roll { .. } => None,
        DamageSource::Attack(dealt)
        | DamageSource::Technique { dealt, .. }
        | DamageSource::Relic(dealt) => dealt.operations.iter().find(of_foe).map(|it| it.change),
        DamageSource::Blow { operations, .. } => operations.first().map(|it| it.change),
    };
    match change {
        Some(Change::Times(by)) => format!(" (×{by})"),
        Some(Change::Over(by)) => format!(" (÷{by})"),
        Some(Change::Plus(_) | Change::Minus(_)) | None => String::new(),
    }
}
