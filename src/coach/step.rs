//! A step is one action of a finished game, judged against the best action. A worse action
//! loses *points*, which are percentage points of the chance of winning.

use super::verdict::{is_anything_at_stake, points_lost};
use super::{Habit, Verdict};
use crate::odds::{Chance, Points, Solver};
use crate::rules::joust::Rival;
use crate::rules::quest::DOOR_ACTIONS;
use crate::rules::{Action, Game, Side};

/// Who made a choice. Outside a joust, it is always the player. In a joust, the other two choosers
/// are the player's opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chooser {
    Player,
    /// The person who plays the dragon, when two share the keyboard.
    SecondPerson,
    /// The computer, which plays one side of a joust.
    Rival(Rival),
}

impl Chooser {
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

    fn choosers_chance(self, players_chance: Chance) -> Chance {
        if self == Self::Player { players_chance } else { players_chance.opposite() }
    }

    fn players_chance(self, choosers_chance: Chance) -> Chance {
        if self == Self::Player { choosers_chance } else { choosers_chance.opposite() }
    }
}

/// One action of a finished game, with what it did to the player's chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// How many actions of the game came before this one.
    pub index: usize,
    /// The turn's number, or 0 for the pick of a champion or a door.
    pub turn: u32,
    /// The stage's number, if the game is a quest.
    pub stage: Option<u8>,
    pub chooser: Chooser,
    pub played: Action,
    pub best: Action,
    /// The player's chance before the choice, with this turn's dice on the table.
    pub chance_before: Chance,
    /// The player's chance after the choice, before any more dice fall.
    pub chance_after_choice: Chance,
    /// The player's chance once the next dice have fallen.
    pub chance_after_dice: Chance,
    /// The side that struck first after the choice, and the damage that it dealt.
    pub first_hit: Option<(Side, u16)>,
    /// Whether the choice is a person's, and at least one legal action was worse than the best.
    pub has_something_at_stake: bool,
    /// The kind of mistake, such as healing needlessly, if a person's choice lost points.
    pub habit: Option<Habit>,
}

impl Step {
    /// Judges the action `played`. The caller must then play the action, and fill in
    /// `chance_after_dice` and `first_hit`.
    pub(super) fn new(index: usize, game: &Game, played: Action, solver: &Solver) -> Self {
        let chances_after_actions: Vec<_> =
            game.legal_actions().map(|action| solver.chance_after(game, action)).collect();
        let chooser = Chooser::of(game);
        let choosers_chance_after = solver.chance_after(game, played);
        let chance_after_choice = chooser.players_chance(choosers_chance_after);
        let mut step = Self {
            index,
            turn: game.current_turn().unwrap_or_default(),
            stage: game.quest().map(|quest| quest.progress.stage),
            chooser,
            played,
            best: solver.best_action(game).unwrap_or(played),
            chance_before: solver.chance(game),
            chance_after_choice,
            chance_after_dice: chance_after_choice,
            first_hit: None,
            has_something_at_stake: chooser.is_person()
                && is_anything_at_stake(&chances_after_actions),
            habit: None,
        };
        step.habit = Habit::of(&step, game, solver);
        step
    }

    /// The side that made the choice.
    pub fn side(&self) -> Side {
        let plays_the_dragon_in_a_joust = self.played.dragon_move().is_some();
        if plays_the_dragon_in_a_joust { Side::Foe } else { Side::Hero }
    }

    pub(super) fn is_the_best_door(&self) -> bool {
        // Elemental Monsters picks its champion with the same actions that open a quest's doors.
        let is_in_quest = self.stage.is_some();
        is_in_quest && DOOR_ACTIONS.contains(&self.played) && self.played == self.best
    }

    /// The points that the choice cost its chooser.
    pub fn points_lost(&self) -> Points {
        self.points_lost_with(self.choosers_chance_after())
    }

    /// The chooser's chance after the choice.
    pub fn choosers_chance_after(&self) -> Chance {
        self.chooser.choosers_chance(self.chance_after_choice)
    }

    /// The points that an action would lose, given the chooser's chance after that action.
    pub fn points_lost_with(&self, choosers_chance_after: Chance) -> Points {
        points_lost(self.choosers_chance_before(), choosers_chance_after)
    }

    fn choosers_chance_before(&self) -> Chance {
        self.chooser.choosers_chance(self.chance_before)
    }

    /// Whether the chooser's defeat was already certain, so that no choice was better than another.
    pub fn was_already_lost(&self) -> bool {
        self.choosers_chance_before() == Chance::Impossible
    }

    /// How good the choice was. Only a choice that matters gets a verdict.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.has_something_at_stake { Some(Verdict::of(self.points_lost())) } else { None }
    }

    /// Whether a person made the choice, and lost points by it.
    pub(super) fn is_flawed(&self) -> bool {
        self.has_something_at_stake && self.points_lost() > Points::ZERO
    }

    pub(super) fn is_mistake_or_worse(&self) -> bool {
        self.verdict().is_some_and(Verdict::is_mistake_or_worse)
    }

    /// The step that lost the most points, among the steps that matter if there are any. A tie goes
    /// to the earliest step. This panics if `steps` is empty.
    pub fn costliest(steps: &[Self]) -> Self {
        // `max_by_key` keeps the last of equal steps, so the search runs backwards.
        let latest_first = steps.iter().rev();
        let costliest =
            latest_first.max_by_key(|step| (step.has_something_at_stake, step.points_lost()));
        *costliest.expect("there is a step")
    }

    /// The points that these steps lost in all.
    pub fn total_points_lost<'a>(steps: impl IntoIterator<Item = &'a Self>) -> Points {
        Points { tenths: steps.into_iter().map(|step| step.points_lost().tenths).sum() }
    }
}
