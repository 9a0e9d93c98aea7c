//! Positions that play by the same numbers: only HP differs among them, and not who is wounded.

use std::iter::zip;
use std::ops::Range;

use super::grid::Grid;
use super::mean::Targets;
use super::turn::{Choice, Turn, any_effect};
use crate::rules::fight::{Position, Supplies};
use crate::rules::{BySide, Health};

pub struct Stretch<'a> {
    /// One of them.
    pub position: Position,
    pub turn: &'a Turn,
    pub columns: Range<usize>,
    /// For each of the turn's choices.
    leads: Vec<Lead>,
}

/// Where a choice leads, HP apart.
struct Lead {
    /// The stretch's first column, in the row of a fallen hero.
    cell: i32,
    /// The exit of a fallen hero.
    exit: i32,
    /// As in [`Targets`].
    reach: i32,
}

/// `start`, with any supplies and at any place in the foe's cycle.
pub fn blocks(start: Position) -> impl Iterator<Item = Position> {
    let with = |potions| (0..=Supplies::FULL.focus).map(move |focus| Supplies { potions, focus });
    (0..=Supplies::FULL.potions).flat_map(with).flat_map(move |supplies| {
        (0..start.encounter.foe.moves.len()).map(move |cycle| Position { supplies, cycle, ..start })
    })
}

/// A position from each stretch of the fight.
pub fn samples(start: Position) -> Vec<Position> {
    let BySide { hero, foe } = start.health;
    let foes = if start.can_rage() { &[foe.at(1), foe][..] } else { &[foe] };
    let healths = foes.iter().flat_map(|&foe| [hero.at(1), hero].map(|hero| BySide { hero, foe }));
    healths.flat_map(|health| blocks(Position { health, ..start })).collect()
}

impl<'a> Stretch<'a> {
    /// `is_last` says that every exit is a certain win.
    pub fn new(position: Position, turn: &'a Turn, grid: &Grid, is_last: bool) -> Self {
        let columns = grid.spans[usize::from(!position.is_enraged())].clone();
        let lead = |choice: &Choice| {
            let effect = any_effect(position, choice.action).expect("a choice is legal");
            let Supplies { potions, focus } = effect.supplies;
            let supplies = Supplies { potions, focus: focus - effect.hexed };
            // The grid's own cells for a slain foe say that the game is won. That will do, unless
            // there is more to come or a drain would land beyond them.
            let needs_exits = choice.most_dealt > 0 && (!is_last || effect.drained > 0);
            Lead {
                cell: (grid.row(supplies, position.next_cycle(), 0) + columns.start) as i32,
                exit: i32::from(potions) * i32::from(position.health.hero.start() + 1),
                reach: if needs_exits { choice.most_dealt.into() } else { i32::MIN },
            }
        };
        Self { position, turn, leads: turn.choices.iter().map(lead).collect(), columns }
    }

    pub fn includes(&self, hero: Health) -> bool {
        hero.is_wounded() == self.position.health.hero.is_wounded()
    }

    /// Works out where each choice leads, once for all the chunks of a row.
    #[inline(always)]
    pub fn aim(&self, hero: Health, grid: &Grid, targets: &mut [Targets]) {
        let (hp, full) = (i32::from(hero.hp()), i32::from(hero.start()));
        let row_length = grid.row_length as i32;
        let choices = zip(&self.turn.choices, &self.leads);
        for ((choice, lead), targets) in choices.zip(targets) {
            let healed = choice.healing.iter().map(|healing| (hp + healing).min(full));
            let left = zip(healed.clone(), &choice.taken).map(|(hp, taken)| (hp - taken).max(0));
            for (cell, (left, shift)) in zip(&mut targets.cells, zip(left, &choice.shift)) {
                *cell = (lead.cell + left * row_length + shift) as u32;
            }
            targets.reach = lead.reach;
            if lead.reach > 0 {
                targets.dealt[..choice.dealt.len()].copy_from_slice(&choice.dealt);
                for (exit, hp) in zip(&mut targets.exits, healed) {
                    *exit = (lead.exit + hp) as u32;
                }
            }
        }
    }
}
