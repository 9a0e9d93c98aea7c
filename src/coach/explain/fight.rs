//! Explains the hero's choice in a face-up fight. The reason is the first of these that applies:
//! the end of the fight, the rule of thumb, or an exception to that rule.

use super::are_practically_equal;
use super::exception::ActionComparison;
use crate::coach::reason::{FightReason, Pair, ReasonKind};
use crate::odds::FightOdds;
use crate::rules::Action;
use crate::rules::fight::Fight;
use crate::rules::rule_of_thumb::ActionScore;

pub fn explain(odds: &FightOdds, fight: &Fight, actions: Pair<Action>) -> Option<ReasonKind> {
    let scores = actions.try_map(|action| ActionScore::of(fight.position, fight.dice(), action))?;
    let outcomes = actions.try_map(|action| fight.outcome(action).ok())?;
    let next = outcomes.map(|(_, position)| position);
    let chances = next.map(|position| odds.chance_at(position));
    let comparison = ActionComparison { odds, fight, actions, scores, next };
    let Pair { best, other } = scores;

    let reason = if best.fatal && other.fatal {
        FightReason::BothFatal
    } else if best.kills && other.kills && chances.best.ties_with(chances.other) {
        FightReason::BothKill
    } else if best.kills && !other.kills {
        FightReason::Kills
    } else if other.fatal {
        FightReason::Survives { left: next.best.health.hero.hp() }
    } else if best.beats(other) {
        FightReason::RuleIsRight { other_enrages: comparison.rage_decides() }
    } else if are_practically_equal(chances) {
        FightReason::SameChance
    } else if let Some(exception) = comparison.find_exception() {
        FightReason::Exception(exception)
    } else {
        FightReason::RuleFails(chances)
    };
    Some(ReasonKind::Fight(scores, reason))
}
