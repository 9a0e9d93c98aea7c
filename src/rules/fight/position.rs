//! A fight between two turns, and where each action leads from it.

use super::{
    ACTIONS, Action, BySide, Effect, Encounter, Hand, Health, IllegalAction, Loadout, Move, Omen,
    Preview, Relic, Sum, Supplies, TurnContext,
};

/// A fight before the dice of a turn fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub encounter: Encounter,
    pub health: BySide<Health>,
    pub supplies: Supplies,
    /// The index of this turn's move among the foe's moves.
    pub cycle: usize,
    /// The moves that a foe who chooses them has left, this turn's included. Until it lays one,
    /// `cycle` is at the first of them.
    pub hand: Option<Hand>,
}

/// The hero's supplies through a turn. The dice have no part in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SupplyChange {
    /// The supplies once the hero has acted.
    pub acted: Supplies,
    /// The supplies once the foe has answered, which a hex lessens.
    pub answered: Supplies,
}

impl Position {
    pub fn start(encounter: Encounter) -> Self {
        let (health, supplies) = (encounter.full_health(), Supplies::FULL);
        let mut start = Self { encounter, health, supplies, cycle: 0, hand: None };
        if encounter.has_omen(Omen::Ambush) {
            start.cycle = encounter.foe.moves.len() - 1;
        }
        if encounter.has_omen(Omen::Fatigue) {
            start.supplies.focus = 0;
        }
        start
    }

    /// The omen that changes how the fight starts, if any does.
    pub fn omen_at_start(encounter: Encounter) -> Option<Omen> {
        let plain = Encounter { loadout: Loadout { omen: None, ..encounter.loadout }, ..encounter };
        let is_changed = Self::start(encounter) != Self { encounter, ..Self::start(plain) };
        encounter.loadout.omen.filter(|_| is_changed)
    }

    pub fn holding(self, hand: Hand) -> Self {
        Self { cycle: hand.first(), hand: Some(hand), ..self }
    }

    /// This position with each move that the foe may make this turn. Without a hand there is one.
    pub fn lays(self) -> impl Iterator<Item = Self> + Clone {
        let may_make =
            move |&place: &usize| self.hand.map_or(place == self.cycle, |it| it.has(place));
        (0..self.encounter.foe.moves.len())
            .filter(may_make)
            .map(move |cycle| Self { cycle, ..self })
    }

    pub fn foe_has_a_choice(self) -> bool {
        self.lays().nth(1).is_some()
    }

    /// The foe's moves from this turn's on, once round, as far as they are known before the dice fall.
    pub fn coming_moves(self) -> impl Iterator<Item = Move> {
        let turns = std::iter::successors(Some(self), |it| Some(it.onward()));
        let known =
            turns.take(self.encounter.foe.moves.len()).take_while(|it| !it.foe_has_a_choice());
        known.map(Self::foe_move)
    }

    pub fn foe_move(self) -> Move {
        self.encounter.foe.moves[self.cycle]
    }

    /// This position once the foe has made its move, with HP and supplies unchanged.
    pub fn onward(self) -> Self {
        match self.hand {
            Some(hand) => self.holding(hand.after(self.cycle)),
            None => Self { cycle: (self.cycle + 1) % self.encounter.foe.moves.len(), ..self },
        }
    }

    /// Returns 0 if the smash comes this turn, and `None` if none is known to come.
    pub fn turns_to_smash(self) -> Option<u32> {
        self.coming_moves().position(|it| it == Move::Smash).map(|turns| turns as u32)
    }

    /// Whether the foe becomes enraged once it is wounded.
    pub fn can_rage(self) -> bool {
        self.encounter.foe.creature.is_dragon() || self.encounter.has_omen(Omen::Moon)
    }

    pub fn is_enraged(self) -> bool {
        self.can_rage() && self.health.foe.is_wounded()
    }

    pub fn turn_context(self) -> TurnContext {
        TurnContext {
            encounter: self.encounter,
            foe_move: self.foe_move(),
            is_hero_wounded: self.health.hero.is_wounded(),
            is_enraged: self.is_enraged(),
        }
    }

    /// What `action` does to the supplies, or why the hero can't afford it.
    pub fn spending(self, action: Action) -> Result<SupplyChange, IllegalAction> {
        let loadout = self.encounter.loadout;
        let mut acted = self.supplies.after(action, loadout.class)?;
        if action == Action::Attack && loadout.relics.has(Relic::Rosary) {
            acted = acted.with_more_focus();
        }
        let is_hexed = self.foe_move() == Move::Hex && !self.turn_context().parries(action);
        let answered = Supplies { focus: acted.focus.saturating_sub(is_hexed.into()), ..acted };
        Ok(SupplyChange { acted, answered })
    }

    /// What a legal `action` does to HP. `dice` are the totals without the edge.
    pub fn effect<S: Sum>(
        self,
        action: Action,
        dice: BySide<u16>,
    ) -> Result<Effect<S>, IllegalAction> {
        self.spending(action).map(|_| self.turn_context().effect(action, dice))
    }

    /// The most HP that any action leaves the hero with these `dice`.
    pub fn most_hp_left(self, dice: BySide<u16>) -> u16 {
        let outcomes = ACTIONS.into_iter().filter_map(|action| self.outcome(action, dice).ok());
        outcomes.map(|(_, next)| next.health.hero.hp()).fold(0, u16::max)
    }

    /// What `action` does with these `dice`, and the position that it leads to.
    pub fn outcome(
        self,
        action: Action,
        dice: BySide<u16>,
    ) -> Result<(Preview, Self), IllegalAction> {
        let SupplyChange { acted, answered } = self.spending(action)?;
        let Effect::<u16> { healing, dealt, taken, drained, .. } =
            self.turn_context().effect(action, dice);
        let mut preview = Preview::exchange(self.health, healing, dealt, taken);
        if !preview.kills {
            preview.after.foe = preview.after.foe.healed(drained);
        }
        let supplies = if preview.kills { acted } else { answered };
        Ok((preview, Self { health: preview.after, supplies, ..self.onward() }))
    }
}
