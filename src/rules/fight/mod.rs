//! The face-up fight of Tactics and the Quest: both sides roll in the open, and the hero chooses.

mod encounter;
mod omen;
mod position;
mod relic;
mod stance;
mod sum;
mod supplies;

use serde::Serialize;

pub use encounter::{Creature, EDGE, Encounter, Foe, Kit, Move, Species};
pub use omen::{Omen, STORM};
pub use position::{Position, Spending};
pub use relic::{LANCE_FROM, Relic, Relics};
pub use stance::{Effect, Stance};
pub use sum::{Change, Factor, Operation, Sum, Working};
pub use supplies::{Supplies, technique_cost};

use super::dice::{Dice, Pool, Roll};
use super::{Action, BySide, Cause, Class, Element, Event, Health, Illegal, Preview, Side};

/// What each side rolls on every turn.
pub const DICE: Pool = Pool::new(3, 6);
/// What an enraged foe adds to its blows.
pub const RAGE: u16 = 5;
pub const ACTIONS: [Action; 4] = [Action::Attack, Action::Guard, Action::Heal, Action::Technique];

/// The foe's blow, before any parry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Blow {
    #[serde(flatten)]
    pub working: Working,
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
    fn new(position: Position, action: Option<Action>, working: Working) -> Self {
        let (foe_move, total) = (position.foe_move(), working.total());
        let breath = position.encounter.foe.creature.is_dragon() && foe_move == Move::Smash;
        let omen = position.stance().omen_at_work(action);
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
}

impl Fight {
    /// Opens a turn: both sides roll face up.
    pub fn open(
        position: Position,
        turns_played: u32,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Self {
        let fight = Self { position, turns_played, rolls: BySide::from_fn(|_| DICE.roll(dice)) };
        let (rolls, edge) = (fight.rolls.clone(), position.encounter.edge());
        events.push(Event::Dice { turn: turns_played + 1, rolls, blow: fight.blow(), edge });
        fight
    }

    /// The totals of the dice, without the edge.
    pub fn dice(&self) -> BySide<u16> {
        BySide::from_fn(|side| self.rolls[side].total)
    }

    /// The blow as it stands before the hero acts. A swap changes it, and so does hitting thorns.
    pub fn blow(&self) -> Blow {
        let totals = self.position.encounter.totals(self.dice());
        Blow::new(self.position, None, self.position.stance().blow(totals, false, 0))
    }

    /// What `action` does, and the position that it leads to.
    pub fn outcome(&self, action: Action) -> Result<(Preview, Position), Illegal> {
        self.position.outcome(action, self.dice())
    }

    pub(super) fn play(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), Illegal> {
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
        Spending { acted, answered }: Spending,
        events: &mut Vec<Event>,
    ) {
        let (before, turn) = (self.position, self.turns_played + 1);
        let Effect::<Working> { healing, dealt, blow, taken, drained } =
            before.stance().effect(action, self.dice());
        let (focus, hp) = (acted.focus, preview.midway(before.health));
        let gained = focus.saturating_sub(before.supplies.focus);

        let cause = match action {
            Action::Guard => {
                events.push(Event::Guard { turn, gained, focus });
                Cause::Relic(dealt)
            }
            Action::Heal => {
                let hp = BySide { foe: before.health.foe.hp(), ..hp };
                events.push(Event::Heal { turn, amount: healing, regained: preview.regained, hp });
                Cause::Relic(dealt)
            }
            Action::Technique => Cause::Technique { class: before.encounter.kit.class, dealt },
            _ => Cause::Attack(dealt),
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
        let cause = Cause::Blow {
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
