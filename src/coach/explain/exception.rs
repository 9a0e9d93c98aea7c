//! Finds what the rule of thumb misses, on a turn where the rule doesn't prefer the best action.
//!
//! The rule of thumb is the guide's simple way to choose, from the figures on the buttons. "The
//! gap" is how much more chance the best action leaves than the other action.
//!
//! The solver confirms three exceptions: the rage, the drain and the risk of falling. Any other
//! exception is a true fact about the position, but isn't proved to be the cause of the gap.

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
/// A kill next turn is only the reason if the best action raises its probability by this much.
const MIN_KILL_PROBABILITY_GAP: f64 = 0.2;
/// A smaller risk of falling next turn isn't worth mentioning.
const MIN_NOTABLE_RISK: f64 = 0.05;
/// Three dice give this or more on three throws in eight.
const MIN_HIGH_ROLL: u16 = 12;
/// Three dice give this or less on half of their throws.
const MAX_LOW_ROLL: u16 = 10;

/// The best action and another, on the same turn of a fight.
pub struct ActionComparison<'a> {
    pub odds: &'a FightOdds,
    pub fight: &'a Fight,
    pub actions: BestAndOther<Action>,
    pub scores: BestAndOther<ActionScore>,
    /// The position that each action leads to.
    pub next: BestAndOther<Position>,
}

/// A way in which the best action can come out ahead of the other, apart from keeping a potion.
#[derive(Clone, Copy)]
enum Advantage {
    Damage,
    Hp,
    Focus,
}

impl ActionComparison<'_> {
    /// The first exception that fits. Those that are easiest to understand are tried first.
    pub fn find_exception(&self) -> Option<Exception> {
        if self.scores.other.kills_foe {
            let has_potion = self.fight.position.supplies.potions > 0;
            if has_potion && self.actions.other != Action::Heal {
                return Some(Exception::DrinkBeforeKill);
            }
            return None;
        }
        let foe = self.fight.position.encounter.foe.creature;
        if self.rage_decides() {
            return Some(Exception::Rage(foe));
        }
        if self.drain_decides() {
            return Some(Exception::Drain(foe));
        }

        let forecasts = self.next.map(KillForecast::at);
        let hero_kills = forecasts.map(|forecast| forecast.hero_kills);
        let hero_falls = forecasts.map(|forecast| forecast.hero_falls);
        if hero_kills.best.probability() - hero_kills.other.probability()
            >= MIN_KILL_PROBABILITY_GAP
        {
            return Some(Exception::KillNextTurn(hero_kills));
        }
        let risks = hero_falls.map(|risk| risk.probability());
        if self.risk_decides(risks) {
            return Some(Exception::FallNextTurn(hero_falls));
        }

        if self.actions.best == Action::Heal {
            return Some(self.reason_to_drink());
        }
        if self.actions.other == Action::Heal && risks.best < MIN_NOTABLE_RISK {
            return Some(self.reason_to_keep_potion());
        }
        self.advantages().into_iter().find_map(|advantage| match advantage {
            Advantage::Damage => self.reason_for_damage(),
            Advantage::Hp => self.reason_for_hp(),
            Advantage::Focus => self.reason_for_focus(),
        })
    }

    fn chance_at(&self, position: Position) -> f64 {
        self.odds.chance_at(position).probability()
    }

    /// Whether the gap would shrink by half or more, if the other action led to `imagined`.
    fn closes_half_the_gap(&self, imagined: Position) -> bool {
        let halfway = self.chance_at(self.next.best).midpoint(self.chance_at(self.next.other));
        self.chance_at(imagined) >= halfway
    }

    /// Whether only the other action enrages the foe, and that rage really costs the hero.
    pub fn rage_decides(&self) -> bool {
        let BestAndOther { best, other } = self.next;
        let other_deals_more = self.scores.other.dealt > self.scores.best.dealt;
        let only_other_enrages =
            other.is_enraged() && !best.is_enraged() && !self.fight.position.is_enraged();
        if !other_deals_more || !only_other_enrages {
            return false;
        }
        let least_hp_of_calm_foe = other.health.foe.wounded_threshold();
        let mut with_calm_foe = other;
        with_calm_foe.health.foe = other.health.foe.with_hp(least_hp_of_calm_foe);
        let dealing_less_is_better = self.chance_at(with_calm_foe) > self.chance_at(other);

        let rage_of_two_blows = 2 * RAGE_BONUS;
        let mut with_rage_refunded = other;
        with_rage_refunded.health.hero = other.health.hero.healed(rage_of_two_blows);
        dealing_less_is_better || self.closes_half_the_gap(with_rage_refunded)
    }

    /// Whether the foe drains more HP after the other action, and those HP make half of the gap.
    fn drain_decides(&self) -> bool {
        let foe_hp_before = self.fight.position.health.foe.hp();
        let BestAndOther { best, other } = self.scores;
        let drained_after_best = self.next.best.health.foe.hp() + best.dealt - foe_hp_before;
        let drained_after_other = self.next.other.health.foe.hp() + other.dealt - foe_hp_before;
        if best.taken >= other.taken || drained_after_best >= drained_after_other {
            return false;
        }
        let mut with_equal_drain = self.next.other;
        with_equal_drain.health.foe =
            with_equal_drain.health.foe.hurt(drained_after_other - drained_after_best);
        self.closes_half_the_gap(with_equal_drain)
    }

    /// Whether the other action's extra risk of falling next turn makes half of the gap.
    fn risk_decides(&self, risks: BestAndOther<f64>) -> bool {
        let chances = self.next.map(|position| self.chance_at(position));
        let extra_risk = risks.other - risks.best;
        // The best action's chance comes only from the games in which the hero survives next turn.
        let survival_probability = 1.0 - risks.best;
        let cost_of_extra_risk = chances.best * extra_risk / survival_probability;
        let gap = chances.best - chances.other;
        extra_risk >= MIN_NOTABLE_RISK && 2.0 * cost_of_extra_risk >= gap
    }

    /// The ways in which the best action is ahead and gains chance, the most valuable first.
    fn advantages(&self) -> Vec<Advantage> {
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
        advantages.sort_by(|&first, &second| {
            self.chance_without(first).total_cmp(&self.chance_without(second))
        });
        advantages
    }

    /// The chance that the best action would leave if it lost this one `advantage`.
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
        } else if let Some(exception) = self.danger_after_other() {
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

    fn reason_for_damage(&self) -> Option<Exception> {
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

    fn reason_for_hp(&self) -> Option<Exception> {
        if let Some(exception) = self.danger_after_other() {
            Some(exception)
        } else if !self.is_last_fight() {
            Some(Exception::HpCarryOver)
        } else {
            None
        }
    }

    /// The reason if the other action leaves the hero few HP, or too few for a coming smash.
    fn danger_after_other(&self) -> Option<Exception> {
        let health = self.next.other.health.hero;
        let other_leaves_fewer_hp = health.hp() < self.next.best.health.hero.hp();
        if !other_leaves_fewer_hp {
            return None;
        }
        let average_blow = AverageTurn::of(self.next.other).taken;
        if let Some(smash) = self.first_coming_move_among(&[Move::Smash]) {
            // Each turn until the smash has one blow, and the smash counts as two.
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

    fn reason_for_focus(&self) -> Option<Exception> {
        if let Some(exception) = self.focus_for_coming_move() {
            Some(exception)
        } else if can_afford_technique(self.next.best) {
            Some(Exception::FocusForBetterDice)
        } else {
            None
        }
    }

    /// The reason if only the best action leaves enough focus for the technique, and a move that
    /// calls for the technique comes soon.
    fn focus_for_coming_move(&self) -> Option<Exception> {
        if !can_afford_technique(self.next.best) || can_afford_technique(self.next.other) {
            return None;
        }
        let moves_worth_a_technique: &[Move] = match self.fight.position.encounter.hero_stats.class
        {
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
        for (turns_away, foe_move) in zip(1.., self.next.best.coming_moves().take(PLANNING_TURNS)) {
            if moves.contains(&foe_move) {
                return Some(ComingMove { foe, foe_move, turns_away });
            }
        }
        None
    }

    fn is_last_fight(&self) -> bool {
        self.fight.position.encounter.foe.creature.is_dragon()
    }
}

fn can_afford_technique(position: Position) -> bool {
    position.supplies.focus >= technique_cost(position.encounter.hero_stats.class)
}

/// Whether a side has half of its HP or less, and would fall within [`PLANNING_TURNS`].
fn is_low(health: Health, hp_lost_per_turn: f64) -> bool {
    let is_at_half_or_less = 2 * health.hp() <= health.start_hp();
    is_at_half_or_less && f64::from(health.hp()) <= PLANNING_TURNS as f64 * hp_lost_per_turn
}
