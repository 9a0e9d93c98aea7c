//! The face-up fight of Tactics, the Quest and the Joust: both sides roll in the open, then choose.

mod encounter;
mod hand;
mod omen;
mod position;
mod relic;
mod sum;
mod supplies;
mod turn_context;

use serde::Serialize;

pub use encounter::{Creature, EDGE, Encounter, Foe, Loadout, Move, Species};
pub use hand::Hand;
pub use omen::{Omen, STORM};
pub use position::{Position, SupplyChange};
pub use relic::{LANCE_FROM, Relic, Relics};
pub use sum::{Calculation, Change, Operation, OperationCause, Sum};
pub use supplies::{Supplies, technique_cost};
pub use turn_context::{Effect, TurnContext};

use super::dice::{Dice, DicePool, Roll};
use super::{
    Action, BySide, Class, DamageSource, Element, Event, Health, IllegalAction, Preview, Side,
};

/// What each side rolls on every turn.
pub const DICE: DicePool = DicePool::new(3, 6);
/// What an enraged foe adds to its blows.
pub const RAGE: u16 = 5;
pub const ACTIONS: [Action; 4] = [Action::Attack, Action::Guard, Action::Heal, Action::Technique];

/// Each pair of totals that the dice can give, with its number of ways to fall. They are in the order
/// of the foe's total.
pub fn throws() -> impl Iterator<Item = (BySide<u16>, u64)> {
    let against = |(foe, foe_ways): (u16, u64)| {
        DICE.ways().into_iter().map(move |(hero, ways)| (BySide { hero, foe }, ways * foe_ways))
    };
    DICE.ways().into_iter().flat_map(against)
}

/// The foe's blow, before any parry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Blow {
    #[serde(flatten)]
    pub working: Calculation,
    pub breath: bool,
    pub enraged: bool,
    pub total: u16,
    #[serde(rename = "move")]
    pub foe_move: Move,
    /// The omen that changes this turn's arithmetic, if any does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omen: Option<Omen>,
}

impl Blow {
    /// `action` is the hero's, once it has acted.
    fn new(position: Position, action: Option<Action>, working: Calculation) -> Self {
        let (foe_move, total) = (position.foe_move(), working.total());
        let breath = position.encounter.foe.creature.is_dragon() && foe_move == Move::Smash;
        let omen = position.turn_context().omen_at_work(action);
        Self { working, breath, enraged: position.is_enraged(), total, foe_move, omen }
    }
}

/// A fight with this turn's dice on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub position: Position,
    pub rolls: BySide<Roll>,
    /// The turns of the whole game, earlier fights included.
    pub turns_played: u32,
    /// Whose choice it is. A foe with several moves in hand lays one before the hero acts.
    pub chooser: Side,
}

impl Fight {
    /// Opens a turn: both sides roll face up.
    pub fn open(
        position: Position,
        turns_played: u32,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Self {
        let rolls = BySide::from_fn(|_| DICE.roll(dice));
        let chooser = if position.foe_has_a_choice() { Side::Foe } else { Side::Hero };
        let fight = Self { position, rolls: rolls.clone(), turns_played, chooser };
        let (blow, edge) =
            (position.hand.is_none().then(|| fight.blow()), position.encounter.element_bonus());
        events.push(Event::Dice { turn: turns_played + 1, rolls, blow, edge });
        // The last move of a hand is laid without asking.
        events.extend(fight.lay_event());
        fight
    }

    /// The fight once the foe has laid `made`.
    pub fn with_dragon_move(&self, made: Move) -> Result<Self, IllegalAction> {
        let position =
            self.position.lays().find(|it| it.foe_move() == made).ok_or(IllegalAction::Spent)?;
        Ok(Self { position, chooser: Side::Hero, ..self.clone() })
    }

    /// The foe's move for this turn. Returns `None` while it has yet to choose.
    pub fn chosen_move(&self) -> Option<Move> {
        (self.chooser == Side::Hero).then(|| self.position.foe_move())
    }

    /// The moves that stay in the foe's hand, without any that it has laid this turn.
    pub fn moves_in_hand(&self) -> impl Iterator<Item = Move> {
        self.position.lays().map(Position::foe_move).filter(|&it| self.chosen_move() != Some(it))
    }

    /// The event of the move that the foe has laid from its hand, if it has.
    fn lay_event(&self) -> Option<Event> {
        self.position.hand.and(self.chosen_move())?;
        Some(Event::Lay {
            turn: self.turns_played + 1,
            blow: self.blow(),
            hand: self.moves_in_hand().collect(),
        })
    }

    /// The totals of the dice, without the edge.
    pub fn dice(&self) -> BySide<u16> {
        BySide::from_fn(|side| self.rolls[side].total)
    }

    /// The blow as it stands before the hero acts. A swap changes it, and so does hitting thorns.
    pub fn blow(&self) -> Blow {
        let totals = self.position.encounter.totals(self.dice());
        Blow::new(self.position, None, self.position.turn_context().blow(totals, false, 0))
    }

    /// What `action` does, and the position that it leads to.
    pub fn outcome(&self, action: Action) -> Result<(Preview, Position), IllegalAction> {
        self.position.outcome(action, self.dice())
    }

    pub(super) fn play(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalAction> {
        if let Action::Lay(made) = action {
            *self = self.with_dragon_move(made)?;
            events.extend(self.lay_event());
            return Ok(());
        }
        let (preview, next) = self.outcome(action)?;
        self.tell(action, preview, self.position.spending(action)?, events);
        match next.health.winner() {
            Some(_) => (self.position, self.turns_played) = (next, self.turns_played + 1),
            None => *self = Self::open(next, self.turns_played + 1, dice, events),
        }
        Ok(())
    }

    /// Adds the events of a turn, from the hero's action to the foe's answer.
    fn tell(
        &self,
        action: Action,
        preview: Preview,
        SupplyChange { acted, answered }: SupplyChange,
        events: &mut Vec<Event>,
    ) {
        let (before, turn) = (self.position, self.turns_played + 1);
        let Effect::<Calculation> { healing, dealt, blow, taken, drained } =
            before.turn_context().effect(action, self.dice());
        let (focus, hp) = (acted.focus, preview.midway(before.health));
        let gained = focus.saturating_sub(before.supplies.focus);

        let cause = match action {
            Action::Guard => {
                events.push(Event::Guard { turn, gained, focus });
                DamageSource::Relic(dealt)
            }
            Action::Heal => {
                let hp = BySide { foe: before.health.foe.hp(), ..hp };
                events.push(Event::Heal { turn, amount: healing, regained: preview.regained, hp });
                DamageSource::Relic(dealt)
            }
            Action::Technique => {
                DamageSource::Technique { class: before.encounter.loadout.class, dealt }
            }
            _ => DamageSource::Attack(dealt),
        };
        if preview.dealt > 0 {
            events.push(Event::Hit {
                turn,
                attacker: Side::Hero,
                cause,
                damage: preview.dealt,
                hp,
            });
        }
        if action == Action::Attack && gained > 0 {
            events.push(Event::Focus { turn, gained, focus });
        }
        if preview.kills {
            return;
        }

        let after = preview.after.hp();
        let halved = taken.operations.iter().any(|it| matches!(it.change, Change::Over(_)));
        let cause = DamageSource::Blow {
            blow: Blow::new(before, Some(action), blow),
            halved,
            operations: taken.operations,
        };
        let struck = BySide { hero: after.hero, ..hp };
        events.push(Event::Hit {
            turn,
            attacker: Side::Foe,
            cause,
            damage: preview.taken,
            hp: struck,
        });
        if drained > 0 {
            events.push(Event::Drain { turn, regained: after.foe - hp.foe, hp: after });
        }
        if answered != acted {
            events.push(Event::Hex { turn, focus: answered.focus });
        }
    }
}
