//! Explains the hero's choice in a fight where the dice lie face up.
//!
//! A kill or a fatal action is the plainest reason, so it comes first. Next is the rule of thumb,
//! which is the guide's simple way to score an action. The exceptions to that rule come last.

use super::are_practically_equal;
use super::exception::ActionComparison;
use crate::coach::reason::{BestAndOther, FightReason, ReasonKind};
use crate::odds::FightOdds;
use crate::rules::Action;
use crate::rules::fight::Fight;
use crate::rules::rule_of_thumb::ActionScore;

pub fn explain(
    odds: &FightOdds,
    fight: &Fight,
    actions: BestAndOther<Action>,
) -> Option<ReasonKind> {
    let scores =
        actions.try_map(|action| ActionScore::of(fight.position, fight.dice_totals(), action))?;
    let outcomes = actions.try_map(|action| fight.outcome(action).ok())?;
    let next = outcomes.map(|(_, position)| position);
    let chances = next.map(|position| odds.chance_at(position));
    let comparison = ActionComparison { odds, fight, actions, scores, next };
    let BestAndOther { best, other } = scores;
    let rule_prefers_best = best.beats(other);

    let reason = if best.kills_hero && other.kills_hero {
        FightReason::BothFatal
    } else if best.kills_foe && other.kills_foe && chances.best.ties_with(chances.other) {
        FightReason::BothKill
    } else if best.kills_foe && !other.kills_foe {
        FightReason::Kills
    } else if other.kills_hero {
        FightReason::Survives { hp_left: next.best.health.hero.hp() }
    } else if rule_prefers_best {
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
