//! A fight between two turns, and the arithmetic of the next: every rule of a turn is here.

use super::Change::{Minus, Over, Plus, Times};
use super::Relic::{
    Chalice, Crest, Firewater, Horn, Lance, Mail, Pavise, Rosary, Sigil, Spikes, Whetstone,
};
use super::{
    Action, BySide, Change, Class, Creature, Encounter, Factor, Health, Illegal, LANCE_FROM, Move,
    Preview, RAGE, Relic, Sum, Supplies,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub encounter: Encounter,
    pub health: BySide<Health>,
    pub supplies: Supplies,
    /// The place of this turn's move among the foe's.
    pub cycle: usize,
}

/// What an action does with given dice. HP counts only through who is wounded.
#[derive(Clone, Debug)]
pub struct Effect<S> {
    pub healing: u16,
    pub dealt: S,
    /// Once the hero has acted.
    pub supplies: Supplies,
    /// This and what follows happen only if the foe still stands.
    pub blow: S,
    /// From the blow, through any parry.
    pub taken: S,
    /// What the foe regains, if there is room for it.
    pub drained: u16,
    /// The focus that the hero loses.
    pub hexed: u8,
}

impl Position {
    pub fn start(encounter: Encounter) -> Self {
        Self { encounter, health: encounter.full_health(), supplies: Supplies::FULL, cycle: 0 }
    }

    /// The foe's moves, from this turn's on, once round.
    pub fn coming(self) -> impl Iterator<Item = Move> {
        let (made, to_make) = self.encounter.foe.moves.split_at(self.cycle);
        to_make.iter().chain(made).copied()
    }

    pub fn foe_move(self) -> Move {
        self.encounter.foe.moves[self.cycle]
    }

    pub fn next_cycle(self) -> usize {
        (self.cycle + 1) % self.encounter.foe.moves.len()
    }

    /// 0 when it comes this turn.
    pub fn turns_to_smash(self) -> Option<u32> {
        self.coming().position(|it| it == Move::Smash).map(|turns| turns as u32)
    }

    pub fn can_rage(self) -> bool {
        self.encounter.foe.creature == Creature::Dragon
    }

    pub fn is_enraged(self) -> bool {
        self.can_rage() && self.health.foe.is_wounded()
    }

    /// R and S: the totals of the `dice`, with the edge.
    pub fn totals(self, dice: BySide<u16>) -> BySide<u16> {
        let edge = self.encounter.edge();
        BySide::from_fn(|side| dice[side] + edge[side])
    }

    /// `dice` are the totals without the edge.
    pub fn effect<S: Sum>(self, action: Action, dice: BySide<u16>) -> Result<Effect<S>, Illegal> {
        let (class, totals) = (self.encounter.kit.class, self.totals(dice));
        let mut supplies = self.supplies.after(action, class)?;
        if action == Action::Attack && self.has(Rosary) {
            supplies = supplies.with_more_focus();
        }
        let technique = (action == Action::Technique).then_some(class);
        let potency = if self.has(Chalice) { Chalice.amount() } else { 2 };
        let healing = if action == Action::Heal { potency * totals.hero } else { 0 };

        let dealt: S = self.dealt(action, technique, totals);
        let blow: S = self.blow(totals, technique == Some(Class::Thief), dealt.total());
        let parries = action == Action::Guard || technique == Some(Class::Knight);
        let taken = match S::of(blow.total()) {
            whole if !parries || self.foe_move() == Move::Pierce => whole,
            whole if action == Action::Guard && self.has(Pavise) => {
                self.relic(whole, Pavise, true, Over)
            }
            whole => whole.then(Factor::Parry, Over(2)),
        };
        let is_nothing = taken.total() == 0;
        let taken = taken.when(is_nothing, Factor::Minimum, Plus(1));

        let drained = if self.foe_move() == Move::Drain { taken.total() } else { 0 };
        let hexed = u8::from(self.foe_move() == Move::Hex && !parries).min(supplies.focus);
        Ok(Effect { healing, dealt, supplies, blow, taken, drained, hexed })
    }

    /// What `action` does with these `dice`, and the position that it leads to.
    pub fn outcome(self, action: Action, dice: BySide<u16>) -> Result<(Preview, Self), Illegal> {
        let Effect::<u16> { healing, dealt, mut supplies, taken, drained, hexed, .. } =
            self.effect(action, dice)?;
        let mut preview = Preview::exchange(self.health, healing, dealt, taken);
        if !preview.kills {
            preview.after.foe = preview.after.foe.healed(drained);
            supplies.focus -= hexed;
        }
        Ok((preview, Self { health: preview.after, supplies, cycle: self.next_cycle(), ..self }))
    }

    fn dealt<S: Sum>(self, action: Action, technique: Option<Class>, totals: BySide<u16>) -> S {
        let is_attack = action == Action::Attack;
        let mut dealt = match technique {
            Some(Class::Knight | Class::Thief) => S::of(totals.foe),
            Some(Class::Mage) => S::of(totals.hero).then(Factor::Fireball, Times(2)),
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
        let dealt = self.relic(dealt, Horn, self.health.hero.is_wounded(), Plus);
        match self.foe_move() {
            Move::Shell => dealt.then(Factor::Move(Move::Shell), Over(2)),
            Move::Lunge => dealt.then(Factor::Move(Move::Lunge), Times(2)),
            _ => dealt,
        }
    }

    /// The blow before any parry. A swap trades the `totals` in its base, and only there.
    pub(super) fn blow<S: Sum>(self, totals: BySide<u16>, is_swapped: bool, dealt: u16) -> S {
        let BySide { hero: r, foe: s } = totals;
        let (heros, foes) = if is_swapped { (s, r) } else { (r, s) };
        let (by, might) = (Factor::Move(self.foe_move()), self.encounter.foe.might);
        let base = match self.foe_move() {
            Move::Strike | Move::Lunge | Move::Pierce | Move::Drain | Move::Hex => S::of(foes),
            Move::Gather | Move::Shell => S::of(foes).then(by, Over(2)),
            Move::Smash => S::of(foes).then(by, Times(2)),
            Move::Thorns => S::of(foes).then(by, Over(2)).when(dealt > 1, by, Plus(dealt / 2)),
            Move::Mimic => S::of(heros),
        };
        let blow = base.when(might > 0, Factor::Might, Plus(might));
        let blow = blow.when(self.is_enraged(), Factor::Rage, Plus(RAGE));
        self.relic(self.relic(blow, Mail, true, Minus), Crest, r > s, Minus)
    }

    fn has(self, relic: Relic) -> bool {
        self.encounter.kit.relics.has(relic)
    }

    fn relic<S: Sum>(self, sum: S, relic: Relic, applies: bool, change: fn(u16) -> Change) -> S {
        sum.when(applies && self.has(relic), Factor::Relic(relic), change(relic.amount()))
    }
}
