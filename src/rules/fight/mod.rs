//! The face-up fight of Tactics, the Quest and the Joust: both sides roll in the open, then choose.

mod blow;
mod calculation;
mod encounter;
mod hand;
mod omen;
mod position;
mod relic;
mod supplies;
mod turn_context;
mod turn_events;

use self::turn_events::PlayedTurn;
pub use blow::Blow;
pub use calculation::{Calculation, Change, Operation, OperationCause, RunningTotal};
pub use encounter::{Creature, ELEMENT_BONUS, Encounter, Foe, HeroStats, Move, Species};
pub use hand::Hand;
pub use omen::{Omen, STORM_FACTOR};
pub use position::{Position, SupplyChange};
pub use relic::{LANCE_MIN_TOTAL, Relic, Relics};
pub use supplies::{Supplies, technique_cost};
pub use turn_context::{Effect, TurnContext};

use super::dice::{Dice, DicePool, Roll};
use super::{
    Action, Affinity, BySide, Class, DamageSource, Element, Event, Health, IllegalAction, Preview,
    Side,
};

/// What each side rolls on every turn.
pub const DICE: DicePool = DicePool::new(3, 6);
/// What an enraged foe adds to its blows.
pub const RAGE_BONUS: u16 = 5;
/// The hero's actions, in the order that they are offered.
pub const ACTIONS: [Action; 4] = [Action::Attack, Action::Guard, Action::Heal, Action::Technique];

/// Returns each pair of totals that the dice can give, with the number of ways to roll it. The pairs
/// are sorted by the foe's total.
pub fn all_throws() -> impl Iterator<Item = (BySide<u16>, u64)> {
    let totals = DICE.ways_by_total();
    let mut pairs = Vec::with_capacity(totals.len() * totals.len());
    for &(foe, foe_ways) in &totals {
        for &(hero, hero_ways) in &totals {
            pairs.push((BySide { hero, foe }, hero_ways * foe_ways));
        }
    }
    pairs.into_iter()
}

/// A fight with this turn's dice on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub position: Position,
    pub rolls: BySide<Roll>,
    /// The turns of the whole game, earlier fights included.
    pub turns_played: u32,
    /// Whose choice it is. A foe with several moves in hand chooses one before the hero acts.
    pub side_to_play: Side,
}

impl Fight {
    /// Starts a turn, by rolling both sides' dice face up.
    pub fn start_turn(
        position: Position,
        turns_played: u32,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Self {
        let rolls = BySide::from_fn(|_| DICE.roll(dice));
        let side_to_play = if position.foe_has_a_choice() { Side::Foe } else { Side::Hero };
        let fight = Self { position, rolls: rolls.clone(), turns_played, side_to_play };
        let blow = if position.hand.is_none() { Some(fight.foe_blow()) } else { None };
        let element_bonus = position.encounter.element_bonus();
        events.push(Event::Dice { turn: turns_played + 1, rolls, blow, element_bonus });
        // If only one move is left in the foe's hand, it is chosen at once.
        fight.push_lay_event(events);
        fight
    }

    /// Returns this fight once the foe has chosen `dragon_move`.
    pub fn with_dragon_move(&self, dragon_move: Move) -> Result<Self, IllegalAction> {
        let Some(position) =
            self.position.with_each_foe_move().find(|option| option.foe_move() == dragon_move)
        else {
            return Err(IllegalAction::MoveAlreadyUsed);
        };
        Ok(Self { position, side_to_play: Side::Hero, ..self.clone() })
    }

    /// The foe's move for this turn. Returns `None` while it has yet to choose.
    pub fn chosen_move(&self) -> Option<Move> {
        match self.side_to_play {
            Side::Hero => Some(self.position.foe_move()),
            Side::Foe => None,
        }
    }

    /// The moves that stay in the foe's hand, without any that it has chosen this turn.
    pub fn moves_in_hand(&self) -> impl Iterator<Item = Move> {
        let possible_moves = self.position.with_each_foe_move().map(Position::foe_move);
        possible_moves.filter(|&foe_move| self.chosen_move() != Some(foe_move))
    }

    /// Adds an event if the foe has chosen a move from its hand this turn.
    fn push_lay_event(&self, events: &mut Vec<Event>) {
        if self.position.hand.is_some() && self.chosen_move().is_some() {
            let hand = self.moves_in_hand().collect();
            events.push(Event::DragonMoveChosen {
                turn: self.turns_played + 1,
                blow: self.foe_blow(),
                hand,
            });
        }
    }

    /// The totals of the dice, without the element bonus.
    pub fn dice_totals(&self) -> BySide<u16> {
        BySide::from_fn(|side| self.rolls[side].total)
    }

    /// The blow as it stands before the hero acts. The thief's swap can still change it, and so can
    /// hitting a foe whose move is thorns.
    pub fn foe_blow(&self) -> Blow {
        let calculation = self.position.turn_context().announced_blow(self.dice_totals());
        Blow::new(self.position, None, calculation)
    }

    /// What `action` does, and the position that it leads to.
    pub fn outcome(&self, action: Action) -> Result<(Preview, Position), IllegalAction> {
        self.position.outcome(action, self.dice_totals())
    }

    pub(super) fn check(&self, action: Action) -> Result<(), IllegalAction> {
        if let Action::DragonMove(dragon_move) = action {
            self.with_dragon_move(dragon_move)?;
        } else {
            self.position.supply_change(action)?;
        }
        Ok(())
    }

    pub(super) fn play(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalAction> {
        if let Action::DragonMove(dragon_move) = action {
            *self = self.with_dragon_move(dragon_move)?;
            self.push_lay_event(events);
            return Ok(());
        }

        let (preview, next_position) = self.outcome(action)?;
        let supplies = self.position.supply_change(action)?;
        let turn = self.turns_played + 1;
        let played_turn =
            PlayedTurn { turn, position_before: self.position, action, preview, supplies };
        played_turn.push_events(self.dice_totals(), events);

        let is_over = next_position.health.winner().is_some();
        if is_over {
            self.position = next_position;
            self.turns_played = turn;
        } else {
            *self = Self::start_turn(next_position, turn, dice, events);
        }
        Ok(())
    }
}
