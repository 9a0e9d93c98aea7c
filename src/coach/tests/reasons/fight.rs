//! Claims about what sets a turn apart, and about what two actions trade.

use super::{Mistake, Played, SLACK, after, edited, position, set_hp, value};
use crate::coach::reason::{Aim, Circumstance, Gain, Gains, Pair};
use crate::rules::dice::Seeded;
use crate::rules::fight::{Move, Position, Relics, Supplies};
use crate::rules::{Action, BySide};

impl Mistake {
    /// The circumstance is there, and without it the other action would be as good.
    pub(super) fn check_cause(&self, circumstance: Circumstance) {
        let Position { encounter, .. } = position(&self.game);
        let plain = edited(&self.game, |fight| match circumstance {
            Circumstance::Move(foe, made) => {
                assert_eq!((foe, made), (encounter.foe.creature, fight.blow().foe_move));
                (fight.position.encounter.foe.moves, fight.position.cycle) = (&[Move::Strike], 0);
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
        let (next, played, chances) = (self.next(), self.played(), self.chances());
        if played.best.hp.unwrap().foe == 0 {
            return assert_eq!(played.other.hp.unwrap().foe, 0);
        }
        let (best, other) = (position(&next.best), position(&next.other));
        // Granting each action the other's gains must lead to one and the same position.
        let both = granted(other, gains.best);
        assert_eq!(both, granted(best, gains.other));
        for (gains, own, rival) in
            [(gains.best, &played.best, &played.other), (gains.other, &played.other, &played.best)]
        {
            for gain in gains.iter() {
                match gain {
                    Gain::Deals(dealt) => assert_eq!((own.dealt, rival.dealt), (dealt, 0)),
                    Gain::DealsMore(more) => assert_eq!(own.dealt, rival.dealt + more),
                    Gain::Saves(hp) => assert_eq!(own.taken + hp, rival.taken),
                    Gain::Regains(hp) => assert_eq!(own.regained, hp),
                    _ => {}
                }
            }
        }
        let less = |lost: u16| {
            let poorer = edited(&next.best, |it| {
                it.position = both;
                set_hp(it, both.health.hero.hp() - lost);
            });
            value(&self.solver, &poorer)
        };
        // Each worth is right to within one HP.
        for (lost, chance) in
            [(gains.best.worth, chances.other), (gains.other.worth.map(|it| it + 1), chances.best)]
        {
            if let Some(lost) = lost {
                assert!(less(lost) <= chance + SLACK);
                assert!(less(lost - 1) >= chance - SLACK || gains.other.worth == Some(0));
            }
        }
    }

    /// The coach plays on, and does spend the focus then.
    pub(super) fn check_aim(&self, Aim { foe, foe_move, turns }: Aim) {
        let spends = |&seed: &u64| {
            let (mut game, mut dice, mut action) =
                (self.game.clone(), Seeded::new(seed), self.reason.actions.best);
            for _ in 0..turns {
                game.play(action, &mut dice, &mut Vec::new()).unwrap();
                let is_same =
                    game.fight().is_some_and(|it| it.position.encounter.foe.creature == foe);
                let Some(best) = self.solver.best(&game).filter(|_| is_same) else { return false };
                action = best;
            }
            assert_eq!(game.fight().unwrap().blow().foe_move, foe_move);
            action == Action::Technique
        };
        assert!((0..200).filter(spends).count() >= 60);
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
