//! Claims about what sets a turn apart, and about what two actions trade.

use super::{Mistake, Played, SLACK, after, edited, position, value};
use crate::coach::reason::{Circumstance, Gain, Gains, Pair};
use crate::rules::BySide;
use crate::rules::fight::{Move, Position, Relics, Supplies};

impl Mistake {
    /// The circumstance is there, and without it the other action would be as good.
    pub(super) fn check_cause(&self, circumstance: Circumstance) {
        let Position { encounter, .. } = position(&self.game);
        let plain = edited(&self.game, |fight| match circumstance {
            Circumstance::Move(foe, made) => {
                assert_eq!((foe, made), (encounter.foe.creature, fight.blow().foe_move));
                (fight.position.encounter.foe.moves, fight.position.cycle) = (&[Move::Strike], 0);
                fight.position.hand = None;
            }
            Circumstance::Relic(relic) => {
                assert!(encounter.kit.relics.has(relic));
                let rest = encounter.kit.relics.iter().filter(|&it| it != relic);
                fight.position.encounter.kit.relics = rest.fold(Relics::NONE, Relics::with);
            }
            Circumstance::LowRoll(side, total) | Circumstance::HighRoll(side, total) => {
                let is_low = matches!(circumstance, Circumstance::LowRoll(..));
                assert!(total == fight.rolls[side].total && is_low == (total < 10));
                fight.rolls[side].total = if is_low { 11 } else { 10 };
            }
        });
        let chances = self.reason.actions.map(|action| match after(&plain, action) {
            (next, _) if next.turn().is_none() || next.ending().is_some() => {
                self.solver.chance(&next).value()
            }
            (lair, Played { hp: Some(BySide { foe: 0, .. }), .. }) => value(&self.solver, &lair),
            (next, _) => {
                let Position { health, supplies, .. } = position(&next);
                let real = edited(&self.next().best, |it| {
                    (it.position.health, it.position.supplies) = (health, supplies)
                });
                value(&self.solver, &real)
            }
        });
        assert!(chances.other >= chances.best - SLACK);
    }

    pub(super) fn check_trade(&self, gains: Pair<Gains>) {
        let (next, played) = (self.next(), self.played());
        // Once a foe has fallen there is no position left to compare.
        if played.other.hp.unwrap().foe == 0 {
            return;
        }
        let (best, other) = (position(&next.best), position(&next.other));
        // Granting each action the other's gains must lead to one and the same position.
        assert_eq!(granted(other, gains.best), granted(best, gains.other));
        for (gains, own, other) in
            [(gains.best, &played.best, &played.other), (gains.other, &played.other, &played.best)]
        {
            for gain in gains.iter() {
                match gain {
                    Gain::Deals(dealt) => assert_eq!((own.dealt, other.dealt), (dealt, 0)),
                    Gain::DealsMore(more) => assert_eq!(own.dealt, other.dealt + more),
                    Gain::Saves(hp) => assert_eq!(own.taken + hp, other.taken),
                    Gain::Regains(hp) => assert_eq!(own.regained, hp),
                    _ => {}
                }
            }
        }
    }
}

fn granted(mut position: Position, gains: Gains) -> Position {
    let Position { health: BySide { hero, foe }, supplies: Supplies { potions, focus }, .. } =
        &mut position;
    for gain in gains.iter() {
        match gain {
            Gain::Deals(hp) | Gain::DealsMore(hp) | Gain::Weakens(hp) => *foe = foe.hurt(hp),
            Gain::Saves(hp) | Gain::Regains(hp) | Gain::MoreHp(hp) => *hero = hero.healed(hp),
            Gain::KeepsPotion => *potions += 1,
            Gain::KeepsFocus(more) | Gain::GainsFocus(more) | Gain::MoreFocus(more) => {
                *focus += more
            }
        }
    }
    position
}
