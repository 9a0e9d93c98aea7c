//! Explains the choices of Elemental Monsters: the pick of a champion, and an order to attack or heal.
//! The champion is the `hero`. Each explanation compares the `best` choice with one `other` choice.

use super::are_practically_equal;
use crate::coach::reason::{BestAndOther, MonstersReason};
use crate::odds::Chance;
use crate::rules::monsters::{Draft, Monsters};
use crate::rules::{Action, Preview};

pub fn explain_pick(
    draft: &Draft,
    picks: BestAndOther<Action>,
    chances: BestAndOther<Chance>,
) -> Option<MonstersReason> {
    if are_practically_equal(chances) {
        return None;
    }
    let champions = picks.try_map(|pick| draft.candidate(pick).ok())?;
    Some(MonstersReason::Champion { champions, chances })
}

pub fn explain_attack_or_heal(
    game: &Monsters,
    actions: BestAndOther<Action>,
) -> Option<MonstersReason> {
    let previews = actions.try_map(|action| game.preview(action).ok())?;
    // An attack may kill the foe before it strikes, so the damage `taken` is read from a heal's preview.
    let Preview { regained, taken, .. } = game.preview(Action::Heal).ok()?;
    let champion = game.fighters.hero;
    let hp = game.health.hp();
    let attacks_needed = hp.foe.div_ceil(champion.damage_to(game.fighters.foe));
    let turns_to_live = hp.hero.div_ceil(taken);
    let healing_never_gains = champion.healing() <= taken;
    // Near full HP, a heal regains less than `champion.healing()`.
    let healing_gains_nothing_now = regained <= taken;

    let reason = if previews.best.kills_foe {
        MonstersReason::Kills { taken }
    } else if previews.best.kills_hero && previews.other.kills_hero {
        MonstersReason::BothFatal { hp: hp.hero }
    } else if healing_never_gains && attacks_needed > turns_to_live {
        MonstersReason::Outmatched { attacks: attacks_needed, turns: turns_to_live }
    } else if previews.other.kills_hero {
        MonstersReason::Survives { hp_left: previews.best.health_after.hero.hp() }
    } else if actions.best == Action::Heal {
        MonstersReason::HealsFirst { gain: regained - taken, hp: hp.hero }
    } else if healing_gains_nothing_now {
        MonstersReason::HealingFallsBehind { regained, taken }
    } else {
        MonstersReason::HealingCanWait { hp: hp.hero, taken }
    };
    Some(reason)
}
