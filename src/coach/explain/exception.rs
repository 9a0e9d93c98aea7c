//! Finds what the rule of thumb misses, on a turn where it doesn't prefer the best action.
//!
//! The solver confirms the rage, the drain and the risk of falling, and it ranks damage, HP and
//! focus. The other exceptions are facts of the position that go with the best action's lead. They
//! aren't proved to be its cause.

use std::iter::zip;

use super::forecast::{AverageTurn, EndChances};
use crate::coach::reason::{BestAndOther, ComingMove, Exception};
use crate::odds::FightOdds;
use crate::rules::fight::{Fight, Move, Position, RAGE_BONUS, technique_cost};
use crate::rules::rule_of_thumb::ActionScore;
use crate::rules::{Action, Class, Health};

/// How many turns ahead a player can be expected to plan.
const PLANNING_TURNS: usize = 3;
/// Focus is only worth saving for a move this many turns away. With more time, it can be regained.
const MAX_TURNS_TO_SAVE_FOCUS: u32 = 2;
/// How much the best action must raise the chance to kill next turn, for that to be the reason.
const MIN_KILL_CHANCE_GAP: f64 = 0.2;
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

        let next_turn = self.next.map(EndChances::at);
        let kill_chances = next_turn.map(|chances| chances.hero_kills);
        let fall_chances = next_turn.map(|chances| chances.hero_falls);
        if kill_chances.best.probability() - kill_chances.other.probability() >= MIN_KILL_CHANCE_GAP
        {
            return Some(Exception::KillNextTurn(kill_chances));
        }
        if self.risk_decides(fall_chances.map(|chance| chance.probability())) {
            return Some(Exception::FallNextTurn(fall_chances));
        }

        if self.actions.best == Action::Heal {
            return self.reason_to_drink();
        }
        if self.actions.other == Action::Heal && fall_chances.best.probability() < MIN_NOTABLE_RISK
        {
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

    /// Whether an imagined outcome of the other action would make up half of its gap to the best.
    fn closes_half_the_gap(&self, imagined: Position) -> bool {
        let halfway = self.chance_at(self.next.best).midpoint(self.chance_at(self.next.other));
        self.chance_at(imagined) >= halfway
    }

    /// Whether only the other action enrages the foe, and suffers for it. It suffers if it would
    /// do better by dealing too little to enrage the foe, or if the HP that the rage adds to two
    /// blows make up half of its gap.
    pub fn rage_decides(&self) -> bool {
        let BestAndOther { best, other } = self.next;
        let other_deals_more = self.scores.other.dealt > self.scores.best.dealt;
        let only_other_enrages =
            other.is_enraged() && !best.is_enraged() && !self.fight.position.is_enraged();
        if !other_deals_more || !only_other_enrages {
            return false;
        }
        let mut with_calm_foe = other;
        with_calm_foe.health.foe = other.health.foe.with_hp(other.health.foe.wounded_threshold());
        let mut with_rage_refunded = other;
        with_rage_refunded.health.hero = other.health.hero.healed(2 * RAGE_BONUS);
        self.chance_at(with_calm_foe) > self.chance_at(other)
            || self.closes_half_the_gap(with_rage_refunded)
    }

    /// Whether the other action would make up half of its gap if the foe drained no more from it
    /// than from the best.
    fn drain_decides(&self) -> bool {
        let foe_hp_before = self.fight.position.health.foe.hp();
        let BestAndOther { best, other } = self.scores;
        let drained_from_best = self.next.best.health.foe.hp() + best.dealt - foe_hp_before;
        let drained_from_other = self.next.other.health.foe.hp() + other.dealt - foe_hp_before;
        if best.taken >= other.taken || drained_from_best >= drained_from_other {
            return false;
        }
        let mut with_equal_drain = self.next.other;
        with_equal_drain.health.foe =
            with_equal_drain.health.foe.hurt(drained_from_other - drained_from_best);
        self.closes_half_the_gap(with_equal_drain)
    }

    /// Whether the best action would lose half of its lead if it had the other's risk of falling
    /// next turn.
    fn risk_decides(&self, risks: BestAndOther<f64>) -> bool {
        let chances = self.next.map(|position| self.chance_at(position));
        let extra_risk = risks.other - risks.best;
        // The extra risk ends that share of the games in which the hero survives the next turn.
        let cost_of_extra_risk = chances.best * extra_risk / (1.0 - risks.best);
        extra_risk >= MIN_NOTABLE_RISK && 2.0 * cost_of_extra_risk >= chances.best - chances.other
    }

    /// The best action's advantages that raise its chance, the most valuable first.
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

    /// The best action's chance if, in this one respect, it did no better than the other.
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

    fn reason_to_drink(&self) -> Option<Exception> {
        let roll = self.fight.dice_totals().hero;
        if let Some(exception) = self.focus_for_coming_move() {
            Some(exception)
        } else if let Some(exception) = self.danger_after_other() {
            Some(exception)
        } else if roll >= MIN_HIGH_ROLL {
            Some(Exception::DrinkOnHighRoll { roll })
        } else if self.is_last_fight() {
            Some(Exception::NoFightLeft)
        } else {
            Some(Exception::HpCarryOver)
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

    /// The reason if the other action leaves the hero low, or too low for a coming smash.
    fn danger_after_other(&self) -> Option<Exception> {
        let health = self.next.other.health.hero;
        if health.hp() >= self.next.best.health.hero.hp() {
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
        let worthwhile_moves: &[Move] = match self.fight.position.encounter.loadout.class {
            Class::Knight | Class::Thief => &[Move::Smash, Move::Lunge],
            // A fireball doesn't soften a blow, so it is no better against a smash.
            Class::Mage => &[Move::Lunge],
        };
        let coming = self.first_coming_move_among(worthwhile_moves)?;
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
    position.supplies.focus >= technique_cost(position.encounter.loadout.class)
}

/// Whether a side has half of its HP or less, and would fall within [`PLANNING_TURNS`].
fn is_low(health: Health, hp_lost_per_turn: f64) -> bool {
    let is_at_half_or_less = 2 * health.hp() <= health.start_hp();
    is_at_half_or_less && f64::from(health.hp()) <= PLANNING_TURNS as f64 * hp_lost_per_turn
}
