//! The arithmetic of a turn: what an action heals, deals and takes with given dice.

use super::Change::{Minus, Over, Plus, Times};
use super::Relic::{
    Chalice, Crest, Firewater, Horn, Lance, Mail, Pavise, Sigil, Spikes, Whetstone,
};
use super::{
    Action, BySide, Change, Class, Encounter, LANCE_FROM, Move, Omen, OperationCause, RAGE, Relic,
    Sum,
};

/// All that a turn's arithmetic can see of a position. It holds no HP and no supplies, so a solver
/// can ask once for all the positions that share a stance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TurnContext {
    pub encounter: Encounter,
    pub foe_move: Move,
    pub is_hero_wounded: bool,
    pub is_enraged: bool,
}

/// What an action does to both sides' HP with given dice, however little they have left.
#[derive(Clone, Debug)]
pub struct Effect<S> {
    pub healing: u16,
    pub dealt: S,
    /// The foe's blow. It and the fields below count only if the foe still stands.
    pub blow: S,
    /// What is left of the blow after any parry.
    pub taken: S,
    /// What the foe regains, if there is room for it.
    pub drained: u16,
}

impl TurnContext {
    /// `dice` are the totals without the edge.
    pub fn effect<S: Sum>(self, action: Action, dice: BySide<u16>) -> Effect<S> {
        let totals = self.encounter.totals(dice);
        let potency = if self.has(Chalice) { Chalice.amount() } else { 2 };
        let healing = if action == Action::Heal { potency * totals.hero } else { 0 };

        let dealt: S = self.dealt(action, totals);
        let is_swap = self.technique(action) == Some(Class::Thief);
        let blow: S = self.blow(totals, is_swap, dealt.total());
        let taken: S = self.taken(action, blow.total());
        let drained = if self.foe_move == Move::Drain { taken.total() } else { 0 };
        Effect { healing, dealt, blow, taken, drained }
    }

    /// Whether `action` is a parry, which lessens the blow and wards off a hex.
    pub fn parries(self, action: Action) -> bool {
        action == Action::Guard
            || self.technique(action) == Some(Class::Knight)
            || action == Action::Heal && self.encounter.has_omen(Omen::Sanctuary)
    }

    /// The omen that changes this turn, if any does. `action` is `None` until the hero has chosen.
    pub fn omen_at_work(self, action: Option<Action>) -> Option<Omen> {
        self.encounter.loadout.omen.filter(|omen| match omen {
            Omen::Moon => self.is_enraged && !self.encounter.foe.creature.is_dragon(),
            Omen::Storm => self.encounter.element_bonus() != BySide { hero: 0, foe: 0 },
            Omen::Sanctuary => action == Some(Action::Heal) && self.foe_move != Move::Pierce,
            Omen::Ambush | Omen::Fatigue | Omen::Drought | Omen::Heirloom | Omen::March => false,
        })
    }

    /// The class whose technique `action` is, if it is one.
    fn technique(self, action: Action) -> Option<Class> {
        (action == Action::Technique).then_some(self.encounter.loadout.class)
    }

    fn dealt<S: Sum>(self, action: Action, totals: BySide<u16>) -> S {
        let (is_attack, technique) = (action == Action::Attack, self.technique(action));
        let mut dealt = match technique {
            Some(Class::Knight | Class::Thief) => S::of(totals.foe),
            Some(Class::Mage) => S::of(totals.hero).then(OperationCause::Fireball, Times(2)),
            None => S::of(if is_attack { totals.hero } else { 0 }),
        };
        for (relic, applies) in [
            (Whetstone, is_attack),
            (Lance, is_attack && totals.hero >= LANCE_FROM),
            (Spikes, action == Action::Guard),
            (Firewater, action == Action::Heal),
            (Sigil, technique.is_some()),
        ] {
            dealt = self.relic(dealt, relic, applies, Plus);
        }
        if dealt.total() == 0 {
            return dealt;
        }
        let dealt = self.relic(dealt, Horn, self.is_hero_wounded, Plus);
        match self.foe_move {
            Move::Shell => dealt.then(OperationCause::Move(Move::Shell), Over(2)),
            Move::Lunge => dealt.then(OperationCause::Move(Move::Lunge), Times(2)),
            _ => dealt,
        }
    }

    /// The blow before any parry. A swap trades the `totals` in its base, and only there.
    pub(super) fn blow<S: Sum>(self, totals: BySide<u16>, is_swapped: bool, dealt: u16) -> S {
        let BySide { hero: r, foe: s } = totals;
        let (heros, foes) = if is_swapped { (s, r) } else { (r, s) };
        let (by, power) = (OperationCause::Move(self.foe_move), self.encounter.foe.power);
        let base = match self.foe_move {
            Move::Strike | Move::Lunge | Move::Pierce | Move::Drain | Move::Hex => S::of(foes),
            Move::Gather | Move::Shell => S::of(foes).then(by, Over(2)),
            Move::Smash => S::of(foes).then(by, Times(2)),
            Move::Thorns => S::of(foes).then(by, Over(2)).when(dealt > 1, by, Plus(dealt / 2)),
            Move::Mimic => S::of(heros),
        };
        let blow = base.when(power > 0, OperationCause::Might, Plus(power));
        let blow = blow.when(self.is_enraged, OperationCause::Rage, Plus(RAGE));
        self.relic(self.relic(blow, Mail, true, Minus), Crest, r > s, Minus)
    }

    fn taken<S: Sum>(self, action: Action, blow: u16) -> S {
        let taken = match S::of(blow) {
            whole if !self.parries(action) || self.foe_move == Move::Pierce => whole,
            whole if action == Action::Guard && self.has(Pavise) => {
                self.relic(whole, Pavise, true, Over)
            }
            whole => whole.then(OperationCause::Parry, Over(2)),
        };
        let is_nothing = taken.total() == 0;
        taken.when(is_nothing, OperationCause::Minimum, Plus(1))
    }

    fn has(self, relic: Relic) -> bool {
        self.encounter.loadout.relics.has(relic)
    }

    fn relic<S: Sum>(self, sum: S, relic: Relic, applies: bool, change: fn(u16) -> Change) -> S {
        sum.when(applies && self.has(relic), OperationCause::Relic(relic), change(relic.amount()))
    }
}
