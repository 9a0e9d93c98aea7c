//! What flies across the stage. Each move and technique has a flourish that differs in shape, not
//! only in colour, and none uses the game's dice.

mod drawing;
#[rustfmt::skip]
mod shapes;

pub use drawing::Painter;

use crate::rules::fight::{Factor, Move, Relic};
use crate::rules::{Cause, Class, Element, Event, Game, Side};

/// How a hit, a guard or a heal looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flourish {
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

impl Flourish {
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

    fn hit(attacker: Side, cause: &Cause, game: &Game) -> Option<Self> {
        Some(match cause {
            Cause::Strength { .. } => Self::Elemental(game.element(attacker)?),
            Cause::Roll { .. } if attacker == Side::Foe => Self::Foe(Move::Strike),
            Cause::Roll { .. } if game.class() == Some(Class::Mage) => Self::Fireball,
            // A hero with no class has a sword, as the knight does.
            Cause::Roll { .. } | Cause::Attack(_) => {
                Self::Weapon(game.class().unwrap_or(Class::Knight))
            }
            Cause::Technique { class: Class::Knight, .. } => Self::Riposte,
            Cause::Technique { class: Class::Thief, .. } => Self::Swap,
            Cause::Technique { class: Class::Mage, .. } => Self::Fireball,
            Cause::Relic(dealt) => {
                let by_spikes =
                    dealt.operations.iter().any(|it| it.by == Factor::Relic(Relic::Spikes));
                if by_spikes { Self::Spikes } else { Self::Firewater }
            }
            Cause::Blow { blow, .. } if blow.breath => {
                Self::Breath(game.fight()?.position.encounter.foe.element.unwrap_or(Element::Fire))
            }
            Cause::Blow { blow, .. } => Self::Foe(blow.foe_move),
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
    fn frame(flourish: Flourish, progress: f32) -> String {
        let stage = Rect::new(0, 0, 78, 10);
        let mut buffer = Buffer::empty(stage);
        let bodies = BySide { hero: Rect::new(6, 0, 26, 10), foe: Rect::new(46, 0, 26, 10) };

        let hero = Character::Hero(Class::Mage);
        let mut painter =
            Painter { buffer: &mut buffer, stage, bodies, hero, actor: Side::Hero, progress };
        painter.motes(flourish);
        painter.shapes(flourish);
        buffer.content.iter().map(|cell| cell.symbol()).collect()
    }

    #[test]
    fn no_two_flourishes_look_alike_without_colour() {
        use Flourish::*;
        let moves = Move::VARIANTS.iter().map(|&it| Foe(it));
        let flourishes = moves
            .chain(Class::VARIANTS.iter().map(|&it| Weapon(it)))
            .chain(Element::VARIANTS.iter().flat_map(|&it| [Elemental(it), Breath(it)]))
            .chain([Guard, Heal, Riposte, Swap, Fireball, Spikes, Firewater, Drained, Hexed]);
        let mut seen = HashMap::new();
        for flourish in flourishes {
            let landing = frame(flourish, 0.5);
            assert!(!landing.trim().is_empty(), "{flourish:?} shows nothing");
            assert_eq!(seen.insert(landing, flourish), None, "looks like {flourish:?}");
        }
    }
}
