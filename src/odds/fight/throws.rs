//! What the rules do with every throw of the dice, asked once and laid out for the inner loop.

use crate::rules::fight::{ACTIONS, DICE, Effect, Move, Position, Relic};
use crate::rules::{Action, BySide, Class};

/// A turn's throws. Those that come to the same thing are merged, and those that are parried alike
/// form a run: a parry seldom depends on the hero's dice, so it is looked up once for the run.
pub struct Turn {
    /// The legal actions: first the parries, with figures for each run, and then the others, with
    /// figures for each throw.
    pub choices: Vec<Choice>,
    pub parries: usize,
    /// How many throws each run has.
    pub runs: Vec<usize>,
    /// How many ways each throw has to fall.
    pub ways: Vec<f32>,
}

/// An action and its effects, a column for each figure so that loops over them vectorise.
pub struct Choice {
    pub action: Action,
    pub healing: Vec<i32>,
    pub dealt: Vec<f32>,
    pub taken: Vec<i32>,
    /// The change in the foe's HP, if it stands.
    pub shift: Vec<i32>,
    pub most_dealt: u16,
    pub most_drained: u16,
}

struct Throw {
    /// In the order of the turn's choices.
    effects: [Figures; ACTIONS.len()],
    ways: f32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Figures {
    taken: u16,
    dealt: u16,
    healing: u16,
    drained: u16,
}

/// All that a turn takes from its position: those of a fight with equal keys share a [`Turn`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    foe_move: Move,
    is_enraged: bool,
    horn_sounds: bool,
    legal: [bool; ACTIONS.len()],
}

impl Key {
    pub fn of(position: Position) -> Self {
        let has_horn = position.encounter.kit.relics.has(Relic::Horn);
        Self {
            foe_move: position.foe_move(),
            is_enraged: position.is_enraged(),
            horn_sounds: has_horn && position.health.hero.is_wounded(),
            legal: ACTIONS.map(|action| any_effect(position, action).is_some()),
        }
    }
}

/// For what doesn't depend on the dice: whether an action is legal, and the supplies it leaves.
pub fn any_effect(position: Position, action: Action) -> Option<Effect<u16>> {
    position.effect(action, BySide::from_fn(|_| DICE.count)).ok()
}

impl Turn {
    pub fn at(position: Position) -> Self {
        let is_knight = position.encounter.kit.class == Class::Knight;
        let (mut actions, others): (Vec<_>, Vec<_>) = (ACTIONS.into_iter())
            .filter(|&action| any_effect(position, action).is_some())
            .partition(|&it| it == Action::Guard || it == Action::Technique && is_knight);
        let parries = actions.len();
        actions.extend(others);

        let (totals, mut throws) = (DICE.ways(), Vec::new());
        for &(foe, foe_ways) in &totals {
            for &(hero, hero_ways) in &totals {
                let mut effects = [Figures::default(); ACTIONS.len()];
                for (figures, &action) in effects.iter_mut().zip(&actions) {
                    let Effect { healing, dealt, taken, drained, .. } =
                        position.effect(action, BySide { hero, foe }).expect("it is legal");
                    *figures = Figures { taken, dealt, healing, drained };
                }
                throws.push(Throw { effects, ways: (hero_ways * foe_ways) as f32 });
            }
        }
        throws.sort_by_key(|throw| throw.effects);
        throws.dedup_by(|throw, kept| {
            let is_alike = throw.effects == kept.effects;
            kept.ways += if is_alike { throw.ways } else { 0.0 };
            is_alike
        });

        let runs: Vec<_> =
            throws.chunk_by(|a, b| a.effects[..parries] == b.effects[..parries]).collect();
        let choice = |(index, action)| match index < parries {
            true => Choice::new(action, runs.iter().map(|run| run[0].effects[index])),
            false => Choice::new(action, throws.iter().map(|throw| throw.effects[index])),
        };
        Self {
            choices: actions.into_iter().enumerate().map(choice).collect(),
            parries,
            runs: runs.iter().map(|run| run.len()).collect(),
            ways: throws.iter().map(|throw| throw.ways).collect(),
        }
    }
}

impl Choice {
    fn new(action: Action, effects: impl Iterator<Item = Figures> + Clone) -> Self {
        Self {
            action,
            healing: effects.clone().map(|it| it.healing.into()).collect(),
            dealt: effects.clone().map(|it| it.dealt.into()).collect(),
            taken: effects.clone().map(|it| it.taken.into()).collect(),
            shift: effects.clone().map(|it| i32::from(it.drained) - i32::from(it.dealt)).collect(),
            most_dealt: effects.clone().map(|it| it.dealt).fold(0, u16::max),
            most_drained: effects.map(|it| it.drained).fold(0, u16::max),
        }
    }
}
