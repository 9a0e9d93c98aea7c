//! What is worked out about a fight before any position is solved, for every core to read.

use std::collections::HashMap;

use fearless_simd::Level;

use super::Worth;
use super::grid::View;
use super::turn::{Choice, Key, Turn};
use crate::rules::BySide;
use crate::rules::fight::{Encounter, Position, Supplies};

pub struct Plan {
    pub level: Level,
    pub start: Position,
    turns: HashMap<Key, Turn>,
    /// In each view.
    pub exits: [Vec<f32>; 2],
    /// Whether every exit is a certain win.
    pub is_last: bool,
}

impl Plan {
    pub fn new(level: Level, encounter: Encounter, exits: &Worth) -> Self {
        let mut plan = Self {
            level,
            start: Position::start(encounter),
            turns: HashMap::new(),
            exits: View::BOTH.map(|view| exits.chances().map(|it| view.of(it)).collect()),
            is_last: *exits == Worth::certain(encounter.kit.hp),
        };
        for position in plan.samples() {
            plan.turns.entry(Key::of(position)).or_insert_with(|| Turn::at(position));
        }
        plan
    }

    /// The start, with any supplies and at any place in the foe's cycle.
    pub fn blocks(&self) -> impl Iterator<Item = Position> {
        let (start, Supplies { potions, focus }) = (self.start, Supplies::FULL);
        let with = move |potions| (0..=focus).map(move |focus| Supplies { potions, focus });
        let cycles = move || 0..start.encounter.foe.moves.len();
        (0..=potions).flat_map(with).flat_map(move |supplies| {
            cycles().map(move |cycle| Position { supplies, cycle, ..start })
        })
    }

    /// A position from each stretch of the fight.
    pub fn samples(&self) -> Vec<Position> {
        let BySide { hero, foe } = self.start.health;
        let foes = if self.start.can_rage() { &[foe.at(1), foe][..] } else { &[foe] };
        let against = |&foe| [hero.at(1), hero].map(|hero| BySide { hero, foe });
        let with = |health| self.blocks().map(move |block| Position { health, ..block });
        foes.iter().flat_map(against).flat_map(with).collect()
    }

    pub fn turn(&self, position: Position) -> &Turn {
        &self.turns[&Key::of(position)]
    }

    /// The most HP with which the foe is enraged: 0 if it never is.
    pub fn enraged_hp(&self) -> u16 {
        if self.start.can_rage() { self.start.health.foe.wounded_under() - 1 } else { 0 }
    }

    pub fn most_dealt(&self) -> usize {
        self.choices().map(|it| it.most_dealt).fold(0, u16::max).into()
    }

    pub fn most_drained(&self) -> usize {
        self.choices().map(|it| it.most_drained).fold(0, u16::max).into()
    }

    pub fn least_taken(&self) -> usize {
        *self.choices().flat_map(|it| &it.taken).min().expect("one can always attack") as usize
    }

    fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.turns.values().flat_map(|turn| &turn.choices)
    }
}
