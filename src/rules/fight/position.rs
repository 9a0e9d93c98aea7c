//! A fight between two turns, and where each action leads from it.

use super::{
    Action, BySide, Effect, Encounter, Health, Illegal, Kit, Move, Omen, Preview, Relic, Stance,
    Sum, Supplies,
};

/// A fight before the dice of a turn fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub encounter: Encounter,
    pub health: BySide<Health>,
    pub supplies: Supplies,
    /// The index of this turn's move among the foe's moves.
    pub cycle: usize,
}

/// The hero's supplies through a turn. The dice have no part in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spending {
    /// The supplies once the hero has acted.
    pub acted: Supplies,
    /// The supplies once the foe has answered, which a hex lessens.
    pub answered: Supplies,
}

impl Position {
    pub fn start(encounter: Encounter) -> Self {
        let mut start =
            Self { encounter, health: encounter.full_health(), supplies: Supplies::FULL, cycle: 0 };
        if encounter.is_under(Omen::Ambush) {
            start.cycle = encounter.foe.moves.len() - 1;
        }
        if encounter.is_under(Omen::Fatigue) {
            start.supplies.focus = 0;
        }
        start
    }

    /// The omen that changes how the fight starts, if any does.
    pub fn omen_at_start(encounter: Encounter) -> Option<Omen> {
        let plain = Encounter { kit: Kit { omen: None, ..encounter.kit }, ..encounter };
        let is_changed = Self::start(encounter) != Self { encounter, ..Self::start(plain) };
        encounter.kit.omen.filter(|_| is_changed)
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

    /// Returns 0 if the smash comes this turn, and `None` for a foe that has none.
    pub fn turns_to_smash(self) -> Option<u32> {
        self.coming().position(|it| it == Move::Smash).map(|turns| turns as u32)
    }

    /// Whether the foe becomes enraged once it is wounded.
    pub fn can_rage(self) -> bool {
        self.encounter.foe.creature.is_dragon() || self.encounter.is_under(Omen::Moon)
    }

    pub fn is_enraged(self) -> bool {
        self.can_rage() && self.health.foe.is_wounded()
    }

    pub fn stance(self) -> Stance {
        Stance {
            encounter: self.encounter,
            foe_move: self.foe_move(),
            is_hero_wounded: self.health.hero.is_wounded(),
            is_enraged: self.is_enraged(),
        }
    }

    /// What `action` does to the supplies, or why the hero can't afford it.
    pub fn spending(self, action: Action) -> Result<Spending, Illegal> {
        let kit = self.encounter.kit;
        let mut acted = self.supplies.after(action, kit.class)?;
        if action == Action::Attack && kit.relics.has(Relic::Rosary) {
            acted = acted.with_more_focus();
        }
        let is_hexed = self.foe_move() == Move::Hex && !self.stance().parries(action);
        let answered = Supplies { focus: acted.focus.saturating_sub(is_hexed.into()), ..acted };
        Ok(Spending { acted, answered })
    }

    /// What a legal `action` does to HP. `dice` are the totals without the edge.
    pub fn effect<S: Sum>(self, action: Action, dice: BySide<u16>) -> Result<Effect<S>, Illegal> {
        self.spending(action).map(|_| self.stance().effect(action, dice))
    }

    /// What `action` does with these `dice`, and the position that it leads to.
    pub fn outcome(self, action: Action, dice: BySide<u16>) -> Result<(Preview, Self), Illegal> {
        let Spending { acted, answered } = self.spending(action)?;
        let Effect::<u16> { healing, dealt, taken, drained, .. } =
            self.stance().effect(action, dice);
        let mut preview = Preview::exchange(self.health, healing, dealt, taken);
        if !preview.kills {
            preview.after.foe = preview.after.foe.healed(drained);
        }
        let supplies = if preview.kills { acted } else { answered };
        Ok((preview, Self { health: preview.after, supplies, cycle: self.next_cycle(), ..self }))
    }
}
