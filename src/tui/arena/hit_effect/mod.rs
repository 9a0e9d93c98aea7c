//! What flies across the stage. Each move and technique has a flourish that differs in shape, not
//! only in colour, and none uses the game's dice.

mod drawing;
#[rustfmt::skip]
mod shapes;

pub use drawing::Painter;

use crate::rules::fight::{Move, OperationCause, Relic};
use crate::rules::{Class, DamageSource, Element, Event, Game, Side};

/// How a hit, a guard or a heal looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitEffect {
    /// A hero's plain attack.
    Weapon(Class),
    Guard,
    Heal,
    Riposte,
    Swap,
    Fireball,
    Spikes,
    Firewater,
    /// An attack in Elemental Monsters.
    Elemental(Element),
    Foe(Move),
    Breath(Element),
    /// The HP that a drain carries off.
    Drained,
    /// The focus that a hex takes.
    Hexed,
}

impl HitEffect {
    /// Who acts in `event`, and how it looks.
    pub fn of(event: &Event, game: &Game) -> Option<(Side, Self)> {
        Some(match *event {
            Event::Hit { attacker, ref cause, .. } => (attacker, Self::hit(attacker, cause, game)?),
            Event::Guard { .. } => (Side::Hero, Self::Guard),
            Event::Heal { .. } => (Side::Hero, Self::Heal),
            Event::Drain { regained: 1.., .. } => (Side::Foe, Self::Drained),
            Event::Hex { .. } => (Side::Foe, Self::Hexed),
            _ => return None,
        })
    }

    fn hit(attacker: Side, cause: &DamageSource, game: &Game) -> Option<Self> {
        Some(match cause {
            DamageSource::Strength { .. } => Self::Elemental(game.element(attacker)?),
            DamageSource::Roll { .. } if attacker == Side::Foe => Self::Foe(Move::Strike),
            DamageSource::Roll { .. } if game.class() == Some(Class::Mage) => Self::Fireball,
            // A hero with no class has a sword, as the knight does.
            DamageSource::Roll { .. } | DamageSource::Attack(_) => {
                Self::Weapon(game.class().unwrap_or(Class::Knight))
            }
            DamageSource::Technique { class: Class::Knight, .. } => Self::Riposte,
            DamageSource::Technique { class: Class::Thief, .. } => Self::Swap,
            DamageSource::Technique { class: Class::Mage, .. } => Self::Fireball,
            DamageSource::Relic(dealt) => {
                let by_spikes =
                    dealt.operations.iter().any(|it| it.by == OperationCause::Relic(Relic::Spikes));
                if by_spikes { Self::Spikes } else { Self::Firewater }
            }
            DamageSource::Blow { blow, .. } if blow.breath => {
                Self::Breath(game.fight()?.position.encounter.foe.element.unwrap_or(Element::Fire))
            }
            DamageSource::Blow { blow, .. } => Self::Foe(blow.foe_move),
        })
    }

    /// How many columns the actor comes forward, with `gap` between the fighters.
    pub fn reach(self, gap: u16) -> u16 {
        match self {
            Self::Foe(Move::Lunge) => gap + 6,
            Self::Weapon(Class::Knight | Class::Thief)
            | Self::Foe(Move::Strike | Move::Smash | Move::Drain) => gap + 2,
            Self::Foe(Move::Gather | Move::Shell | Move::Thorns | Move::Mimic) | Self::Spikes => 0,
            _ => 2,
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

    /// The glyphs alone, with the same actor and no character or number to go by.
    fn frame(hit_effect: HitEffect, progress: f32) -> String {
        let stage = Rect::new(0, 0, 78, 10);
        let mut buffer = Buffer::empty(stage);
        let bodies = BySide { hero: Rect::new(6, 0, 26, 10), foe: Rect::new(46, 0, 26, 10) };

        let hero = Character::Hero(Class::Mage);
        let mut painter =
            Painter { buffer: &mut buffer, stage, bodies, hero, actor: Side::Hero, progress };
        painter.motes(hit_effect);
        painter.shapes(hit_effect);
        buffer.content.iter().map(|cell| cell.symbol()).collect()
    }

    #[test]
    fn no_two_flourishes_look_alike_without_colour() {
        use HitEffect::*;
        let moves = Move::VARIANTS.iter().map(|&it| Foe(it));
        let flourishes = moves
            .chain(Class::VARIANTS.iter().map(|&it| Weapon(it)))
            .chain(Element::VARIANTS.iter().flat_map(|&it| [Elemental(it), Breath(it)]))
            .chain([Guard, Heal, Riposte, Swap, Fireball, Spikes, Firewater, Drained, Hexed]);
        let mut seen = HashMap::new();
        for hit_effect in flourishes {
            let landing = frame(hit_effect, 0.5);
            assert!(!landing.trim().is_empty(), "{hit_effect:?} shows nothing");
            assert_eq!(seen.insert(landing, hit_effect), None, "looks like {hit_effect:?}");
        }
    }
}
