//! One action of a finished game, judged against the best.

use std::cmp::Reverse;

use super::verdict::{loss, matters};
use super::{Habit, Verdict};
use crate::odds::{Chance, Points, Solver};
use crate::rules::joust::Rival;
use crate::rules::quest::DOORS;
use crate::rules::{Action, Game, Side};

/// Who made a choice. Only a joust has any but the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Player,
    /// The person who plays the dragon, when two share the keyboard.
    SecondPerson,
    Rival(Rival),
}

impl Author {
    pub fn of(game: &Game) -> Self {
        match game.rival_to_play() {
            Some(rival) => Self::Rival(rival),
            None if game.side_to_play() == game.player_side() => Self::Player,
            None => Self::SecondPerson,
        }
    }

    pub fn is_person(self) -> bool {
        !matches!(self, Self::Rival(_))
    }

    /// Turns the player's chance into the author's, or back.
    fn own(self, chance: Chance) -> Chance {
        if self == Self::Player { chance } else { chance.opposite() }
    }
}

/// One action of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// How many actions came before it.
    pub index: usize,
    /// It is 0 for the pick of a champion or a door.
    pub turn: u32,
    pub stage: Option<u8>,
    pub author: Author,
    pub played: Action,
    pub best: Action,
    /// The player's chance while choosing, once chosen, and once the next dice have fallen.
    pub before: Chance,
    pub chosen: Chance,
    pub after: Chance,
    /// Who struck first, and for how much.
    pub hit: Option<(Side, u16)>,
    /// Whether a person chose, and some action would have lost anything.
    pub matters: bool,
    /// What went wrong, if anything was lost.
    pub habit: Option<Habit>,
}

impl Step {
    /// Judges `played` in `game`. What the next dice do is still to be filled in.
    pub(super) fn new(index: usize, game: &Game, played: Action, solver: &Solver) -> Self {
        let chances: Vec<_> =
            game.legal_actions().map(|action| solver.chance_after(game, action)).collect();
        let author = Author::of(game);
        let chosen = author.own(solver.chance_after(game, played));
        let step = Self {
            index,
            turn: game.turn().unwrap_or_default(),
            stage: game.quest().map(|quest| quest.progress.stage),
            author,
            played,
            best: solver.best_action(game).unwrap_or(played),
            before: solver.chance(game),
            chosen,
            after: chosen,
            hit: None,
            matters: author.is_person() && matters(chances.into_iter()),
            habit: None,
        };
        Self { habit: Habit::of(&step, game, solver), ..step }
    }

    pub fn side(&self) -> Side {
        if self.played.dragon_move().is_some() { Side::Foe } else { Side::Hero }
    }

    /// Whether it is the choice of a quest's door, and the one that the coach would take.
    pub(super) fn is_the_best_door(&self) -> bool {
        self.stage.is_some() && DOORS.contains(&self.played) && self.played == self.best
    }

    /// What the choice cost its author.
    pub fn points_lost(&self) -> Points {
        self.cost_of(self.chance_left())
    }

    /// The chance that the choice left its author.
    pub fn chance_left(&self) -> Chance {
        self.author.own(self.chosen)
    }

    /// What an action that leaves its author `chance` would have lost here.
    pub fn cost_of(&self, chance: Chance) -> Points {
        loss(self.author.own(self.before), chance)
    }

    /// Whether all was lost before it, so that no choice was better than another.
    pub fn is_too_late(&self) -> bool {
        self.author.own(self.before) == Chance::Impossible
    }

    /// A choice with nothing at stake gets no verdict.
    pub fn verdict(&self) -> Option<Verdict> {
        self.matters.then(|| Verdict::of(self.points_lost()))
    }

    /// The first of the `steps` that lost most, among those that matter if any does. There must be a step.
    pub fn costliest(steps: &[Self]) -> Self {
        *steps
            .iter()
            .min_by_key(|step| Reverse((step.matters, step.points_lost())))
            .expect("there is a step")
    }

    pub fn lost_in<'a>(steps: impl IntoIterator<Item = &'a Self>) -> Points {
        Points { tenths: steps.into_iter().map(|step| step.points_lost().tenths).sum() }
    }
}
