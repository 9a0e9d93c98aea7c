//! Checks the coach's reasons why the hero's `best` action in a fight beats an `other` action.
//!
//! "The rule" is a rule of thumb that scores each action by its effects on this turn alone. An
//! exception is something that the rule overlooks. Focus is what the hero spends on a technique,
//! which is the special move of the hero's class.

use super::play::{
    TurnResult, check_probabilities, game_after, hero_can_kill, hero_must_fall, mean_over_throws,
    position_of, probability_of, result_of, with_edited_fight,
};
use super::{CHANCE_TOLERANCE, SampledMistake};
use crate::coach::Gain;
use crate::coach::reason::{BestAndOther, ComingMove, Exception, FightReason};
use crate::rules::fight::{Move, Position, Supplies, technique_cost};
use crate::rules::rule_of_thumb::ActionScore;
use crate::rules::{Action, Game};

/// A total of three dice is called high above this value, and low below it.
const MIDDLING_ROLL: u16 = 11;

/// What an action does in one turn. A [`Gain`] is one action's advantage in one of these figures.
#[derive(Debug, PartialEq)]
struct TurnTotals {
    dealt: u16,
    regained: u16,
    taken: u16,
    /// The focus and the potions that are left.
    supplies: Supplies,
}

impl SampledMistake {
    pub(super) fn check_fight(&self, scores: BestAndOther<ActionScore>, claim: FightReason) {
        self.check_gains(scores);
        let hero_hp = self.results().map(|result| result.hp_left().hero);
        let foe_hp = self.results().map(|result| result.hp_left().foe);
        let rule_prefers_best = scores.best.beats(scores.other);
        match claim {
            FightReason::BothFatal => assert!(hero_hp.best == 0 && hero_hp.other == 0),
            FightReason::BothKill => {
                assert!(foe_hp.best == 0 && foe_hp.other == 0);
                let tolerance_in_percentage_points = 100.0 * CHANCE_TOLERANCE;
                assert!(self.points_lost() < tolerance_in_percentage_points);
            }
            FightReason::Kills => assert!(foe_hp.best == 0 && foe_hp.other > 0),
            FightReason::Survives { hp_left } => {
                assert!(hp_left > 0);
                assert!(hero_hp.best == hp_left && hero_hp.other == 0);
            }
            FightReason::RuleIsRight { other_enrages } => {
                assert!(rule_prefers_best);
                if other_enrages {
                    self.check_only_other_action_enrages_foe();
                }
            }
            FightReason::SameChance => assert!(!rule_prefers_best && self.points_lost() < 0.1),
            FightReason::Exception(exception) => {
                assert!(!rule_prefers_best);
                self.check_exception(exception);
            }
            FightReason::RuleFails(claimed_chances) => {
                assert!(!rule_prefers_best);
                self.check_chances(claimed_chances);
            }
        }
    }

    /// The gains must account for the whole difference between the two actions. So `best` plus the
    /// gains of `other` must equal `other` plus the gains of `best`.
    fn check_gains(&self, scores: BestAndOther<ActionScore>) {
        // Once a foe has fallen, there are no supplies left to compare.
        let foe_hp = self.results().map(|result| result.hp_left().foe);
        if foe_hp.best == 0 || foe_hp.other == 0 {
            return;
        }
        let BestAndOther { best, other } = self.reason.actions;
        let gains_of_best = Gain::of_first_over_second(scores.best, scores.other);
        let gains_of_other = Gain::of_first_over_second(scores.other, scores.best);
        assert_eq!(
            self.totals_with_gains(best, gains_of_other),
            self.totals_with_gains(other, gains_of_best)
        );
    }

    fn totals_with_gains(&self, action: Action, gains: Vec<Gain>) -> TurnTotals {
        let TurnResult { dealt, regained, taken, .. } = result_of(&self.game, action);
        let supplies = position_of(&game_after(&self.game, action)).supplies;
        let mut totals = TurnTotals { dealt, regained, taken, supplies };
        for gain in gains {
            match gain {
                // These two gains claim that the total of `action` is 0, so they replace that total.
                Gain::Deals(hp) => totals.dealt = hp,
                Gain::Regains(hp) => totals.regained = hp,
                Gain::DealsMore(hp) => totals.dealt += hp,
                Gain::TakesLess(hp) => totals.taken -= hp,
                Gain::KeepsFocus(focus) | Gain::GainsFocus(focus) | Gain::MoreFocus(focus) => {
                    totals.supplies.focus += focus;
                }
                Gain::KeepsPotion => totals.supplies.potions += 1,
            }
        }
        totals
    }

    fn check_only_other_action_enrages_foe(&self) {
        let is_foe_enraged = |game: &Game| game.fight().unwrap().foe_blow().enraged;
        let next = self.games_after_each_action();
        assert!(!is_foe_enraged(&self.game));
        assert!(!is_foe_enraged(&next.best));
        assert!(is_foe_enraged(&next.other));
    }

    #[expect(clippy::too_many_lines, reason = "it is one match, with an arm for each exception")]
    fn check_exception(&self, exception: Exception) {
        let actions = self.reason.actions;
        let next = self.games_after_each_action();
        let results = self.results();
        let hero_hp = results.map(|result| result.hp_left().hero);
        let foe_hp = results.map(|result| result.hp_left().foe);
        let position = position_of(&self.game);
        let foe = position.encounter.foe.creature;
        let is_last_fight = foe.is_dragon();
        let heros_roll = self.game.fight().unwrap().rolls.hero.total;
        let focus_for_technique = technique_cost(position.encounter.hero_stats.class);
        match exception {
            Exception::Rage(claimed_foe) => {
                assert_eq!(claimed_foe, foe);
                self.check_only_other_action_enrages_foe();
            }
            Exception::Drain(claimed_foe) => {
                assert_eq!(claimed_foe, foe);
                assert_eq!(position.foe_move(), Move::Drain);
                assert!(results.best.taken < results.other.taken);
                // A drain heals the foe. To compare that healing, add back the HP that the foe lost.
                let foe_hp_if_unhurt = results.map(|result| result.hp_left().foe + result.dealt);
                assert!(foe_hp_if_unhurt.other > foe_hp_if_unhurt.best);
            }
            Exception::KillNextTurn(kill_probability) => {
                assert!(kill_probability.best > kill_probability.other);
                check_probabilities(kill_probability, hero_can_kill, &next);
            }
            Exception::FoeIsLow { hp_left } => {
                assert!(hp_left == foe_hp.best && hp_left < foe_hp.other);
            }
            Exception::FoeHitsHard { hp_per_turn } => {
                assert!(foe_hp.best < foe_hp.other);
                assert!((mean_damage_taken(&next.best) - f64::from(hp_per_turn)).abs() <= 0.5);
            }
            Exception::FallNextTurn(fall_probability) => {
                assert!(fall_probability.best < fall_probability.other);
                check_probabilities(fall_probability, hero_must_fall, &next);
            }
            Exception::HpForSmash(coming) => {
                assert!(hero_hp.best > hero_hp.other);
                assert_eq!(coming.foe_move, Move::Smash);
                check_coming_move(coming, &next.best);
            }
            Exception::HeroIsLow { hp_left } => {
                assert!(hp_left == hero_hp.other && hp_left < hero_hp.best);
            }
            Exception::HpCarryOver => assert!(hero_hp.best > hero_hp.other && !is_last_fight),
            Exception::FocusForMove(coming) => {
                assert!(position_of(&next.best).supplies.focus >= focus_for_technique);
                assert!(position_of(&next.other).supplies.focus < focus_for_technique);
                check_coming_move(coming, &next.best);
            }
            Exception::FocusForBetterDice => {
                let focus = next.map(|game| position_of(&game).supplies.focus);
                assert!(focus.best > focus.other);
                assert!(focus.best >= focus_for_technique);
            }
            Exception::DrinkBeforeKill => {
                assert_eq!(foe_hp.other, 0);
                assert!(position.supplies.potions > 0 && !is_last_fight);
            }
            Exception::DrinkOnHighRoll { roll } => {
                assert_eq!(actions.best, Action::Heal);
                assert!(roll == heros_roll && roll > MIDDLING_ROLL);
            }
            Exception::NoFightLeft => assert!(actions.best == Action::Heal && is_last_fight),
            Exception::PotionWaitsForRoll { hp_left, roll } => {
                assert!(roll == heros_roll && roll < MIDDLING_ROLL);
                self.check_exception(Exception::PotionCanWait { hp_left });
            }
            Exception::SmashComesFirst(claimed_foe) => {
                assert_eq!(claimed_foe, foe);
                assert_eq!(position.foe_move(), Move::Smash);
                assert!(results.best.taken < results.other.taken);
                self.check_exception(Exception::PotionCanWait { hp_left: hero_hp.best });
            }
            Exception::PotionCanWait { hp_left } => {
                assert_eq!(actions.other, Action::Heal);
                assert_eq!(hp_left, hero_hp.best);
                assert!(probability_of(hero_must_fall, &next.best) < 0.05);
            }
        }
    }
}

/// Asserts that the foe makes the `coming` move on the claimed turn. Both sides are healed every
/// turn, so that the fight lasts until then.
fn check_coming_move(coming: ComingMove, one_turn_away: &Game) {
    let mut game = one_turn_away.clone();
    for _ in 1..coming.turns_away {
        let healed = with_edited_fight(&game, |fight| {
            fight.position.health = fight.position.encounter.full_health();
        });
        game = game_after(&healed, Action::Guard);
    }
    let position = position_of(&game);
    assert_eq!(coming.foe, position.encounter.foe.creature);
    assert_eq!(coming.foe_move, position.foe_move());
}

/// The mean damage that the hero takes on a turn spent attacking. The mean is over every throw of
/// the dice and every move of the foe.
fn mean_damage_taken(game: &Game) -> f64 {
    let move_count = position_of(game).encounter.foe.moves.len();
    let mut sum = 0.0;
    for move_index in 0..move_count {
        sum += mean_over_throws(game, |game_with_throw| {
            let fight = game_with_throw.fight().unwrap();
            let position = Position { move_index, ..fight.position };
            let effect = position.effect::<u16>(Action::Attack, fight.dice_totals()).unwrap();
            f64::from(effect.taken)
        });
    }
    sum / move_count as f64
}
