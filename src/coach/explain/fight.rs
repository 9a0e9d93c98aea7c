//! Explains the hero's choice in a fight where the dice lie face up.
//!
//! Reasons are tried from the simplest up. First, an action may kill the foe or the hero. Next, the
//! rule of thumb may prefer the best action. That rule is a simple way to score an action without a
//! solver. Last come the exceptions, which are the things that the rule overlooks.

use super::are_practically_equal;
use super::exception::ActionComparison;
use crate::coach::reason::{BestAndOther, FightReason, ReasonKind};
use crate::odds::FightOdds;
use crate::rules::Action;
use crate::rules::fight::Fight;
use crate::rules::rule_of_thumb::ActionScore;

/// Says why the best of the two `actions` beats the other. Returns `None` if either is illegal.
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
    let BestAndOther { best, other } = scores;
    let rule_prefers_best = best.beats(other);

    let reason = if best.kills_hero && other.kills_hero {
        FightReason::BothFatal
    } else if best.kills_foe && other.kills_foe && chances.best.ties_with(chances.other) {
        FightReason::BothKill
    } else if best.kills_foe && !other.kills_foe {
        FightReason::Kills
    } else if other.kills_hero {
        FightReason::Survives { hp_left: next_positions.best.health.hero.hp() }
    } else if rule_prefers_best {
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
