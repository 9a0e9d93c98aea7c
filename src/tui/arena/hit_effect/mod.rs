//! The visual effects of a hit, a guard or a heal, which are drawn over the two fighters.
//!
//! A foe attacks with *moves*, and each class of hero has a special attack, its *technique*. Every
//! move and technique has a shape of its own, so that the player can recognise it without colour.
//! No effect is random, so drawing never touches the game's dice.

mod drawing;
mod floating_label;
mod painter;
mod particles;
#[rustfmt::skip]
mod shapes;

pub use painter::Painter;

use super::animation_frame::{AnimatedEvent, AnimationFrame};
use crate::rules::fight::{Move, OperationCause, Relic};
use crate::rules::{Class, DamageSource, Element, Event, Game, Side};

const LUNGE_OVERLAP: u16 = 6;
const MELEE_OVERLAP: u16 = 2;
const SHORT_STEP: u16 = 2;

/// How a hit, a guard or a heal looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitEffect {
    /// A hero's ordinary attack.
    Weapon(Class),
    Guard,
    Heal,
    /// The knight's technique.
    Riposte,
    /// The thief's technique.
    Swap,
    /// The mage's technique, and also the mage's attack in Knight vs Dragon.
    Fireball,
    /// The Spikes relic, which makes a guard deal damage.
    Spikes,
    /// The Firewater relic, which makes a heal deal damage.
    Firewater,
    /// An attack in Elemental Monsters.
    Elemental(Element),
    FoeMove(Move),
    /// A dragon's version of [`Move::Smash`].
    Breath(Element),
    /// HP flows from the hero to the foe, after a [`Move::Drain`].
    HpDrained,
    /// After a [`Move::Hex`], the hero loses focus, which is the resource that pays for techniques.
    FocusPointsLost,
}

/// The effect that a frame of the animation shows.
#[derive(Clone, Copy)]
pub struct ActiveEffect<'a> {
    pub effect: HitEffect,
    /// The side whose action caused the effect.
    pub actor: Side,
    pub event: &'a Event,
    /// How far the effect has got, from 0 to 1.
    pub progress: f32,
}

impl<'a> ActiveEffect<'a> {
    /// Returns `None` if no event is being animated, or if there is nothing to draw for that event.
    pub fn in_frame(frame: &AnimationFrame<'a>) -> Option<Self> {
        let AnimatedEvent { event, progress } = frame.animated?;
        let (actor, effect) = match *event {
            Event::Hit { attacker, ref cause, .. } => {
                (attacker, HitEffect::of_hit(attacker, cause, frame.game)?)
            }
            Event::Guard { .. } => (Side::Hero, HitEffect::Guard),
            Event::Heal { .. } => (Side::Hero, HitEffect::Heal),
            Event::Drain { regained, .. } if regained > 0 => (Side::Foe, HitEffect::HpDrained),
            Event::Hex { .. } => (Side::Foe, HitEffect::FocusPointsLost),
            _ => return None,
        };
        Some(Self { effect, actor, event, progress })
    }
}

impl HitEffect {
    fn of_hit(attacker: Side, source: &DamageSource, game: &Game) -> Option<Self> {
        // A hero with no class has a sword, as the knight does.
        let hero_class = game.class().unwrap_or(Class::Knight);
        let effect = match source {
            // Elemental Monsters:
            DamageSource::Strength { .. } => Self::Elemental(game.element(attacker)?),
            // Knight vs Dragon:
            DamageSource::Roll { .. } if attacker == Side::Foe => Self::FoeMove(Move::Strike),
            DamageSource::Roll { .. } if hero_class == Class::Mage => Self::Fireball,
            DamageSource::Roll { .. } => Self::Weapon(hero_class),
            // Dragon Tactics, the Quest and the Joust:
            DamageSource::Attack(_) => Self::Weapon(hero_class),
            DamageSource::Technique { class: Class::Knight, .. } => Self::Riposte,
            DamageSource::Technique { class: Class::Thief, .. } => Self::Swap,
            DamageSource::Technique { class: Class::Mage, .. } => Self::Fireball,
            DamageSource::Relic(calculation) => {
                // Spikes and Firewater are the only relics that deal damage by themselves.
                let spikes = OperationCause::Relic(Relic::Spikes);
                let is_spikes =
                    calculation.operations.iter().any(|operation| operation.cause == spikes);
                if is_spikes { Self::Spikes } else { Self::Firewater }
            }
            DamageSource::Blow { blow: foes_hit, .. } if foes_hit.breath => {
                let foe = game.fight()?.position.encounter.foe;
                Self::Breath(foe.element.unwrap_or(Element::Fire))
            }
            DamageSource::Blow { blow: foes_hit, .. } => Self::FoeMove(foes_hit.foe_move),
        };
        Some(effect)
    }

    /// How many columns the attacker comes forward, when the fighters are `gap_width` apart.
    /// A melee attack goes beyond the gap, so that the two sprites overlap.
    pub fn approach_distance(self, gap_width: u16) -> u16 {
        match self {
            Self::FoeMove(Move::Lunge) => gap_width + LUNGE_OVERLAP,
            Self::Weapon(Class::Knight | Class::Thief)
            | Self::FoeMove(Move::Strike | Move::Smash | Move::Drain) => gap_width + MELEE_OVERLAP,
            Self::FoeMove(Move::Gather | Move::Shell | Move::Thorns | Move::Mimic)
            | Self::Spikes => 0,
            _ => SHORT_STEP,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;
    use strum::VariantArray;

    use super::*;
    use crate::rules::BySide;
    use crate::tui::widgets::sprite::Character;

    fn all_effects() -> Vec<HitEffect> {
        use HitEffect::*;
        let mut effects = vec![
            Guard,
            Heal,
            Riposte,
            Swap,
            Fireball,
            Spikes,
            Firewater,
            HpDrained,
            FocusPointsLost,
        ];
        effects.extend(Move::VARIANTS.iter().copied().map(FoeMove));
        effects.extend(Class::VARIANTS.iter().copied().map(Weapon));
        effects.extend(Element::VARIANTS.iter().copied().map(Elemental));
        effects.extend(Element::VARIANTS.iter().copied().map(Breath));
        effects
    }

    /// Returns only the effect's own glyphs, without the fighters, the damage or any colour.
    fn glyphs_just_after_impact(effect: HitEffect) -> String {
        let above_ground = Rect::new(0, 0, 78, 10);
        let mut buffer = Buffer::empty(above_ground);
        let mut painter = Painter {
            buffer: &mut buffer,
            above_ground,
            resting_areas: BySide { hero: Rect::new(6, 0, 26, 10), foe: Rect::new(46, 0, 26, 10) },
            hero: Character::Hero(Class::Mage),
            actor: Side::Hero,
            progress: 0.5,
        };
        painter.draw_particles(effect);
        painter.draw_shapes(effect);
        buffer.content.iter().map(|cell| cell.symbol()).collect()
    }

    #[test]
    fn no_two_effects_look_alike_without_colour() {
        let mut effects_by_glyphs = HashMap::new();
        for effect in all_effects() {
            let glyphs = glyphs_just_after_impact(effect);
            assert!(!glyphs.trim().is_empty(), "{effect:?} shows nothing");
            let lookalike = effects_by_glyphs.insert(glyphs, effect);
            assert_eq!(lookalike, None, "looks like {effect:?}");
        }
    }
}
