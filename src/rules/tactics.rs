//! Dragon Tactics: the dice lie face up, and the hero chooses every turn.

use serde::Serialize;

use super::dice::{Dice, Pool, Roll};
use super::{
    Action, BySide, Cause, Class, Difficulty, Event, Health, Illegal, Matchup, Preview, Side,
};

pub const DICE: Pool = Pool::new(3, 6);
pub const BREATH_EVERY: u32 = 4;
pub const RAGE: u16 = 5;
pub const ACTIONS: [Action; 4] = [Action::Attack, Action::Guard, Action::Heal, Action::Technique];

pub fn starting_health(matchup: Matchup) -> BySide<Health> {
    let hero = match matchup.class {
        Class::Knight => 110,
        Class::Thief | Class::Mage => 100,
    };
    let foe = match matchup.difficulty {
        Difficulty::Easy => 100,
        Difficulty::Normal => 115,
        Difficulty::Hard => 125,
    };
    BySide { hero, foe }.map(Health::full)
}

/// The focus that a class's technique spends.
pub fn technique_cost(class: Class) -> u8 {
    match class {
        Class::Thief => 1,
        Class::Knight | Class::Mage => 2,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Supplies {
    pub potions: u8,
    pub focus: u8,
}

impl Supplies {
    /// What the hero starts with, and the most that one can hold.
    pub const FULL: Self = Self { potions: 2, focus: 2 };

    pub fn after(self, action: Action, class: Class) -> Result<Self, Illegal> {
        let Self { mut potions, mut focus } = self;
        match action {
            Action::Attack => {}
            Action::Guard => focus = (focus + 1).min(Self::FULL.focus),
            Action::Heal => potions = potions.checked_sub(1).ok_or(Illegal::NoPotion)?,
            Action::Technique => {
                let needed = technique_cost(class);
                focus = focus.checked_sub(needed).ok_or(Illegal::NoFocus { needed })?;
            }
            _ => return Err(Illegal::NotOffered),
        }
        Ok(Self { potions, focus })
    }
}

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
    pub class: Class,
    pub health: BySide<Health>,
    pub supplies: Supplies,
    pub turns_played: u32,
}

impl Position {
    pub fn start(class: Class, health: BySide<Health>) -> Self {
        Self { class, health, supplies: Supplies::FULL, turns_played: 0 }
    }

    /// 0 when the breath comes this turn.
    pub fn turns_to_breath(self) -> u32 {
        BREATH_EVERY - 1 - self.turns_played % BREATH_EVERY
    }

    pub fn is_enraged(self) -> bool {
        self.health.foe.is_wounded()
    }

    pub fn blow(self, base: u16) -> Blow {
        let (breath, enraged) = (self.turns_to_breath() == 0, self.is_enraged());
        let total = base * if breath { 2 } else { 1 } + if enraged { RAGE } else { 0 };
        Blow { base, breath, enraged, total }
    }

    pub fn effect(self, action: Action, totals: BySide<u16>) -> Effect {
        let BySide { hero: r, foe: s } = totals;
        let plain = Effect { dealt: 0, base: 0, healing: 0, blow: self.blow(s), halved: false };
        let striking = |base, times| Effect { dealt: base * times, base, ..plain };
        match (action, self.class) {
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
pub struct Tactics {
    pub position: Position,
    pub rolls: BySide<Roll>,
}

impl Tactics {
    /// Opens a turn: both sides roll face up.
    pub fn open(position: Position, dice: &mut impl Dice, events: &mut Vec<Event>) -> Self {
        let game = Self { position, rolls: BySide::from_fn(|_| DICE.roll(dice)) };
        let turn = position.turns_played + 1;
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
        let Position { class, health, supplies, turns_played } = self.position;
        let supplies = supplies.after(action, class)?;
        let effect = self.position.effect(action, self.totals());
        let preview = Preview::exchange(health, effect.healing, effect.dealt, effect.taken());
        let turns_played = turns_played + 1;
        Ok((preview, Position { class, health: preview.after, supplies, turns_played }))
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
        let (turn, hp) = (next.turns_played, preview.midway(self.position.health));
        let hit = |attacker, cause, damage, hp| Event::Hit { turn, attacker, cause, damage, hp };

        events.push(match action {
            Action::Guard => {
                let focus = next.supplies.focus;
                Event::Guard { turn, gained: focus - self.position.supplies.focus, focus }
            }
            Action::Heal => Event::Heal { turn, amount: healing, regained: preview.regained, hp },
            Action::Technique => {
                let cause = Cause::Technique { class: next.class, base };
                hit(Side::Hero, cause, preview.dealt, hp)
            }
            _ => hit(Side::Hero, Cause::Attack, preview.dealt, hp),
        });
        if !preview.kills {
            let cause = Cause::Blow { blow, halved };
            events.push(hit(Side::Foe, cause, preview.taken, next.health.hp()));
        }
        match next.health.winner() {
            Some(_) => self.position = next,
            None => *self = Self::open(next, dice, events),
        }
        Ok(())
    }
}
