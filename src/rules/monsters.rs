//! Elemental Monsters: one champion, three opponents in a row, attack or heal.

use std::ops::RangeInclusive;

use serde::Serialize;
use strum::VariantArray;

use super::dice::Dice;
use super::{
    Action, Affinity, BySide, DamageSource, Element, Event, Health, IllegalAction, Preview, Side,
};

pub const FIGHTS: u8 = 3;
pub const CHAMPION_HP: u16 = 40;
pub const OPPONENT_HP: RangeInclusive<u16> = 10..=30;
pub const ATTRIBUTE: RangeInclusive<u16> = 0..=9;
pub const ACTIONS: [Action; 2] = [Action::Attack, Action::Heal];
pub const PICKS: [Action; 3] = [Action::First, Action::Second, Action::Third];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Monster {
    pub strength: u16,
    pub intelligence: u16,
    pub element: Element,
}

impl Monster {
    fn roll(dice: &mut impl Dice) -> Self {
        Self {
            strength: roll_in(ATTRIBUTE, dice),
            intelligence: roll_in(ATTRIBUTE, dice),
            element: Element::VARIANTS[usize::from(roll_in(0..=2, dice))],
        }
    }

    pub fn base_damage(self) -> u16 {
        self.strength + 1
    }

    pub fn affinity_on(self, target: Self) -> Affinity {
        self.element.against(target.element)
    }

    pub fn damage_to(self, target: Self) -> u16 {
        self.affinity_on(target).apply(self.base_damage())
    }

    pub fn healing(self) -> u16 {
        self.intelligence + 1
    }
}

fn roll_in(range: RangeInclusive<u16>, dice: &mut impl Dice) -> u16 {
    range.start() + dice.die(range.end() - range.start() + 1) - 1
}

/// Three champions to pick from. They are rolled with or without a draft, so that a seed gives
/// the same opponents either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub candidates: [Monster; 3],
}

impl Draft {
    pub fn roll(dice: &mut impl Dice) -> Self {
        Self { candidates: std::array::from_fn(|_| Monster::roll(dice)) }
    }

    pub fn candidate(&self, pick: Action) -> Result<Monster, IllegalAction> {
        let index = PICKS.iter().position(|&offered| offered == pick);
        index.map(|index| self.candidates[index]).ok_or(IllegalAction::NotOffered)
    }
}

/// An opponent is rolled as it enters, so a game holds nothing that the player can't see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Monsters {
    pub fighters: BySide<Monster>,
    pub health: BySide<Health>,
    /// From 1 to [`FIGHTS`].
    pub fight: u8,
    pub turns_played: u32,
}

impl Monsters {
    pub fn start(champion: Monster, dice: &mut impl Dice, events: &mut Vec<Event>) -> Self {
        events.push(Event::Champion { monster: champion, hp: CHAMPION_HP });
        let (opponent, health) = roll_opponent(1, dice, events);
        Self {
            fighters: BySide { hero: champion, foe: opponent },
            health: BySide { hero: Health::full(CHAMPION_HP), foe: health },
            fight: 1,
            turns_played: 0,
        }
    }

    pub fn fights_won(&self) -> u8 {
        self.fight - u8::from(!self.health.foe.is_knocked_out())
    }

    pub fn preview(&self, action: Action) -> Result<Preview, IllegalAction> {
        let BySide { hero, foe } = self.fighters;
        let (healing, dealt) = match action {
            Action::Attack => (0, hero.damage_to(foe)),
            Action::Heal => (hero.healing(), 0),
            _ => return Err(IllegalAction::NotOffered),
        };
        Ok(Preview::exchange(self.health, healing, dealt, foe.damage_to(hero)))
    }

    pub(super) fn play(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalAction> {
        let preview = self.preview(action)?;
        let hp = preview.midway(self.health);
        self.turns_played += 1;
        self.health = preview.after;

        events.push(if action == Action::Heal {
            let amount = self.fighters.hero.healing();
            Event::Heal { turn: self.turns_played, amount, regained: preview.regained, hp }
        } else {
            self.hit(Side::Hero, preview.dealt, hp)
        });
        if !preview.kills {
            events.push(self.hit(Side::Foe, preview.taken, self.health.hp()));
            return Ok(());
        }
        events.push(Event::FightWon { fight: self.fight });
        if self.fight < FIGHTS {
            self.fight += 1;
            (self.fighters.foe, self.health.foe) = roll_opponent(self.fight, dice, events);
        }
        Ok(())
    }

    fn hit(&self, attacker: Side, damage: u16, hp: BySide<u16>) -> Event {
        let monster = self.fighters[attacker];
        let affinity = monster.affinity_on(self.fighters[attacker.other()]);
        let cause = DamageSource::Strength { base: monster.base_damage(), affinity };
        Event::Hit { turn: self.turns_played, attacker, cause, damage, hp }
    }
}

fn roll_opponent(fight: u8, dice: &mut impl Dice, events: &mut Vec<Event>) -> (Monster, Health) {
    let monster = Monster::roll(dice);
    let hp = roll_in(OPPONENT_HP, dice);
    events.push(Event::Opponent { fight, monster, hp });
    (monster, Health::full(hp))
}
