//! What the solver learns from the rules before it solves any position, for every core to read.

use std::iter::zip;

use fearless_simd::Level;

use super::scale::Scale;
use super::throws::{ActionTable, Fidelity, Layout, Rulings, ThrowTable};
use super::worth::Worth;
use crate::odds::kinds::Kinds;
use crate::rules::BySide;
use crate::rules::fight::{ACTIONS, Encounter, Hand, Position, Supplies};

/// A fight as tables: what each throw does in each kind of position, and what the exits are worth.
pub struct Model {
    pub level: Level,
    pub start: Position,
    /// Each of the fight's [`samples`], with the index of a table for each move that the foe may make.
    samples: Vec<(Position, Vec<usize>)>,
    tables: Vec<ThrowTable>,
    /// The exits on each scale.
    pub exits: [Vec<f32>; 2],
    /// Whether every exit is a certain win.
    pub is_last: bool,
}

impl Model {
    /// Positions share a table if the rules give them the same rulings and the same legal actions.
    pub fn new(level: Level, fidelity: Fidelity, start: Position, exits: &Worth) -> Self {
        let (mut stances, mut rulings, mut tables) = (Kinds::new(), Kinds::new(), Kinds::new());
        let mut table_of = |position: Position| {
            let turn_context = position.turn_context();
            let ruling = *stances
                .get_or(turn_context, || rulings.index(Rulings::of(turn_context, fidelity)));
            let is_legal = ACTIONS.map(|action| position.spending(action).is_ok());
            let layout = if position.foe_has_a_choice() { Layout::InOrder } else { Layout::Merged };
            let table = || ThrowTable::new(turn_context, rulings.key(ruling), is_legal, layout);
            tables.index_or((ruling, is_legal, layout), table)
        };
        Self {
            level,
            start,
            samples: samples(start)
                .map(|it| (it, it.lays().map(&mut table_of).collect()))
                .collect(),
            tables: tables.into_values(),
            exits: Scale::BOTH.map(|scale| exits.chances().map(|it| scale.cell(it)).collect()),
            is_last: *exits == Worth::certain(start.encounter.loadout.hp),
        }
    }

    pub fn blocks(&self) -> impl Iterator<Item = Position> {
        blocks(self.start)
    }

    /// A position of each stretch of the fight, with a table for each of its [`lays`](Position::lays).
    pub fn samples(&self) -> impl Iterator<Item = (Position, Vec<&ThrowTable>)> {
        let tables = |indices: &[usize]| indices.iter().map(|&it| &self.tables[it]).collect();
        self.samples.iter().map(move |(position, indices)| (*position, tables(indices)))
    }

    /// The most HP with which the foe is enraged: 0 if it never is.
    pub fn enraged_hp(&self) -> u16 {
        if self.start.can_rage() { self.start.health.foe.wounded_under() - 1 } else { 0 }
    }

    pub fn most_dealt(&self) -> usize {
        self.actions().map(|it| it.most_dealt).fold(0, u16::max).into()
    }

    pub fn most_drained(&self) -> usize {
        self.actions().map(|it| it.most_drained).fold(0, u16::max).into()
    }

    pub fn least_taken(&self) -> usize {
        *self.actions().flat_map(|it| &it.taken).min().expect("one can always attack") as usize
    }

    fn actions(&self) -> impl Iterator<Item = &ActionTable> {
        self.tables.iter().flat_map(|table| &table.actions)
    }
}

/// Whether two fights start alike and the rules answer alike all through them, as when their heroes
/// differ only by a relic that acts at a rest. With the same exits, they have the same solution.
pub fn play_alike(own: Encounter, other: Encounter) -> bool {
    let [own, other] = [own, other].map(Position::start);
    let outline = |it: Position| {
        (it.health, it.supplies, it.cycle, it.encounter.foe.moves.len(), it.can_rage())
    };
    let spendings = |it: Position| ACTIONS.map(|action| it.spending(action));
    // A stance holds no supplies, so one value of them meets every stance.
    let agree = |(own, other): (Position, Position)| {
        spendings(own) == spendings(other)
            && (own.supplies != Supplies::NONE
                || Rulings::agree(own.turn_context(), other.turn_context()))
    };
    outline(own) == outline(other) && zip(samples(own), samples(other)).all(agree)
}

/// How far the foe is through its moves, as an index: its place in its cycle, or its hand.
pub fn course(position: Position) -> usize {
    position.hand.map_or(position.cycle, Hand::index)
}

/// How many values [`course`] takes in a fight.
pub fn courses(start: Position) -> usize {
    start.hand.map_or(start.encounter.foe.moves.len(), |_| Hand::all().len())
}

/// The `start` with any supplies, and at any [`course`].
fn blocks(start: Position) -> impl Iterator<Item = Position> {
    let Supplies { potions, focus } = Supplies::FULL;
    let with = move |potions| (0..=focus).map(move |focus| Supplies { potions, focus });
    let courses: Vec<_> = match start.hand {
        Some(_) => Hand::all().map(|hand| start.holding(hand)).collect(),
        None => (0..courses(start)).map(|cycle| Position { cycle, ..start }).collect(),
    };
    let blocks =
        move |supplies| courses.clone().into_iter().map(move |it| Position { supplies, ..it });
    (0..=potions).flat_map(with).flat_map(blocks)
}

/// Each block with the hero wounded or not, and the foe enraged or not. Every position of the fight
/// has the stance and the supplies of one of them.
fn samples(start: Position) -> impl Iterator<Item = Position> {
    let BySide { hero, foe } = start.health;
    let foes = start.can_rage().then_some(foe.with_hp(1)).into_iter().chain([foe]);
    let healths =
        foes.flat_map(move |foe| [hero.with_hp(1), hero].map(|hero| BySide { hero, foe }));
    healths.flat_map(move |health| blocks(Position { health, ..start }))
}
