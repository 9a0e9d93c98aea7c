//! The arithmetic of a turn: what an action heals, deals and takes with given dice.

use super::Change::{DividedBy, Minus, Plus, Times};
use super::{
    Action, BySide, Change, Class, Encounter, LANCE_MIN_TOTAL, Move, Omen, OperationCause,
    RAGE_BONUS, Relic, RunningTotal,
};

/// A potion heals the hero's total times this.
const POTION_FACTOR: u16 = 2;

/// The part of a position that a turn's arithmetic depends on. It holds no HP and no supplies, so a
/// solver can work out a turn once for all the positions that share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TurnContext {
    pub encounter: Encounter,
    pub foe_move: Move,
    pub is_hero_wounded: bool,
    pub is_enraged: bool,
}

/// The healing and the damage of a turn, before they are limited by the HP that each side has.
#[derive(Clone, Debug)]
pub struct Effect<S> {
    pub healing: u16,
    pub dealt: S,
    /// The foe's blow. This field and those below count only if the foe survives.
    pub blow: S,
    /// What is left of the blow after any parry.
    pub taken: S,
    /// The HP that the foe regains.
    pub drained: u16,
}

impl TurnContext {
    /// `dice` are the totals without the element bonus.
    pub fn effect<S: RunningTotal>(self, action: Action, dice: BySide<u16>) -> Effect<S> {
        let totals = self.encounter.totals_with_bonus(dice);
        let healing = if action == Action::Heal { self.potion_factor() * totals.hero } else { 0 };
        let dealt: S = self.damage_dealt(action, totals);
        let blow: S = self.blow(Some(action), totals, dealt.total());
        let taken: S = self.damage_taken(action, blow.total());
        let drained = if self.foe_move == Move::Drain { taken.total() } else { 0 };
        Effect { healing, dealt, blow, taken, drained }
    }

    /// Returns the blow as it stands before the hero acts.
    pub(super) fn announced_blow<S: RunningTotal>(self, dice: BySide<u16>) -> S {
        self.blow(None, self.encounter.totals_with_bonus(dice), 0)
    }

    /// Whether `action` is a parry, which lessens the blow and blocks a hex.
    pub fn parries(self, action: Action) -> bool {
        match action {
            Action::Guard => true,
            Action::Technique => self.hero_class() == Class::Knight,
            Action::Heal => self.encounter.has_omen(Omen::Sanctuary),
            _ => false,
        }
    }

    /// The omen that changes this turn, if any does. `action` is `None` until the hero has chosen.
    pub fn omen_that_applies(self, action: Option<Action>) -> Option<Omen> {
        let omen = self.encounter.hero_stats.omen?;
        let changes_this_turn = match omen {
            Omen::Moon => self.is_enraged && !self.encounter.foe.creature.is_dragon(),
            Omen::Storm => self.encounter.element_bonus() != BySide { hero: 0, foe: 0 },
            Omen::Sanctuary => action == Some(Action::Heal) && self.foe_move != Move::Pierce,
            Omen::Ambush | Omen::Fatigue | Omen::Drought | Omen::Heirloom | Omen::March => false,
        };
        if changes_this_turn { Some(omen) } else { None }
    }

    fn potion_factor(self) -> u16 {
        if self.has_relic(Relic::Chalice) { Relic::Chalice.amount() } else { POTION_FACTOR }
    }

    fn damage_dealt<S: RunningTotal>(self, action: Action, totals: BySide<u16>) -> S {
        let mut damage: S = self.base_damage(action, totals);
        self.add_relics_of_action(&mut damage, action, totals.hero);
        if damage.total() == 0 {
            return damage;
        }
        if self.is_hero_wounded {
            self.apply_relic_if_carried(&mut damage, Relic::Horn, Plus);
        }
        match self.foe_move {
            Move::Shell => damage.apply(OperationCause::Move(Move::Shell), DividedBy(2)),
            Move::Lunge => damage.apply(OperationCause::Move(Move::Lunge), Times(2)),
            _ => {}
        }
        damage
    }

    fn base_damage<S: RunningTotal>(self, action: Action, totals: BySide<u16>) -> S {
        match (action, self.hero_class()) {
            (Action::Attack, _) => S::starting_at(totals.hero),
            (Action::Technique, Class::Knight | Class::Thief) => S::starting_at(totals.foe),
            (Action::Technique, Class::Mage) => {
                let mut damage = S::starting_at(totals.hero);
                damage.apply(OperationCause::Fireball, Times(2));
                damage
            }
            _ => S::starting_at(0),
        }
    }

    fn add_relics_of_action(self, damage: &mut impl RunningTotal, action: Action, hero_total: u16) {
        match action {
            Action::Attack => {
                self.apply_relic_if_carried(damage, Relic::Whetstone, Plus);
                if hero_total >= LANCE_MIN_TOTAL {
                    self.apply_relic_if_carried(damage, Relic::Lance, Plus);
                }
            }
            Action::Guard => self.apply_relic_if_carried(damage, Relic::Spikes, Plus),
            Action::Heal => self.apply_relic_if_carried(damage, Relic::Firewater, Plus),
            Action::Technique => self.apply_relic_if_carried(damage, Relic::Sigil, Plus),
            _ => {}
        }
    }

    /// Returns the blow before any parry. `action` is `None` until the hero has chosen.
    fn blow<S: RunningTotal>(
        self,
        action: Option<Action>,
        totals: BySide<u16>,
        damage_dealt: u16,
    ) -> S {
        // The thief's technique swaps the totals for the foe's move, but not for the crest below.
        let is_swap = action == Some(Action::Technique) && self.hero_class() == Class::Thief;
        let totals_for_move =
            if is_swap { BySide { hero: totals.foe, foe: totals.hero } } else { totals };
        let mut blow: S = self.damage_of_foe_move(totals_for_move, damage_dealt);

        let power = self.encounter.foe.power;
        if power > 0 {
            blow.apply(OperationCause::Power, Plus(power));
        }
        if self.is_enraged {
            blow.apply(OperationCause::Rage, Plus(RAGE_BONUS));
        }
        self.apply_relic_if_carried(&mut blow, Relic::Mail, Minus);
        if totals.hero > totals.foe {
            self.apply_relic_if_carried(&mut blow, Relic::Crest, Minus);
        }
        blow
    }

    fn damage_of_foe_move<S: RunningTotal>(self, totals: BySide<u16>, damage_dealt: u16) -> S {
        let base = if self.foe_move == Move::Mimic { totals.hero } else { totals.foe };
        let mut damage = S::starting_at(base);
        let cause = OperationCause::Move(self.foe_move);
        match self.foe_move {
            Move::Strike | Move::Lunge | Move::Pierce | Move::Drain | Move::Hex | Move::Mimic => {}
            Move::Gather | Move::Shell => damage.apply(cause, DividedBy(2)),
            Move::Smash => damage.apply(cause, Times(2)),
            Move::Thorns => {
                damage.apply(cause, DividedBy(2));
                let reflected_damage = damage_dealt / 2;
                if reflected_damage > 0 {
                    damage.apply(cause, Plus(reflected_damage));
                }
            }
        }
        damage
    }

    fn damage_taken<S: RunningTotal>(self, action: Action, blow: u16) -> S {
        let mut damage = S::starting_at(blow);
        if self.parries(action) && self.foe_move != Move::Pierce {
            if action == Action::Guard && self.has_relic(Relic::Pavise) {
                damage
                    .apply(OperationCause::Relic(Relic::Pavise), DividedBy(Relic::Pavise.amount()));
            } else {
                damage.apply(OperationCause::Parry, DividedBy(2));
            }
        }
        if damage.total() == 0 {
            damage.apply(OperationCause::Minimum, Plus(1));
        }
        damage
    }

    /// `change_by` turns the relic's amount into a change, as `Plus` and `Minus` do.
    fn apply_relic_if_carried(
        self,
        damage: &mut impl RunningTotal,
        relic: Relic,
        change_by: impl Fn(u16) -> Change,
    ) {
        if self.has_relic(relic) {
            damage.apply(OperationCause::Relic(relic), change_by(relic.amount()));
        }
    }

    fn has_relic(self, relic: Relic) -> bool {
        self.encounter.hero_stats.relics.has(relic)
    }

    fn hero_class(self) -> Class {
        self.encounter.hero_stats.class
    }
}
