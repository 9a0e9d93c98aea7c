//! A face-up fight, solved: the hero's chance in every position, before the dice fall.
//!
//! ```text
//! chance(position) =
//!     0                              if the hero is out
//!     exits(hero's HP, potions)      if the foe is out: what the rest of the game is worth
//!     otherwise the mean, over every throw of the dice, of
//!         the lowest, over every move that the foe may make, of
//!             the highest, over every legal action, of
//!                 chance(position.outcome(action, throw))
//! ```
//!
//! Every turn costs the hero a potion or some HP, so a table filled from the fewest potions and the
//! least HP up finds each outcome already solved. The rest of this module makes that fast:
//! `throws` and `model` ask the rules once, `grid` and `strip` lay out the table, `sweep` walks it,
//! `stretch` finds where each throw leads, and `mean` takes the mean for many cells at once.

mod grid;
mod mean;
mod model;
mod scale;
mod stretch;
mod strip;
mod sweep;
mod throws;
mod worth;

use std::ops::Range;

use fearless_simd::Level;

pub use grid::Memory;
pub use model::play_alike;
pub use throws::Fidelity;
pub use worth::Worth;

use self::model::{Model, course, courses};
use self::strip::Strip;
use self::sweep::Sweep;
use super::{Chance, cores};

use crate::rules::fight::{ACTIONS, Encounter, Fight, Position, Supplies};
use crate::rules::quest::{Quest, Reserves};
use crate::rules::{Action, BySide, Preview, Side};

/// The chance with best play in every position of one fight.
pub struct FightOdds {
    start: Position,
    exits: Worth,
    /// The answers of each strip, from the foe's lowest HP to its highest.
    answers: Vec<Answers>,
}

/// The cells of a strip, by potions, focus, course, the hero's HP and the foe's.
struct Answers {
    foe_hp: Range<u16>,
    cells: Vec<f32>,
}

/// An action of the hero's, with what it does and where it leads.
#[derive(Clone, Copy)]
pub struct Reply {
    pub action: Action,
    pub preview: Preview,
    pub next: Position,
}

impl FightOdds {
    /// `exits` is what the hero's chance becomes when the foe falls.
    pub fn solve(encounter: Encounter, exits: Worth) -> Self {
        Self::solve_with(Level::new(), cores::count(), Position::start(encounter), exits)
    }

    /// Solves a fight that ends the game: Tactics, a joust or a lair.
    pub fn last(start: Position) -> Self {
        let exits = Worth::certain(start.encounter.loadout.hp);
        Self::solve_with(Level::new(), cores::count(), start, exits)
    }

    /// Every `level`, and any number of `cores`, gives the same bits.
    pub(super) fn solve_with(level: Level, cores: usize, start: Position, exits: Worth) -> Self {
        let model = Model::new(level, Fidelity::Exact, start, &exits);
        let encounter = start.encounter;
        let solve = |_: &mut (), strip: Strip| {
            let (foe_hp, mut memory) = (strip.standing(encounter.foe), Memory::default());
            let mut sweep = Sweep::new(&model, strip, &mut memory);
            let rows = model.blocks().count() * usize::from(encounter.loadout.hp);
            let mut cells = Vec::with_capacity(rows * foe_hp.len());
            for potions in 0..=Supplies::FULL.potions {
                let grid = sweep.solve(potions);
                for block in model.blocks().filter(|it| it.supplies.potions == potions) {
                    for hero_hp in 1..=encounter.loadout.hp {
                        cells.extend(grid.precise(grid.row(block, hero_hp)));
                    }
                }
            }
            Answers { foe_hp, cells }
        };
        let strips = Strip::cut(&model, cores);
        let answers = cores::share(&mut vec![(); cores], strips, solve);
        Self { start, exits, answers }
    }

    pub fn start(&self) -> Chance {
        self.at(self.start)
    }

    /// The chance before the dice fall.
    pub fn at(&self, position: Position) -> Chance {
        let Position { health, supplies: Supplies { potions, focus }, .. } = position;
        match health.winner() {
            Some(Side::Hero) => return self.exits.at(Reserves { health: health.hero, potions }),
            Some(Side::Foe) => return Chance::Impossible,
            None => {}
        }
        let (loadout, hp) = (self.start.encounter.loadout, health.hp());
        let supplies = usize::from(potions * (Supplies::FULL.focus + 1) + focus);
        let block = supplies * courses(self.start) + course(position);
        let row = block * usize::from(loadout.hp) + usize::from(hp.hero - 1);
        let Answers { foe_hp, cells } =
            &self.answers[self.answers.partition_point(|it| it.foe_hp.end <= hp.foe)];
        scale::chance(cells[row * foe_hp.len() + usize::from(hp.foe - foe_hp.start)])
    }

    /// The chance with this turn's dice on the table.
    pub fn facing(&self, fight: &Fight) -> Chance {
        let answered = |laid| self.answered(laid, fight.dice());
        match fight.chooser {
            Side::Hero => answered(fight.position),
            Side::Foe => Chance::worst(fight.position.lays().map(answered)),
        }
    }

    /// The chance once the foe's move is that of `laid`, and the hero has yet to act.
    pub fn answered(&self, laid: Position, dice: BySide<u16>) -> Chance {
        let outcomes = ACTIONS.into_iter().filter_map(|action| laid.outcome(action, dice).ok());
        Chance::best(outcomes.map(|(_, next)| self.at(next)))
    }

    /// The hero's best action against the move of `laid`. Among equals, it deals the most damage.
    pub fn best_answer(&self, laid: Position, dice: BySide<u16>) -> Reply {
        let replies = ACTIONS.map(|action| {
            let (preview, next) = laid.outcome(action, dice).ok()?;
            Some((self.at(next), Reply { action, preview, next }))
        });
        let best = Chance::best(replies.iter().flatten().map(|&(chance, _)| chance));
        let equals = replies.into_iter().flatten().filter(|(chance, _)| chance.ties(best));
        let quickest = equals.map(|(_, reply)| reply).min_by_key(|it| it.next.health.foe.hp());
        quickest.expect("one can always attack")
    }
}

/// What a fight is worth to a hero who enters it. It takes one core, and keeps no other position.
pub fn entry(
    encounter: Encounter,
    exits: &Worth,
    fidelity: Fidelity,
    memory: &mut Memory,
) -> Worth {
    let model = Model::new(Level::new(), fidelity, Position::start(encounter), exits);
    let mut sweep = Sweep::new(&model, Strip::cut(&model, 1).remove(0), memory);
    Worth::of(encounter.loadout.hp, |reserves| {
        let opening = Quest::opening(encounter, reserves);
        let grid = sweep.solve(opening.supplies.potions);
        let mut row = grid.precise(grid.row(opening, reserves.health.hp()));
        scale::chance(row.next_back().expect("a foe has HP"))
    })
}
