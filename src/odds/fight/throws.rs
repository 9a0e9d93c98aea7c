//! What the rules do with every throw of the dice, asked once and laid out for the inner loop.
//! A throw is a pair of totals: the hero's and the foe's.

use std::sync::LazyLock;

use crate::rules::fight::{ACTIONS, DICE, Effect, TurnContext, throws};
use crate::rules::{Action, BySide};

/// How many ways the dice of both sides have to fall.
pub const WAYS: f32 = DICE.sides.pow(2 * DICE.count as u32) as f32;

/// How many totals the dice of one side have.
pub const TOTALS: usize = DICE.count as usize * (DICE.sides as usize - 1) + 1;

/// Every throw, with the number of ways that it has to fall.
static THROWS: LazyLock<Vec<(BySide<u16>, f32)>> =
    LazyLock::new(|| throws().map(|(dice, ways)| (dice, ways as f32)).collect());

/// The throws of a sketch. They lie on a slant, so that either side still rolls every total.
static SKETCHED_THROWS: LazyLock<Vec<(BySide<u16>, f32)>> = LazyLock::new(|| {
    let mut throws = THROWS.clone();
    throws.retain(|(dice, _)| (dice.hero + 3 * dice.foe) % 8 == 2);
    let share = throws.iter().map(|(_, ways)| ways).sum::<f32>() / WAYS;
    for (_, ways) in &mut throws {
        *ways /= share;
    }
    throws
});

/// Which throws a fight is solved on.
#[derive(Clone, Copy)]
pub enum Fidelity {
    Exact,
    /// One throw in eight stands for all. It is much quicker, and only good for guessing.
    Sketch,
}

/// What the rules answer in one stance, for every throw and every action, legal or not. Two
/// stances with equal rulings play alike, whatever relic or omen makes them so.
#[derive(PartialEq)]
pub struct Rulings(Vec<Ruling>);

/// What the rules answer for one throw, or for several that come to the same thing.
#[derive(PartialEq)]
struct Ruling {
    /// One entry for each action.
    amounts: [Amounts; ACTIONS.len()],
    /// How many ways the dice have to fall so.
    ways: f32,
}

/// The part of an action's [`Effect`] that decides the next position.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Amounts {
    taken: u16,
    dealt: u16,
    healing: u16,
    drained: u16,
}

/// The throws of a turn, for its legal actions, in runs. A parry seldom depends on the hero's dice,
/// so the inner loop looks it up once for a whole run.
pub struct ThrowTable {
    /// The parries come first, with an entry for each run. The others have one for each throw.
    pub actions: Vec<ActionTable>,
    /// How many of the actions are parries.
    pub parries: usize,
    /// How many throws each run has.
    pub runs: Vec<usize>,
    /// How many ways each throw has to fall.
    pub ways: Vec<f32>,
}

/// What one action does, with a vector for each amount so that loops over them vectorise.
pub struct ActionTable {
    pub action: Action,
    pub healing: Vec<i32>,
    pub dealt: Vec<f32>,
    pub taken: Vec<i32>,
    /// What the foe's HP gains or loses in all, if the foe stands.
    pub shift: Vec<i32>,
    pub most_dealt: u16,
    pub most_drained: u16,
}

/// How a table orders its throws.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Throws that come to the same thing are merged, and those that are parried alike form a run.
    Merged,
    /// Every throw keeps its place, and each total of the foe's is a run. The tables of several moves
    /// can then be compared throw by throw.
    InOrder,
}

fn amounts(turn_context: TurnContext, dice: BySide<u16>) -> [Amounts; ACTIONS.len()] {
    ACTIONS.map(|action| {
        let Effect { healing, dealt, taken, drained, .. } = turn_context.effect(action, dice);
        Amounts { taken, dealt, healing, drained }
    })
}

impl Rulings {
    pub fn of(turn_context: TurnContext, fidelity: Fidelity) -> Self {
        let throws = match fidelity {
            Fidelity::Exact => &THROWS,
            Fidelity::Sketch => &SKETCHED_THROWS,
        };
        Self(
            throws
                .iter()
                .map(|&(dice, ways)| Ruling { amounts: amounts(turn_context, dice), ways })
                .collect(),
        )
    }

    /// Whether two stances have equal rulings. It stops at the first throw that differs.
    pub fn agree(own: TurnContext, other: TurnContext) -> bool {
        THROWS.iter().all(|&(dice, _)| amounts(own, dice) == amounts(other, dice))
    }
}

impl ThrowTable {
    /// `is_legal` has an entry for each of the [`ACTIONS`].
    pub fn new(
        turn_context: TurnContext,
        Rulings(rulings): &Rulings,
        is_legal: [bool; ACTIONS.len()],
        layout: Layout,
    ) -> Self {
        let is_steady = |index: usize, run: &[Ruling]| {
            run.iter().all(|it| it.amounts[index] == run[0].amounts[index])
        };
        let is_parry = |&index: &usize| match layout {
            // A heal depends on the hero's dice even when it parries, so it would cut every run short.
            Layout::Merged => {
                turn_context.parries(ACTIONS[index]) && ACTIONS[index] != Action::Heal
            }
            Layout::InOrder => rulings.chunks(TOTALS).all(|run| is_steady(index, run)),
        };
        let (mut order, others): (Vec<_>, Vec<_>) =
            (0..ACTIONS.len()).filter(|&index| is_legal[index]).partition(is_parry);
        let parries = order.len();
        order.extend(others);

        let reordered = |&Ruling { amounts, ways }: &Ruling| {
            let at = |place| order.get(place).map_or_else(Amounts::default, |&it| amounts[it]);
            Ruling { amounts: std::array::from_fn(at), ways }
        };
        let mut throws: Vec<_> = rulings.iter().map(reordered).collect();
        let runs: Vec<_> = match layout {
            Layout::Merged => {
                merge(&mut throws);
                throws.chunk_by(|a, b| a.amounts[..parries] == b.amounts[..parries]).collect()
            }
            Layout::InOrder => throws.chunks(TOTALS).collect(),
        };
        let table = |(place, index): (usize, usize)| match place < parries {
            true => ActionTable::new(ACTIONS[index], runs.iter().map(|run| run[0].amounts[place])),
            false => ActionTable::new(ACTIONS[index], throws.iter().map(|it| it.amounts[place])),
        };
        Self {
            actions: order.into_iter().enumerate().map(table).collect(),
            parries,
            runs: runs.iter().map(|run| run.len()).collect(),
            ways: throws.iter().map(|throw| throw.ways).collect(),
        }
    }
}

fn merge(throws: &mut Vec<Ruling>) {
    throws.sort_by_key(|throw| throw.amounts);
    throws.dedup_by(|throw, kept| {
        let is_alike = throw.amounts == kept.amounts;
        kept.ways += if is_alike { throw.ways } else { 0.0 };
        is_alike
    });
}

impl ActionTable {
    fn new(action: Action, amounts: impl Iterator<Item = Amounts> + Clone) -> Self {
        Self {
            action,
            healing: amounts.clone().map(|it| it.healing.into()).collect(),
            dealt: amounts.clone().map(|it| it.dealt.into()).collect(),
            taken: amounts.clone().map(|it| it.taken.into()).collect(),
            shift: amounts.clone().map(|it| i32::from(it.drained) - i32::from(it.dealt)).collect(),
            most_dealt: amounts.clone().map(|it| it.dealt).fold(0, u16::max),
            most_drained: amounts.map(|it| it.drained).fold(0, u16::max),
        }
    }
}
