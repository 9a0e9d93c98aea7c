//! Elemental Monsters: one champion, three opponents in a row, attack or heal.

use std::ops::RangeInclusive;

use serde::Serialize;
use strum::VariantArray;

use super::dice::Dice;
use super::{
    Action, Affinity, BySide, DamageSource, Element, Event, Health, IllegalAction, Preview, Side,
};

pub const FIGHT_COUNT: u8 = 3;
pub const CHAMPION_HP: u16 = 40;
pub const OPPONENT_HP: RangeInclusive<u16> = 10..=30;
/// The range of a monster's strength, and of its intelligence.
pub const ATTRIBUTE_RANGE: RangeInclusive<u16> = 0..=9;
pub const ACTIONS: [Action; 2] = [Action::Attack, Action::Heal];
/// The actions of the draft, one for each candidate.
pub const PICKS: [Action; 3] = [Action::First, Action::Second, Action::Third];

/// A champion or an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Monster {
    pub strength: u16,
    pub intelligence: u16,
    pub element: Element,
}

impl Monster {
    fn roll(dice: &mut impl Dice) -> Self {
        Self {
            strength: roll_in(ATTRIBUTE_RANGE, dice),
            intelligence: roll_in(ATTRIBUTE_RANGE, dice),
            element: Element::VARIANTS[dice.pick_index(Element::VARIANTS.len())],
        }
    }

    pub fn base_damage(self) -> u16 {
        self.strength + 1
    }

    pub fn affinity_on(self, target: Self) -> Affinity {
        self.element.affinity_against(target.element)
    }

    pub fn damage_to(self, target: Self) -> u16 {
        self.affinity_on(target).apply(self.base_damage())
    }

    pub fn healing(self) -> u16 {
        self.intelligence + 1
    }
}

fn roll_in(range: RangeInclusive<u16>, dice: &mut impl Dice) -> u16 {
    let sides = range.end() - range.start() + 1;
    range.start() + dice.roll_die(sides) - 1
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
        match PICKS.iter().position(|&offered| offered == pick) {
            Some(index) => Ok(self.candidates[index]),
            None => Err(IllegalAction::NotOffered),
        }
    }
}

/// A game of Elemental Monsters in progress. Each opponent is rolled as it enters, so this holds
/// nothing that the player can't see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Monsters {
    pub fighters: BySide<Monster>,
    pub health: BySide<Health>,
    /// The number of the current fight, from 1 to [`FIGHT_COUNT`].
    pub fight_number: u8,
    pub turns_played: u32,
}

impl Monsters {
    pub fn start(champion: Monster, dice: &mut impl Dice, events: &mut Vec<Event>) -> Self {
        events.push(Event::Champion { monster: champion, hp: CHAMPION_HP });
        let (opponent, opponent_health) = roll_opponent(1, dice, events);
        Self {
            fighters: BySide { hero: champion, foe: opponent },
            health: BySide { hero: Health::full(CHAMPION_HP), foe: opponent_health },
            fight_number: 1,
            turns_played: 0,
        }
    }

    pub fn fights_won(&self) -> u8 {
        if self.health.foe.is_knocked_out() { self.fight_number } else { self.fight_number - 1 }
    }

    pub fn preview(&self, action: Action) -> Result<Preview, IllegalAction> {
        let BySide { hero, foe } = self.fighters;
        let foe_damage = foe.damage_to(hero);
        match action {
            Action::Attack => Ok(Preview::new(self.health, 0, hero.damage_to(foe), foe_damage)),
            Action::Heal => Ok(Preview::new(self.health, hero.healing(), 0, foe_damage)),
            _ => Err(IllegalAction::NotOffered),
        }
    }

    pub(super) fn play(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalAction> {
        let preview = self.preview(action)?;
        let hp = preview.hp_after_hero_action(self.health);
        self.turns_played += 1;
        self.health = preview.health_after;

        if action == Action::Heal {
            let amount = self.fighters.hero.healing();
            let regained = preview.regained;
            events.push(Event::Heal { turn: self.turns_played, amount, regained, hp });
        } else {
            events.push(self.hit_event(Side::Hero, preview.dealt, hp));
        }
        if preview.kills_foe {
            self.end_fight(dice, events);
        } else {
            events.push(self.hit_event(Side::Foe, preview.taken, self.health.hp()));
        }
        Ok(())
    }

    /// Ends a fight that the champion has won, and brings in the next opponent if there is one.
    fn end_fight(&mut self, dice: &mut impl Dice, events: &mut Vec<Event>) {
        events.push(Event::FightWon { fight: self.fight_number });
        if self.fight_number < FIGHT_COUNT {
            self.fight_number += 1;
            let (opponent, opponent_health) = roll_opponent(self.fight_number, dice, events);
            self.fighters.foe = opponent;
            self.health.foe = opponent_health;
        }
    }

    fn hit_event(&self, attacker: Side, damage: u16, hp: BySide<u16>) -> Event {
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
