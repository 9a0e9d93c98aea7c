//! A fight between two turns, and where each action leads from it.

use super::{
    ACTIONS, Action, BySide, Effect, Encounter, Hand, Health, IllegalAction, Move, Omen, Preview,
    Relic, RunningTotal, Supplies, TurnContext,
};

/// A fight before the dice of a turn fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub encounter: Encounter,
    pub health: BySide<Health>,
    pub supplies: Supplies,
    /// The index of this turn's move among the foe's moves.
    pub move_index: usize,
    /// The moves that the foe has left, this turn's included, if it is a foe that chooses its
    /// moves. Until it has chosen, the index above points to the first of them.
    pub hand: Option<Hand>,
}

/// How the hero's supplies change during a turn, which doesn't depend on the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SupplyChange {
    /// The supplies once the hero has acted.
    pub after_hero_action: Supplies,
    /// The supplies once the foe has made its move. They differ only if a hex took some focus.
    pub after_foe_move: Supplies,
}

impl Position {
    pub fn start(encounter: Encounter) -> Self {
        let health = encounter.full_health();
        let mut start =
            Self { encounter, health, supplies: Supplies::FULL, move_index: 0, hand: None };
        if encounter.has_omen(Omen::Ambush) {
            start.move_index = encounter.foe.moves.len() - 1;
        }
        if encounter.has_omen(Omen::Fatigue) {
            start.supplies.focus = 0;
        }
        start
    }

    /// The omen that changes how the fight starts, if any does.
    pub fn omen_at_start(encounter: Encounter) -> Option<Omen> {
        let mut without_omen = encounter;
        without_omen.hero_stats.omen = None;
        let usual_start = Self { encounter, ..Self::start(without_omen) };
        if Self::start(encounter) == usual_start { None } else { encounter.hero_stats.omen }
    }

    pub fn with_hand(self, hand: Hand) -> Self {
        Self { move_index: hand.first_move_index(), hand: Some(hand), ..self }
    }

    /// Returns this position once for each move that the foe may make this turn. A foe without a
    /// hand has only one.
    pub fn with_each_foe_move(self) -> impl Iterator<Item = Self> + Clone {
        (0..self.encounter.foe.moves.len())
            .filter(move |&move_index| self.foe_may_make(move_index))
            .map(move |move_index| Self { move_index, ..self })
    }

    fn foe_may_make(self, move_index: usize) -> bool {
        match self.hand {
            Some(hand) => hand.has(move_index),
            None => move_index == self.move_index,
        }
    }

    pub fn foe_has_a_choice(self) -> bool {
        self.with_each_foe_move().count() > 1
    }

    /// Returns the foe's next moves, starting with this turn's. It stops when each move has come
    /// once, or at the first turn on which the foe has a choice.
    pub fn coming_moves(self) -> impl Iterator<Item = Move> {
        std::iter::successors(Some(self), |position| Some(position.with_next_foe_move()))
            .take(self.encounter.foe.moves.len())
            .take_while(|position| !position.foe_has_a_choice())
            .map(Self::foe_move)
    }

    pub fn foe_move(self) -> Move {
        self.encounter.foe.moves[self.move_index]
    }

    /// This position once the foe has made its move, with HP and supplies unchanged.
    pub fn with_next_foe_move(self) -> Self {
        match self.hand {
            Some(hand) => self.with_hand(hand.after_playing(self.move_index)),
            None => {
                Self { move_index: (self.move_index + 1) % self.encounter.foe.moves.len(), ..self }
            }
        }
    }

    /// Returns 0 if the smash comes this turn, and `None` if none is known to come.
    pub fn turns_to_smash(self) -> Option<u32> {
        let turn_count = self.coming_moves().position(|foe_move| foe_move == Move::Smash)?;
        Some(turn_count as u32)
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
    pub fn supply_change(self, action: Action) -> Result<SupplyChange, IllegalAction> {
        let hero_stats = self.encounter.hero_stats;
        let mut after_hero_action = self.supplies.after_action(action, hero_stats.class)?;
        if action == Action::Attack && hero_stats.relics.has(Relic::Rosary) {
            after_hero_action = after_hero_action.with_one_more_focus();
        }

        let mut after_foe_move = after_hero_action;
        if self.foe_move() == Move::Hex && !self.turn_context().parries(action) {
            after_foe_move.focus = after_foe_move.focus.saturating_sub(1);
        }
        Ok(SupplyChange { after_hero_action, after_foe_move })
    }

    /// What a legal `action` does to HP. `dice` are the totals without the element bonus.
    pub fn effect<S: RunningTotal>(
        self,
        action: Action,
        dice: BySide<u16>,
    ) -> Result<Effect<S>, IllegalAction> {
        self.supply_change(action)?;
        Ok(self.turn_context().effect(action, dice))
    }

    /// The most HP that any action leaves the hero with these `dice`.
    pub fn most_hp_left(self, dice: BySide<u16>) -> u16 {
        let mut most_hp = 0;
        for action in ACTIONS {
            if let Ok((_, next_position)) = self.outcome(action, dice) {
                most_hp = most_hp.max(next_position.health.hero.hp());
            }
        }
        most_hp
    }

    /// What `action` does with these `dice`, and the position that it leads to.
    pub fn outcome(
        self,
        action: Action,
        dice: BySide<u16>,
    ) -> Result<(Preview, Self), IllegalAction> {
        let supply_change = self.supply_change(action)?;
        let effect: Effect<u16> = self.turn_context().effect(action, dice);
        let mut preview = Preview::new(self.health, effect.healing, effect.dealt, effect.taken);
        if !preview.kills_foe {
            preview.health_after.foe = preview.health_after.foe.healed(effect.drained);
        }
        let supplies = if preview.kills_foe {
            supply_change.after_hero_action
        } else {
            supply_change.after_foe_move
        };
        Ok((preview, Self { health: preview.health_after, supplies, ..self.with_next_foe_move() }))
    }
}
