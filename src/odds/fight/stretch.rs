//! Positions that play by the same numbers: only HP differs among them, and not who is wounded.

use std::iter::zip;
use std::ops::Range;

use super::grid::Grid;
use super::mean::{Aimed, Targets};
use super::model::Model;
use super::strip::Strip;
use super::throws::{ActionTable, ThrowTable};
use crate::rules::Health;
use crate::rules::fight::Position;

/// The positions of a block in which the same sides are wounded, and which so share their tables.
pub struct Stretch<'a> {
    /// A sample of the stretch's positions.
    pub position: Position,
    /// One table for each move that the foe may make.
    pub tables: Vec<&'a ThrowTable>,
    /// The foe's HP in each of the stretch's chunks.
    pub chunks: Vec<Range<i32>>,
    /// One lead for each action of each table.
    leads: Vec<Vec<Lead>>,
}

/// Where an action leads, apart from HP.
#[derive(Clone, Copy)]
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
        tables: Vec<&'a ThrowTable>,
        model: &Model,
        strip: &Strip,
        grid: &Grid,
    ) -> Self {
        let is_own = |chunk: &&Range<i32>| {
            (chunk.start <= model.enraged_hp().into()) == position.is_enraged()
        };
        let chunks = strip.chunks.iter().filter(is_own).cloned().collect();
        let lead = |laid: Position, action: &ActionTable| {
            let spending = laid.spending(action.action).expect("a table's actions are legal");
            let (potions, supplies) = (spending.acted.potions, spending.answered);
            // The grid's own cells for a slain foe say that the game is won. That will do, unless
            // there is more to come or a drain would land beyond them.
            let needs_exits = action.most_dealt > 0 && (!model.is_last || action.most_drained > 0);
            Lead {
                cell: (grid.row(Position { supplies, ..laid.onward() }, 0) + grid.solved.start)
                    as i32,
                exit: i32::from(potions) * i32::from(position.health.hero.start() + 1),
                reach: if needs_exits { action.most_dealt.into() } else { i32::MIN },
            }
        };
        let leads = |(laid, table): (_, &&ThrowTable)| {
            table.actions.iter().map(|it| lead(laid, it)).collect()
        };
        Self { position, leads: zip(position.lays(), &tables).map(leads).collect(), tables, chunks }
    }

    pub fn includes(&self, hero: Health) -> bool {
        hero.is_wounded() == self.position.health.hero.is_wounded()
    }

    /// Works out where each action leads, once for all the chunks of a row.
    #[inline(always)]
    pub fn aim(&self, hero: Health, grid: &Grid, aimed: &mut [Aimed]) {
        for ((table, leads), aimed) in zip(&self.tables, &self.leads).zip(aimed) {
            for ((action, lead), targets) in zip(&table.actions, leads).zip(aimed) {
                lead.aim(action, hero, grid.row_length as i32, targets);
            }
        }
    }
}

impl Lead {
    /// The slices are cut to one length first, so that these loops vectorise.
    #[inline(always)]
    fn aim(self, action: &ActionTable, hero: Health, row_length: i32, targets: &mut Targets) {
        let (hp, full, count) = (i32::from(hero.hp()), i32::from(hero.start()), action.taken.len());
        let (healing, taken, shift) =
            (&action.healing[..count], &action.taken[..count], &action.shift[..count]);
        let (cells, exits) = (&mut targets.cells[..count], &mut targets.exits[..count]);
        for throw in 0..count {
            let left = ((hp + healing[throw]).min(full) - taken[throw]).max(0);
            cells[throw] = (self.cell + left * row_length + shift[throw]) as u32;
        }
        targets.reach = self.reach;
        if self.reach > 0 {
            targets.dealt[..count].copy_from_slice(&action.dealt);
            for throw in 0..count {
                exits[throw] = (self.exit + (hp + healing[throw]).min(full)) as u32;
            }
        }
    }
}
