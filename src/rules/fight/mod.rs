//! The face-up fight: both sides roll in the open, and the hero chooses every turn.

mod encounter;
mod supplies;

use serde::Serialize;

pub use encounter::{Encounter, Foe, Kit, Move};
pub use supplies::{Supplies, technique_cost};

use super::dice::{Dice, Pool, Roll};
use super::{Action, BySide, Cause, Class, Event, Health, Illegal, Preview, Side};

pub const DICE: Pool = Pool::new(3, 6);
pub const RAGE: u16 = 5;
pub const ACTIONS: [Action; 4] = [Action::Attack, Action::Guard, Action::Heal, Action::Technique];

/// The dragon's blow, before any guard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Blow {
    pub base: u16,
    pub breath: bool,
    pub enraged: bool,
    pub total: u16,
}

/// What an action does with given dice, whatever the hero's HP.
#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub dealt: u16,
    pub healing: u16,
    /// The dice total that `dealt` comes from.
    base: u16,
    blow: Blow,
    halved: bool,
}

impl Effect {
    pub fn taken(self) -> u16 {
        if self.halved { self.blow.total / 2 } else { self.blow.total }
    }
}

/// A game between two turns, before the dice fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub encounter: Encounter,
    pub health: BySide<Health>,
    pub supplies: Supplies,
    /// The place of this turn's move among the foe's.
    pub cycle: usize,
}

impl Position {
    pub fn start(encounter: Encounter) -> Self {
        Self { encounter, health: encounter.full_health(), supplies: Supplies::FULL, cycle: 0 }
    }

    pub fn next_cycle(self) -> usize {
        (self.cycle + 1) % self.encounter.foe.moves.len()
    }

    /// 0 when it comes this turn.
    pub fn turns_to_smash(self) -> Option<u32> {
        let moves = self.encounter.foe.moves;
        let mut coming = moves.iter().cycle().skip(self.cycle).take(moves.len());
        coming.position(|&it| it == Move::Smash).map(|turns| turns as u32)
    }

    pub fn is_enraged(self) -> bool {
        self.health.foe.is_wounded()
    }

    pub fn blow(self, base: u16) -> Blow {
        let (breath, enraged) = (self.turns_to_smash() == Some(0), self.is_enraged());
        let total = base * if breath { 2 } else { 1 } + if enraged { RAGE } else { 0 };
        Blow { base, breath, enraged, total }
    }

    pub fn effect(self, action: Action, totals: BySide<u16>) -> Effect {
        let BySide { hero: r, foe: s } = totals;
        let plain = Effect { dealt: 0, base: 0, healing: 0, blow: self.blow(s), halved: false };
        let striking = |base, times| Effect { dealt: base * times, base, ..plain };
        match (action, self.encounter.kit.class) {
            (Action::Attack, _) => striking(r, 1),
            (Action::Guard, _) => Effect { halved: true, ..plain },
            (Action::Heal, _) => Effect { healing: 2 * r, ..plain },
            (Action::Technique, Class::Knight) => Effect { halved: true, ..striking(s, 1) },
            (Action::Technique, Class::Thief) => Effect { blow: self.blow(r), ..striking(s, 1) },
            (Action::Technique, Class::Mage) => striking(r, 2),
            (Action::First | Action::Second | Action::Third | Action::Roll, _) => plain,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub position: Position,
    pub rolls: BySide<Roll>,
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
        let game = Self { position, turns_played, rolls: BySide::from_fn(|_| DICE.roll(dice)) };
        let turn = turns_played + 1;
        events.push(Event::Dice { turn, rolls: game.rolls.clone(), blow: game.blow() });
        game
    }

    pub fn totals(&self) -> BySide<u16> {
        BySide::from_fn(|side| self.rolls[side].total)
    }

    pub fn blow(&self) -> Blow {
        self.position.blow(self.rolls.foe.total)
    }

    /// What `action` does, and the position that it leads to.
    pub fn outcome(&self, action: Action) -> Result<(Preview, Position), Illegal> {
        let Position { encounter, health, supplies, .. } = self.position;
        let supplies = supplies.after(action, encounter.kit.class)?;
        let effect = self.position.effect(action, self.totals());
        let preview = Preview::exchange(health, effect.healing, effect.dealt, effect.taken());
        let cycle = self.position.next_cycle();
        Ok((preview, Position { encounter, health: preview.after, supplies, cycle }))
    }

    pub(super) fn play(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), Illegal> {
        let (preview, next) = self.outcome(action)?;
        let Effect { healing, base, blow, halved, .. } =
            self.position.effect(action, self.totals());
        let (turn, hp) = (self.turns_played + 1, preview.midway(self.position.health));
        let hit = |attacker, cause, damage, hp| Event::Hit { turn, attacker, cause, damage, hp };

        events.push(match action {
            Action::Guard => {
                let focus = next.supplies.focus;
                Event::Guard { turn, gained: focus - self.position.supplies.focus, focus }
            }
            Action::Heal => Event::Heal { turn, amount: healing, regained: preview.regained, hp },
            Action::Technique => {
                let cause = Cause::Technique { class: next.encounter.kit.class, base };
                hit(Side::Hero, cause, preview.dealt, hp)
            }
            _ => hit(Side::Hero, Cause::Attack, preview.dealt, hp),
        });
        if !preview.kills {
            let cause = Cause::Blow { blow, halved };
            events.push(hit(Side::Foe, cause, preview.taken, next.health.hp()));
        }
        match next.health.winner() {
            Some(_) => (self.position, self.turns_played) = (next, turn),
            None => *self = Self::open(next, turn, dice, events),
        }
        Ok(())
    }
}
