//! Weighs what each of two actions has over the other, in the hero's HP.

use super::hp_to_lose;
use crate::coach::reason::{Gain, Gains, Pair};
use crate::odds::FightOdds;
use crate::rules::Preview;
use crate::rules::fight::{Position, Supplies};

/// `position` with the hero at `hp`.
pub fn with_hp(mut position: Position, hp: u16) -> Position {
    position.health.hero = position.health.hero.at(hp);
    position
}

/// Nothing unless the best action's gains are worth more, which they are wherever more is better.
pub fn weigh(
    odds: &FightOdds,
    before: Position,
    outcomes: Pair<(Preview, Position)>,
) -> Option<Pair<Gains>> {
    let both = best_of_both(outcomes.map(|(_, next)| next));
    let (hp, chances) = (both.health.hero.hp(), outcomes.map(|(_, next)| odds.at(next)));
    let chance = |hp| odds.at(with_hp(both, hp));
    // Rounded apart, so that two amounts never look level when they aren't.
    let rounded_up = hp_to_lose(hp, chance, |it| it <= chances.other);
    let rounded_down = hp_to_lose(hp, chance, |it| it < chances.best).saturating_sub(1);

    let side = |outcomes, worth| match gains(before, outcomes) {
        list @ [None, _, None, None] => Gains { list, worth: None },
        list => Gains { list, worth: Some(worth) },
    };
    let (best, other) = (side(outcomes, rounded_up), side(outcomes.flipped(), rounded_down));
    (best.hp() > other.hp()).then_some(Pair { best, other })
}

/// The position that would have the gains of both actions.
fn best_of_both(Pair { best, other }: Pair<Position>) -> Position {
    let mut both = with_hp(best, best.health.hero.hp().max(other.health.hero.hp()));
    both.health.foe = both.health.foe.at(best.health.foe.hp().min(other.health.foe.hp()));
    both.supplies = Supplies {
        potions: best.supplies.potions.max(other.supplies.potions),
        focus: best.supplies.focus.max(other.supplies.focus),
    };
    both
}

/// What the first of the `outcomes` has over the second: damage, HP, a potion and focus.
fn gains(before: Position, outcomes: Pair<(Preview, Position)>) -> [Option<Gain>; 4] {
    let Pair { best: (own, next), other: (rival, rivals) } = outcomes;
    let lead = |more: u16, less: u16| (more > less).then(|| more - less);
    let damage = lead(rival.after.foe.hp(), own.after.foe.hp()).map(|lead| match rival.dealt {
        _ if lead + rival.dealt != own.dealt => Gain::Weakens(lead),
        0 => Gain::Deals(lead),
        _ => Gain::DealsMore(lead),
    });
    let hp = lead(own.after.hero.hp(), rival.after.hero.hp()).map(|lead| match own.regained {
        0 if rival.regained == 0 => Gain::Saves(lead),
        regained if regained == lead => Gain::Regains(lead),
        _ => Gain::MoreHp(lead),
    });
    let potion = (next.supplies.potions > rivals.supplies.potions).then_some(Gain::KeepsPotion);
    let (had, has, would_have) =
        (before.supplies.focus, next.supplies.focus, rivals.supplies.focus);
    let focus = (has > would_have).then(|| match has - would_have {
        lead if has <= had => Gain::KeepsFocus(lead),
        lead if would_have == had => Gain::GainsFocus(lead),
        lead => Gain::MoreFocus(lead),
    });
    [damage, hp, potion, focus]
}
