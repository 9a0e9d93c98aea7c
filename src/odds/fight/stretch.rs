//! Positions that play by the same numbers: only HP differs among them, and not who is wounded.

use std::iter::zip;
use std::ops::Range;

use super::grid::Grid;
use super::mean::Targets;
use super::model::Model;
use super::strip::Strip;
use super::throws::{ActionTable, ThrowTable};
use crate::rules::Health;
use crate::rules::fight::Position;

/// The positions of a block that share a stance, and so a table.
pub struct Stretch<'a> {
    /// A sample of the stretch's positions.
    pub position: Position,
    pub table: &'a ThrowTable,
    /// The foe's HP in each of the stretch's chunks.
    pub chunks: Vec<Range<i32>>,
    /// One lead for each of the table's actions.
    leads: Vec<Lead>,
}

/// Where an action leads, apart from HP.
struct Lead {
    /// The first cell to solve in the block that it leads to, in the row where the hero has 0 HP.
    cell: i32,
    /// The exit with the potions that it leaves, and 0 HP.
    exit: i32,
    /// See [`Targets::reach`].
    reach: i32,
}

impl<'a> Stretch<'a> {
    /// The part of the stretch of `position` that lies in `strip`.
    pub fn new(
        position: Position,
        table: &'a ThrowTable,
        model: &Model,
        strip: &Strip,
        grid: &Grid,
    ) -> Self {
        let is_own = |chunk: &&Range<i32>| {
            (chunk.start <= model.enraged_hp().into()) == position.is_enraged()
        };
        let chunks = strip.chunks.iter().filter(is_own).cloned().collect();
        let lead = |action: &ActionTable| {
            let spending = position.spending(action.action).expect("a table's actions are legal");
            let (potions, supplies) = (spending.acted.potions, spending.answered);
            // The grid's own cells for a slain foe say that the game is won. That will do, unless
            // there is more to come or a drain would land beyond them.
            let needs_exits = action.most_dealt > 0 && (!model.is_last || action.most_drained > 0);
            Lead {
                cell: (grid.row(supplies, position.next_cycle(), 0) + grid.solved.start) as i32,
                exit: i32::from(potions) * i32::from(position.health.hero.start() + 1),
                reach: if needs_exits { action.most_dealt.into() } else { i32::MIN },
            }
        };
        Self { position, table, leads: table.actions.iter().map(lead).collect(), chunks }
    }

    pub fn includes(&self, hero: Health) -> bool {
        hero.is_wounded() == self.position.health.hero.is_wounded()
    }

    /// Works out where each action leads, once for all the chunks of a row.
    #[inline(always)]
    pub fn aim(&self, hero: Health, grid: &Grid, targets: &mut [Targets]) {
        let (hp, full) = (i32::from(hero.hp()), i32::from(hero.start()));
        let row_length = grid.row_length as i32;
        let actions = zip(&self.table.actions, &self.leads);
        for ((action, lead), targets) in actions.zip(targets) {
            let healed = action.healing.iter().map(|healing| (hp + healing).min(full));
            let left = zip(healed.clone(), &action.taken).map(|(hp, taken)| (hp - taken).max(0));
            for (cell, (left, shift)) in zip(&mut targets.cells, zip(left, &action.shift)) {
                *cell = (lead.cell + left * row_length + shift) as u32;
            }
            targets.reach = lead.reach;
            if lead.reach > 0 {
                targets.dealt[..action.dealt.len()].copy_from_slice(&action.dealt);
                for (exit, hp) in zip(&mut targets.exits, healed) {
                    *exit = (lead.exit + hp) as u32;
                }
            }
        }
    }
}
