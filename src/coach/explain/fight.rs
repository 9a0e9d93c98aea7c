//! Explains the hero's choice in a fight where the dice lie face up.
//!
//! The simplest reason that fits is given. The simplest of all is that the foe or the hero dies. The
//! next is that the *rule of thumb*, which scores an action without a solver, agrees with the solver.
//! Failing that, the coach looks for an *exception*: something that the rule of thumb overlooks.

use super::are_practically_equal;
use super::exception::ActionComparison;
use crate::coach::reason::{BestAndOther, FightReason, ReasonKind};
use crate::odds::FightOdds;
use crate::rules::Action;
use crate::rules::fight::Fight;
use crate::rules::rule_of_thumb::ActionScore;

/// Says why `actions.best` beats `actions.other`. Returns `None` if either action is illegal.
pub fn explain(
    odds: &FightOdds,
    fight: &Fight,
    actions: BestAndOther<Action>,
) -> Option<ReasonKind> {
    let scores =
        actions.try_map(|action| ActionScore::of(fight.position, fight.dice_totals(), action))?;
    let outcomes = actions.try_map(|action| fight.outcome(action).ok())?;
    let next_positions = outcomes.map(|(_preview, position)| position);
    let chances = next_positions.map(|position| odds.chance_at(position));
    let comparison = ActionComparison { odds, fight, actions, scores, next: next_positions };
    let rule_of_thumb_agrees = scores.best.beats(scores.other);
    let both_kill_hero = scores.best.kills_hero && scores.other.kills_hero;
    let only_best_kills_foe = scores.best.kills_foe && !scores.other.kills_foe;
    let both_kill_foe = scores.best.kills_foe && scores.other.kills_foe;

    let reason = if both_kill_hero {
        FightReason::BothFatal
    } else if both_kill_foe && chances.best.ties_with(chances.other) {
        FightReason::BothKill
    } else if only_best_kills_foe {
        FightReason::Kills
    } else if scores.other.kills_hero {
        FightReason::Survives { hp_left: next_positions.best.health.hero.hp() }
    } else if rule_of_thumb_agrees {
        FightReason::RuleIsRight { other_enrages: comparison.rage_explains_gap() }
    } else if are_practically_equal(chances) {
        FightReason::SameChance
    } else if let Some(exception) = comparison.find_exception() {
        FightReason::Exception(exception)
    } else {
        FightReason::RuleFails(chances)
    };
    Some(ReasonKind::Fight(scores, reason))
}
