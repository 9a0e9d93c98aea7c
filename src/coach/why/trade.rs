//! Lists what each of two actions has over the other.

use crate::coach::reason::{Gain, Gains, Pair};
use crate::rules::Preview;
use crate::rules::fight::Position;

/// `position` with the hero at `hp`.
pub fn with_hp(mut position: Position, hp: u16) -> Position {
    position.health.hero = position.health.hero.at(hp);
    position
}

pub fn gains(before: Position, outcomes: Pair<(Preview, Position)>) -> Pair<Gains> {
    Pair { best: outcomes, other: outcomes.flipped() }.map(|it| gains_of_first(before, it))
}

fn gains_of_first(before: Position, outcomes: Pair<(Preview, Position)>) -> Gains {
    let Pair { best: (own, next), other: (other, others) } = outcomes;
    let lead = |more: u16, less: u16| (more > less).then(|| more - less);
    let damage = lead(other.after.foe.hp(), own.after.foe.hp()).map(|lead| match other.dealt {
        _ if lead + other.dealt != own.dealt => Gain::Weakens(lead),
        0 => Gain::Deals(lead),
        _ => Gain::DealsMore(lead),
    });
    let hp = lead(own.after.hero.hp(), other.after.hero.hp()).map(|lead| match own.regained {
        0 if other.regained == 0 => Gain::Saves(lead),
        regained if regained == lead => Gain::Regains(lead),
        _ => Gain::MoreHp(lead),
    });
    let potion = (next.supplies.potions > others.supplies.potions).then_some(Gain::KeepsPotion);
    let (had, has, would_have) =
        (before.supplies.focus, next.supplies.focus, others.supplies.focus);
    let focus = (has > would_have).then(|| match has - would_have {
        lead if has <= had => Gain::KeepsFocus(lead),
        lead if would_have == had => Gain::GainsFocus(lead),
        lead => Gain::MoreFocus(lead),
    });
    Gains { damage, hp, potion, focus }
}
