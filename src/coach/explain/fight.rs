//! What decides a turn of a face-up fight: its end, the rule of thumb, or an exception to it.

use super::are_level;
use super::exception::Turn;
use crate::coach::reason::{FightReason, Pair, ReasonKind};
use crate::odds::FightOdds;
use crate::rules::Action;
use crate::rules::fight::Fight;
use crate::rules::rule_of_thumb::ActionScore;

pub fn why(odds: &FightOdds, fight: &Fight, actions: Pair<Action>) -> Option<ReasonKind> {
    let buttons =
        actions.try_map(|action| ActionScore::of(fight.position, fight.dice(), action))?;
    let next = actions.try_map(|action| Some(fight.outcome(action).ok()?.1))?;
    let chances = next.map(|position| odds.at(position));
    let turn = Turn { odds, fight, actions, buttons, next };
    let Pair { best, other } = buttons;

    let reason = if best.fatal && other.fatal {
        FightReason::BothFatal
    } else if best.kills && other.kills && chances.best.ties(chances.other) {
        FightReason::BothKill
    } else if best.kills && !other.kills {
        FightReason::Kills
    } else if other.fatal {
        FightReason::Survives { left: next.best.health.hero.hp() }
    } else if best.beats(other) {
        FightReason::RuleIsRight { other_enrages: turn.rage_decides() }
    } else if are_level(chances) {
        FightReason::SameChance
    } else {
        match turn.exception() {
            Some(exception) => FightReason::Exception(exception),
            None => FightReason::RuleFails(chances),
        }
    };
    Some(ReasonKind::Fight(buttons, reason))
}
