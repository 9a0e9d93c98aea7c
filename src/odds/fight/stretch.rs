//! Positions that play by the same numbers: only HP differs among them, and not who is wounded.

use std::iter::zip;
use std::ops::Range;

use super::grid::Grid;
use super::mean::Targets;
use super::plan::Plan;
use super::strip::Strip;
use super::turn::{Choice, Turn, any_effect};
use crate::rules::Health;
use crate::rules::fight::{Position, Supplies};

pub struct Stretch<'a> {
    /// One of them.
    pub position: Position,
    pub turn: &'a Turn,
    /// The foe's HP in each.
    pub chunks: Vec<Range<i32>>,
    /// For each of the turn's choices.
    leads: Vec<Lead>,
}

/// Where a choice leads, HP apart.
struct Lead {
    /// The first column to solve, in the row of a fallen hero.
    cell: i32,
    /// The exit of a fallen hero.
    exit: i32,
    /// As in [`Targets`].
    reach: i32,
}

impl<'a> Stretch<'a> {
    /// As much of it as is in the `strip`.
    pub fn new(position: Position, plan: &'a Plan, strip: &Strip, grid: &Grid) -> Self {
        let is_own = |chunk: &&Range<i32>| {
            (chunk.start <= plan.enraged_hp().into()) == position.is_enraged()
        };
        let chunks = strip.chunks.iter().filter(is_own).cloned().collect();
        let turn = plan.turn(position);
        let lead = |choice: &Choice| {
            let effect = any_effect(position, choice.action).expect("a choice is legal");
            let Supplies { potions, focus } = effect.supplies;
            let supplies = Supplies { potions, focus: focus - effect.hexed };
            // The grid's own cells for a slain foe say that the game is won. That will do, unless
            // there is more to come or a drain would land beyond them.
            let needs_exits = choice.most_dealt > 0 && (!plan.is_last || effect.drained > 0);
            Lead {
                cell: (grid.row(supplies, position.next_cycle(), 0) + grid.solved.start) as i32,
                exit: i32::from(potions) * i32::from(position.health.hero.start() + 1),
                reach: if needs_exits { choice.most_dealt.into() } else { i32::MIN },
            }
        };
        Self { position, turn, leads: turn.choices.iter().map(lead).collect(), chunks }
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
