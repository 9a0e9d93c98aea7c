//! Fills the grid. Every turn costs a potion or some HP, so going up by potions and then by the
//! hero's HP meets each position after all those that it can lead to.

use std::collections::HashMap;
use std::iter::zip;
use std::ops::Range;

use fearless_simd::{Level, f32x8, prelude::*};

use super::Worth;
use super::grid::{Grid, View};
use super::mean::{Chunk, LANES, NARROW, Targets, WIDE};
use super::turn::{Choice, Key, Turn, any_effect};
use crate::rules::fight::{ACTIONS, Encounter, Position, Supplies};
use crate::rules::{BySide, Health};

/// Up to this, taking a chance from 1 costs at most a digit of its precision.
const FAR_FROM_ONE: f32 = 0.9;

/// Positions that play by the same numbers: only HP differs, and not who is wounded.
struct Stretch<'a> {
    position: Position,
    turn: &'a Turn,
    columns: Range<usize>,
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

struct Sweep {
    grid: Grid,
    /// In each view.
    exits: [Vec<f32>; 2],
    targets: [Targets; ACTIONS.len()],
}

/// The cells of a [`FightOdds`](super::FightOdds).
pub fn solve(level: Level, encounter: Encounter, exits: &Worth) -> Vec<f32> {
    // `dispatch!` would build four copies for x86, where two are enough.
    #[cfg(target_arch = "x86_64")]
    return match level.as_avx2() {
        Some(avx2) => sweep(avx2, encounter, exits),
        None => sweep(level.as_sse2().expect("x86-64 has SSE2"), encounter, exits),
    };
    #[cfg(not(target_arch = "x86_64"))]
    fearless_simd::dispatch!(level, simd => sweep(simd, encounter, exits))
}

fn sweep<S: Simd>(simd: S, encounter: Encounter, exits: &Worth) -> Vec<f32> {
    let (start, full) = (Position::start(encounter), encounter.full_health());
    let (positions, mut turns) = (one_of_each_stretch(start), HashMap::new());
    for &position in &positions {
        turns.entry(Key::of(position)).or_insert_with(|| Turn::at(position));
    }
    let choices = || turns.values().flat_map(|turn| &turn.choices);
    let most = |figure: fn(&Choice) -> u16| choices().map(figure).fold(0, u16::max).into();
    let grid = Grid::new(start, most(|it| it.most_dealt), most(|it| it.most_drained));
    let is_last = *exits == Worth::certain(encounter.kit.hp);
    let stretches: Vec<_> = (positions.iter())
        .map(|&position| Stretch::new(position, &turns[&Key::of(position)], &grid, is_last))
        .collect();
    let exits = View::BOTH.map(|view| exits.chances().map(|it| view.of(it)).collect());
    let mut sweep = Sweep { grid, exits, targets: [Targets::NONE; _] };

    // Rows closer than the lightest blow can't lead to each other, and read much the same memory.
    let least_taken = choices().flat_map(|it| &it.taken).copied().min().expect("one can attack");
    let heroes: Vec<_> = (1..=encounter.kit.hp).map(|hp| full.hero.at(hp)).collect();
    let rows = blocks(start).count() * heroes.len();
    let mut cells = Vec::with_capacity(rows * usize::from(encounter.foe.hp));
    for potions in 0..=Supplies::FULL.potions {
        let has_potions = |position: &Position| position.supplies.potions == potions;
        for band in heroes.chunks(least_taken as usize) {
            for stretch in stretches.iter().filter(|it| has_potions(&it.position)) {
                let is_wounded = stretch.position.health.hero.is_wounded();
                for &hero in band.iter().filter(|hero| hero.is_wounded() == is_wounded) {
                    simd.vectorize(
                        #[inline(always)]
                        || sweep.fill(simd, stretch, hero),
                    );
                }
            }
        }
        for Position { supplies, cycle, .. } in blocks(start).filter(has_potions) {
            for hp in 1..=encounter.kit.hp {
                cells.extend(sweep.grid.precise(sweep.grid.row(supplies, cycle, hp)));
            }
        }
    }
    cells
}

/// `start`, with any supplies and at any place in the foe's cycle.
fn blocks(start: Position) -> impl Iterator<Item = Position> {
    let with = |potions| (0..=Supplies::FULL.focus).map(move |focus| Supplies { potions, focus });
    (0..=Supplies::FULL.potions).flat_map(with).flat_map(move |supplies| {
        (0..start.encounter.foe.moves.len()).map(move |cycle| Position { supplies, cycle, ..start })
    })
}

fn one_of_each_stretch(start: Position) -> Vec<Position> {
    let BySide { hero, foe } = start.health;
    let foes = if start.can_rage() { &[foe.at(1), foe][..] } else { &[foe] };
    let healths = foes.iter().flat_map(|&foe| [hero.at(1), hero].map(|hero| BySide { hero, foe }));
    healths.flat_map(|health| blocks(Position { health, ..start })).collect()
}

impl<'a> Stretch<'a> {
    fn new(position: Position, turn: &'a Turn, grid: &Grid, is_last: bool) -> Self {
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
}

impl Sweep {
    /// Solves the part of a row that is in `stretch`.
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, stretch: &Stretch, hero: Health) {
        self.aim(stretch, hero);
        let row = self.grid.row(stretch.position.supplies, stretch.position.cycle, hero.hp());
        let Range { start: mut column, end } = stretch.columns;
        while column < end {
            column += match (end - column) % (WIDE * LANES) {
                0 => self.fill_chunk::<S, WIDE>(simd, stretch, row, column),
                _ => self.fill_chunk::<S, NARROW>(simd, stretch, row, column),
            };
        }
        if self.grid.has_drain() {
            self.grid.mend(row);
        }
    }

    /// Works out where each choice leads, once for all the chunks of a row.
    #[inline(always)]
    fn aim(&mut self, stretch: &Stretch, hero: Health) {
        let (hp, full) = (i32::from(hero.hp()), i32::from(hero.start()));
        let row_length = self.grid.row_length as i32;
        let choices = zip(&stretch.turn.choices, &stretch.leads);
        for ((choice, lead), targets) in choices.zip(&mut self.targets) {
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

    /// Solves `N` vectors in the view where they are likely to be small, going by the row below.
    /// The other view is their complement, unless that would be imprecise. Returns their length.
    #[inline(always)]
    fn fill_chunk<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        stretch: &Stretch,
        row: usize,
        column: usize,
    ) -> usize {
        let cells = row + column..row + column + N * LANES;
        let below = cells.start.midpoint(cells.end) - self.grid.row_length;
        let is_likely = self.grid.view(View::Losing)[below] < 0.5;
        let first = if is_likely { View::Losing } else { View::Winning };
        let (mut chances, mut is_known) = ([f32x8::splat(simd, 0.0); N], false);
        for view in [first, first.other()] {
            if !is_known {
                let chunk = Chunk {
                    turn: stretch.turn,
                    targets: &self.targets,
                    cells: &self.grid.view(view)[column - stretch.columns.start..],
                    exits: &self.exits[view as usize],
                    foe_hp: self.grid.foe_hp(column),
                };
                chances = chunk.solve::<S, N>(simd);
            }
            is_known = true;
            let (stored, _) = self.grid.view_mut(view)[cells.clone()].as_chunks_mut();
            for (chance, stored) in chances.iter_mut().zip(stored) {
                (*chance * view.sign()).store_array(stored);
                is_known &= chance.simd_le(FAR_FROM_ONE).all_true();
                *chance = -*chance + 1.0;
            }
        }
        N * LANES
    }
}
