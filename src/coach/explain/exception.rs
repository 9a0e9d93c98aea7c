//! Finds what the rule of thumb misses, on a turn where it is wrong.

use super::ahead::{AverageTurn, EndChances};
use crate::coach::reason::{ComingMove, Exception, Pair};
use crate::odds::FightOdds;
use crate::rules::fight::{Fight, Move, Position, RAGE, technique_cost};
use crate::rules::rule_of_thumb::ActionScore;
use crate::rules::{Action, Class, Health};

/// A player can plan so many turns ahead.
const HORIZON: usize = 3;
/// By how much the best action must raise the chance to kill next turn, for that to be the reason.
const LIKELIER_KILL: f64 = 0.2;
/// A smaller risk of falling next turn isn't worth a word.
const SMALL_RISK: f64 = 0.05;
/// Three dice give this or more on three throws in eight.
const HIGH_ROLL: u16 = 12;
/// Three dice give more than this on half of their throws.
const LOW_ROLL: u16 = 10;

/// Two actions on the same dice.
pub struct Turn<'a> {
    pub odds: &'a FightOdds,
    pub fight: &'a Fight,
    pub actions: Pair<Action>,
    pub buttons: Pair<ActionScore>,
    /// Where each action leads.
    pub next: Pair<Position>,
}

/// What the best action can leave more of than the other, besides a potion.
#[derive(Clone, Copy)]
enum Lead {
    Damage,
    Hp,
    Focus,
}

impl Turn<'_> {
    /// The first exception that fits, from the plainest on. The rule must not favour the best action.
    pub fn exception(&self) -> Option<Exception> {
        if self.buttons.other.kills {
            let can_drink = self.fight.position.supplies.potions > 0;
            if can_drink && self.actions.other != Action::Heal {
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
        let ends = self.next.map(EndChances::at);
        if ends.best.kill.value() - ends.other.kill.value() >= LIKELIER_KILL {
            return Some(Exception::KillNextTurn(ends.map(|ends| ends.kill)));
        }
        if self.risk_decides(ends) {
            return Some(Exception::FallNextTurn(ends.map(|ends| ends.fall)));
        }
        if self.actions.best == Action::Heal {
            return self.why_drink();
        }
        if self.actions.other == Action::Heal && ends.best.fall.value() < SMALL_RISK {
            return Some(self.why_keep_the_potion());
        }
        self.leads().into_iter().find_map(|lead| match lead {
            Lead::Damage => self.why_damage(),
            Lead::Hp => self.why_hp(),
            Lead::Focus => self.why_focus(),
        })
    }

    fn chance(&self, position: Position) -> f64 {
        self.odds.at(position).value()
    }

    /// Half way between the two actions' chances.
    fn halfway(&self) -> f64 {
        self.chance(self.next.best).midpoint(self.chance(self.next.other))
    }

    /// Only the other action enrages the foe. It would do better by stopping just short of that, or
    /// would make up half of its lag without the rage's part in two blows.
    pub fn rage_decides(&self) -> bool {
        let Pair { best, other } = self.next;
        let deals_more = self.buttons.other.dealt > self.buttons.best.dealt;
        let enrages = other.is_enraged() && !self.fight.position.is_enraged();
        if !deals_more || !enrages || best.is_enraged() {
            return false;
        }
        let mut calm = other;
        calm.health.foe = other.health.foe.with_hp(other.health.foe.wounded_under());
        let mut spared = other;
        spared.health.hero = other.health.hero.healed(2 * RAGE);
        self.chance(calm) > self.chance(other) || self.chance(spared) >= self.halfway()
    }

    /// The other action would make up half of its lag if it fed the foe no more than the best does.
    fn drain_decides(&self) -> bool {
        let before = self.fight.position.health.foe.hp();
        let Pair { best, other } = self.buttons;
        let drained_best = self.next.best.health.foe.hp() + best.dealt - before;
        let drained_other = self.next.other.health.foe.hp() + other.dealt - before;
        if best.taken >= other.taken || drained_best >= drained_other {
            return false;
        }
        let mut starved = self.next.other;
        starved.health.foe = starved.health.foe.hurt(drained_other - drained_best);
        self.chance(starved) >= self.halfway()
    }

    /// The best action would lose half of its lead by running the other's risk next turn.
    fn risk_decides(&self, ends: Pair<EndChances>) -> bool {
        let risks = ends.map(|ends| ends.fall.value());
        let chances = self.next.map(|position| self.chance(position));
        let spared = chances.best * (risks.other - risks.best) / (1.0 - risks.best);
        risks.other - risks.best >= SMALL_RISK && 2.0 * spared >= chances.best - chances.other
    }

    /// What the best action leaves more of, from what it would miss most.
    fn leads(&self) -> Vec<Lead> {
        let Pair { best, other } = self.next;
        let without = |lead| {
            let mut poorer = best;
            match lead {
                Lead::Damage => poorer.health.foe = other.health.foe,
                Lead::Hp => poorer.health.hero = other.health.hero,
                Lead::Focus => poorer.supplies.focus = other.supplies.focus,
            }
            self.chance(poorer)
        };
        let mut leads = Vec::new();
        if best.health.foe.hp() < other.health.foe.hp() {
            leads.push(Lead::Damage);
        }
        if best.health.hero.hp() > other.health.hero.hp() {
            leads.push(Lead::Hp);
        }
        if best.supplies.focus > other.supplies.focus {
            leads.push(Lead::Focus);
        }
        leads.retain(|&lead| without(lead) < self.chance(best));
        leads.sort_by(|&first, &second| without(first).total_cmp(&without(second)));
        leads
    }

    fn why_drink(&self) -> Option<Exception> {
        let roll = self.fight.dice().hero;
        if let Some(exception) = self.focus_for_move().or_else(|| self.why_stay_alive()) {
            Some(exception)
        } else if roll >= HIGH_ROLL {
            Some(Exception::DrinkOnHighRoll { roll })
        } else if self.is_last_fight() {
            Some(Exception::NoFightLeft)
        } else {
            self.why_hp()
        }
    }

    fn why_keep_the_potion(&self) -> Exception {
        let position = self.fight.position;
        if position.foe_move() == Move::Smash && self.buttons.best.taken < self.buttons.other.taken
        {
            return Exception::SmashComesFirst(position.encounter.foe.creature);
        }
        let left = self.next.best.health.hero.hp();
        match self.fight.dice().hero {
            roll @ ..=LOW_ROLL => Exception::PotionWaitsForRoll { left, roll },
            _ => Exception::PotionCanWait { left },
        }
    }

    fn why_damage(&self) -> Option<Exception> {
        let average = AverageTurn::of(self.next.best);
        let health = self.next.best.health.foe;
        if is_low(health, average.dealt) {
            Some(Exception::FoeIsLow { left: health.hp() })
        } else if average.taken > average.dealt {
            Some(Exception::FoeHitsHard { blow: average.taken.round() as u16 })
        } else {
            None
        }
    }

    fn why_hp(&self) -> Option<Exception> {
        match self.why_stay_alive() {
            None if !self.is_last_fight() => Some(Exception::HpCarryOver),
            found => found,
        }
    }

    /// Only if the other action leaves the hero low, or too low for the smash that is coming.
    fn why_stay_alive(&self) -> Option<Exception> {
        let health = self.next.other.health.hero;
        if health.hp() >= self.next.best.health.hero.hp() {
            return None;
        }
        let blow = AverageTurn::of(self.next.other).taken;
        match self.coming(&[Move::Smash]) {
            // A smash counts for two blows.
            Some(smash) if f64::from(health.hp()) <= f64::from(smash.turns + 1) * blow => {
                Some(Exception::HpForSmash(smash))
            }
            _ if is_low(health, blow) => Some(Exception::HeroIsLow { left: health.hp() }),
            _ => None,
        }
    }

    fn why_focus(&self) -> Option<Exception> {
        match self.focus_for_move() {
            None if self.can_afford_technique().best => Some(Exception::FocusForBetterDice),
            found => found,
        }
    }

    fn focus_for_move(&self) -> Option<Exception> {
        if self.can_afford_technique() != (Pair { best: true, other: false }) {
            return None;
        }
        let targets: &[Move] = match self.fight.position.encounter.loadout.class {
            Class::Knight | Class::Thief => &[Move::Smash, Move::Lunge],
            // A fireball does nothing about a blow.
            Class::Mage => &[Move::Lunge],
        };
        // With more time than that, the focus could be won back.
        let target = self.coming(targets)?;
        if target.turns <= 2 { Some(Exception::FocusForMove(target)) } else { None }
    }

    fn can_afford_technique(&self) -> Pair<bool> {
        let cost = technique_cost(self.fight.position.encounter.loadout.class);
        self.next.map(|position| position.supplies.focus >= cost)
    }

    /// The first of these `moves` that the foe will make within the horizon.
    fn coming(&self, moves: &[Move]) -> Option<ComingMove> {
        let foe = self.fight.position.encounter.foe.creature;
        for (foe_move, turns) in self.next.best.coming_moves().take(HORIZON).zip(1..) {
            if moves.contains(&foe_move) {
                return Some(ComingMove { foe, foe_move, turns });
            }
        }
        None
    }

    fn is_last_fight(&self) -> bool {
        self.fight.position.encounter.foe.creature.is_dragon()
    }
}

/// Whether a side is down to half of its HP, and would fall within the horizon at that `rate` a turn.
fn is_low(health: Health, rate: f64) -> bool {
    2 * health.hp() <= health.start() && f64::from(health.hp()) <= HORIZON as f64 * rate
}
