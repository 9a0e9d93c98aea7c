//! Explains why the best action beats another, when the HP figures on the buttons don't show why.
//! Such an explanation is an *exception* to the rule of thumb, which goes by those figures.
//!
//! The *gap* is the chance after the best action, minus the chance after the other action. The
//! methods named `…_explains_gap` ask the solver whether a fact really causes the gap. The remaining
//! exceptions state a true fact, without that check.
//!
//! In a fight, the hero saves up *focus* to spend on a *technique*, the special move of the class.
//! The foe's attack is a *blow*. A *smash* is a blow that is twice as hard.

use std::iter::zip;

use super::forecast::{AverageTurn, KillForecast};
use crate::coach::reason::{BestAndOther, ComingMove, Exception};
use crate::odds::FightOdds;
use crate::rules::fight::{Fight, Move, Position, RAGE_BONUS, technique_cost};
use crate::rules::rule_of_thumb::ActionScore;
use crate::rules::{Action, Class, Health};

/// How many turns ahead a player can be expected to plan.
const PLANNING_TURNS: usize = 3;
/// Focus is only worth saving for a move that comes within this many turns. For a later move, the
/// hero has time to regain the focus.
const MAX_TURNS_TO_SAVE_FOCUS: u32 = 2;
/// A kill next turn is worth mentioning if the best action makes the kill this much more probable.
const MIN_KILL_PROBABILITY_GAIN: f64 = 0.2;
/// A smaller risk of falling next turn isn't worth mentioning.
const MIN_NOTABLE_RISK: f64 = 0.05;
/// A potion heals more when the hero's three dice are high. Three rolls in eight count as high.
const MIN_HIGH_ROLL: u16 = 12;
/// Half of the rolls count as low.
const MAX_LOW_ROLL: u16 = 10;

/// The best action and another, on the same turn of a fight.
pub struct ActionComparison<'a> {
    pub odds: &'a FightOdds,
    pub fight: &'a Fight,
    pub actions: BestAndOther<Action>,
    /// The figures on each action's button, such as the HP dealt and taken.
    pub scores: BestAndOther<ActionScore>,
    /// The position that each action leads to.
    pub next: BestAndOther<Position>,
}

/// Something that the best action has more of than the other: damage dealt, HP left or focus left.
#[derive(Clone, Copy)]
enum Advantage {
    Damage,
    Hp,
    Focus,
}

impl ActionComparison<'_> {
    /// The first exception that applies. The easiest to understand are tried first.
    pub fn find_exception(&self) -> Option<Exception> {
        // The only reason to put off a kill is to drink a potion before the next fight.
        if self.scores.other.kills_foe {
            let has_potion = self.fight.position.supplies.potions > 0;
            if has_potion && self.actions.other != Action::Heal {
                return Some(Exception::DrinkBeforeKill);
            }
            return None;
        }
        let foe = self.fight.position.encounter.foe.creature;
        if self.rage_explains_gap() {
            return Some(Exception::Rage(foe));
        }
        if self.drain_explains_gap() {
            return Some(Exception::Drain(foe));
        }

        let forecasts = self.next.map(KillForecast::at);
        let kill_next_turn = forecasts.map(|forecast| forecast.hero_can_force_kill);
        let kill_probability_gain =
            kill_next_turn.best.probability() - kill_next_turn.other.probability();
        if kill_probability_gain >= MIN_KILL_PROBABILITY_GAIN {
            return Some(Exception::KillNextTurn(kill_next_turn));
        }
        let fall_next_turn = forecasts.map(|forecast| forecast.hero_falls);
        let risks = fall_next_turn.map(|risk| risk.probability());
        if self.risk_explains_gap(risks) {
            return Some(Exception::FallNextTurn(fall_next_turn));
        }

        if self.actions.best == Action::Heal {
            return Some(self.reason_to_drink());
        }
        if self.actions.other == Action::Heal && risks.best < MIN_NOTABLE_RISK {
            return Some(self.reason_to_keep_potion());
        }
        for advantage in self.advantages_most_valuable_first() {
            let exception = match advantage {
                Advantage::Damage => self.reason_to_deal_damage(),
                Advantage::Hp => self.reason_to_save_hp(),
                Advantage::Focus => self.reason_to_save_focus(),
            };
            if exception.is_some() {
                return exception;
            }
        }
        None
    }

    fn chance_at(&self, position: Position) -> f64 {
        self.odds.chance_at(position).probability()
    }

    /// Imagines that the other action leads to `imagined`. Would the gap shrink by half or more?
    fn closes_half_the_gap(&self, imagined: Position) -> bool {
        let halfway = self.chance_at(self.next.best).midpoint(self.chance_at(self.next.other));
        self.chance_at(imagined) >= halfway
    }

    /// Some foes become enraged once wounded, and then hit harder. Returns whether only the other
    /// action enrages the foe, and the rage really lowers the hero's chance.
    pub fn rage_explains_gap(&self) -> bool {
        let BestAndOther { best, other } = self.next;
        let other_deals_more = self.scores.other.dealt > self.scores.best.dealt;
        let only_other_enrages =
            other.is_enraged() && !best.is_enraged() && !self.fight.position.is_enraged();
        if !other_deals_more || !only_other_enrages {
            return false;
        }
        let lowest_foe_hp_without_rage = other.health.foe.wounded_threshold();
        let mut with_calm_foe = other;
        with_calm_foe.health.foe = other.health.foe.with_hp(lowest_foe_hp_without_rage);
        let dealing_less_damage_is_better = self.chance_at(with_calm_foe) > self.chance_at(other);

        // The cost of the rage is estimated as its extra damage over two blows.
        let rage_damage = 2 * RAGE_BONUS;
        let mut with_rage_damage_healed = other;
        with_rage_damage_healed.health.hero = other.health.hero.healed(rage_damage);
        dealing_less_damage_is_better || self.closes_half_the_gap(with_rage_damage_healed)
    }

    /// A drain heals the foe as it hurts the hero. Returns whether the foe drains more HP after the
    /// other action, and the extra HP explain at least half of the gap.
    fn drain_explains_gap(&self) -> bool {
        let drained_after_best = self.hp_drained(self.scores.best, self.next.best);
        let drained_after_other = self.hp_drained(self.scores.other, self.next.other);
        let other_takes_more = self.scores.other.taken > self.scores.best.taken;
        if !other_takes_more || drained_after_other <= drained_after_best {
            return false;
        }
        let extra_hp_drained = drained_after_other - drained_after_best;
        let mut without_extra_drain = self.next.other;
        without_extra_drain.health.foe = without_extra_drain.health.foe.hurt(extra_hp_drained);
        self.closes_half_the_gap(without_extra_drain)
    }

    /// The HP that the foe regains during the turn that leads to `next`.
    fn hp_drained(&self, score: ActionScore, next: Position) -> u16 {
        let foe_hp_before = self.fight.position.health.foe.hp();
        let foe_hp_after = next.health.foe.hp();
        foe_hp_after + score.dealt - foe_hp_before
    }

    /// `risks` are the probabilities that the hero falls next turn. Returns whether the other
    /// action is riskier, and the extra risk explains at least half of the gap.
    fn risk_explains_gap(&self, risks: BestAndOther<f64>) -> bool {
        let chances = self.next.map(|position| self.chance_at(position));
        let extra_risk = risks.other - risks.best;
        // The cost is the extra risk, times the chance of winning for a hero who survives next turn.
        // That chance is `chances.best / survival_probability`.
        let survival_probability = 1.0 - risks.best;
        let cost_of_extra_risk = chances.best * extra_risk / survival_probability;
        let gap = chances.best - chances.other;
        let explains_half_the_gap = 2.0 * cost_of_extra_risk >= gap;
        extra_risk >= MIN_NOTABLE_RISK && explains_half_the_gap
    }

    /// Leaves out any advantage that doesn't raise the best action's chance.
    fn advantages_most_valuable_first(&self) -> Vec<Advantage> {
        let BestAndOther { best, other } = self.next;
        let mut advantages = Vec::new();
        if best.health.foe.hp() < other.health.foe.hp() {
            advantages.push(Advantage::Damage);
        }
        if best.health.hero.hp() > other.health.hero.hp() {
            advantages.push(Advantage::Hp);
        }
        if best.supplies.focus > other.supplies.focus {
            advantages.push(Advantage::Focus);
        }
        advantages.retain(|&advantage| self.chance_without(advantage) < self.chance_at(best));
        // The lower the chance is without an advantage, the more that advantage is worth.
        advantages.sort_by(|&first, &second| {
            self.chance_without(first).total_cmp(&self.chance_without(second))
        });
        advantages
    }

    /// The chance after the best action, if `advantage` were taken away.
    fn chance_without(&self, advantage: Advantage) -> f64 {
        let other = self.next.other;
        let mut imagined = self.next.best;
        match advantage {
            Advantage::Damage => imagined.health.foe = other.health.foe,
            Advantage::Hp => imagined.health.hero = other.health.hero,
            Advantage::Focus => imagined.supplies.focus = other.supplies.focus,
        }
        self.chance_at(imagined)
    }

    fn reason_to_drink(&self) -> Exception {
        let roll = self.fight.dice_totals().hero;
        if let Some(exception) = self.focus_for_coming_move() {
            exception
        } else if let Some(exception) = self.danger_after_other_action() {
            exception
        } else if roll >= MIN_HIGH_ROLL {
            Exception::DrinkOnHighRoll { roll }
        } else if self.is_last_fight() {
            Exception::NoFightLeft
        } else {
            Exception::HpCarryOver
        }
    }

    fn reason_to_keep_potion(&self) -> Exception {
        let position = self.fight.position;
        let best_takes_less = self.scores.best.taken < self.scores.other.taken;
        if position.foe_move() == Move::Smash && best_takes_less {
            return Exception::SmashComesFirst(position.encounter.foe.creature);
        }
        let hp_left = self.next.best.health.hero.hp();
        let roll = self.fight.dice_totals().hero;
        if roll <= MAX_LOW_ROLL {
            Exception::PotionWaitsForRoll { hp_left, roll }
        } else {
            Exception::PotionCanWait { hp_left }
        }
    }

    fn reason_to_deal_damage(&self) -> Option<Exception> {
        let average = AverageTurn::of(self.next.best);
        let foe_health = self.next.best.health.foe;
        if is_low(foe_health, average.dealt) {
            Some(Exception::FoeIsLow { hp_left: foe_health.hp() })
        } else if average.taken > average.dealt {
            Some(Exception::FoeHitsHard { hp_per_turn: average.taken.round() as u16 })
        } else {
            None
        }
    }

    fn reason_to_save_hp(&self) -> Option<Exception> {
        if let Some(exception) = self.danger_after_other_action() {
            Some(exception)
        } else if !self.is_last_fight() {
            Some(Exception::HpCarryOver)
        } else {
            None
        }
    }

    /// Returns an exception if the other action leaves the hero low on HP, or unlikely to survive a
    /// coming smash.
    fn danger_after_other_action(&self) -> Option<Exception> {
        let health = self.next.other.health.hero;
        let other_leaves_fewer_hp = health.hp() < self.next.best.health.hero.hp();
        if !other_leaves_fewer_hp {
            return None;
        }
        let average_blow = AverageTurn::of(self.next.other).taken;
        if let Some(smash) = self.first_coming_move_among(&[Move::Smash]) {
            // The foe deals one blow a turn until the smash, which counts as two blows.
            let blow_count = f64::from(smash.turns_away + 1);
            if f64::from(health.hp()) <= blow_count * average_blow {
                return Some(Exception::HpForSmash(smash));
            }
        }
        if is_low(health, average_blow) {
            return Some(Exception::HeroIsLow { hp_left: health.hp() });
        }
        None
    }

    fn reason_to_save_focus(&self) -> Option<Exception> {
        if let Some(exception) = self.focus_for_coming_move() {
            Some(exception)
        } else if can_afford_technique(self.next.best) {
            Some(Exception::FocusForBetterDice)
        } else {
            None
        }
    }

    /// Returns an exception if the hero will soon want the technique against one of the foe's
    /// moves, and only the best action leaves enough focus.
    fn focus_for_coming_move(&self) -> Option<Exception> {
        if !can_afford_technique(self.next.best) || can_afford_technique(self.next.other) {
            return None;
        }
        let class = self.fight.position.encounter.hero_stats.class;
        let moves_worth_a_technique: &[Move] = match class {
            Class::Knight | Class::Thief => &[Move::Smash, Move::Lunge],
            // The mage's technique doesn't reduce the damage taken, so it is no help against a smash.
            Class::Mage => &[Move::Lunge],
        };
        let coming = self.first_coming_move_among(moves_worth_a_technique)?;
        if coming.turns_away <= MAX_TURNS_TO_SAVE_FOCUS {
            return Some(Exception::FocusForMove(coming));
        }
        None
    }

    /// The first of these `moves` that the foe will make within [`PLANNING_TURNS`].
    fn first_coming_move_among(&self, moves: &[Move]) -> Option<ComingMove> {
        let foe = self.fight.position.encounter.foe.creature;
        let coming_moves = self.next.best.coming_moves().take(PLANNING_TURNS);
        for (turns_away, foe_move) in zip(1.., coming_moves) {
            if moves.contains(&foe_move) {
                return Some(ComingMove { foe, foe_move, turns_away });
            }
        }
        None
    }

    /// The dragon is always the last foe.
    fn is_last_fight(&self) -> bool {
        self.fight.position.encounter.foe.creature.is_dragon()
    }
}

fn can_afford_technique(position: Position) -> bool {
    position.supplies.focus >= technique_cost(position.encounter.hero_stats.class)
}

/// Whether a fighter has half of its HP or less, and would fall within [`PLANNING_TURNS`].
fn is_low(health: Health, hp_lost_per_turn: f64) -> bool {
    let is_at_half_or_less = 2 * health.hp() <= health.start_hp();
    let would_fall_soon = f64::from(health.hp()) <= PLANNING_TURNS as f64 * hp_lost_per_turn;
    is_at_half_or_less && would_fall_soon
}
