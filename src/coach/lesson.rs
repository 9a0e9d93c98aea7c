//! The lesson of a game: the habit, or kind of error, that cost the most points of chance.

use std::cmp::Reverse;

use super::{Habit, Review, Step};
use crate::odds::Points;
use crate::rules::fight::Supplies;
use crate::rules::{SeededGame, Side};

/// A game whose mistakes cost less than this in all has no lesson.
const MIN_POINTS_LOST: Points = Points { tenths: 10 };

/// How many steps a lesson gives as examples, at most.
const MAX_EXAMPLES: usize = 3;

/// The habit that cost the most points in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub habit: Habit,
    /// The points that the habit cost in all.
    pub points_lost: Points,
    /// The costliest choices that show the habit, in the order of play.
    pub example_steps: Vec<Step>,
    /// Whether the habit is to drink too late, and the hero fell with a full stock of potions.
    pub fell_with_potions: bool,
}

/// What one habit of one side cost. When two people joust, both sides have habits.
struct HabitCost {
    side: Side,
    habit: Habit,
    points_lost: Points,
}

impl Lesson {
    pub(super) fn of(review: &Review, seeded_game: &SeededGame) -> Option<Self> {
        let HabitCost { side, habit, points_lost } = costliest_habit(review)?;
        if Step::total_points_lost(review.steps_of(side)) < MIN_POINTS_LOST {
            return None;
        }
        let example_steps = costliest_examples(review, side, habit);

        let last_fight = seeded_game.game().fight();
        let has_all_potions = last_fight
            .is_some_and(|fight| fight.position.supplies.potions == Supplies::FULL.potions);
        let has_example_in_last_fight =
            example_steps.iter().any(|step| step.stage == review.ending.stage);
        let fell_with_potions = habit == Habit::LatePotion
            && !review.ending.won
            && has_all_potions
            && has_example_in_last_fight;
        Some(Self { habit, points_lost, example_steps, fell_with_potions })
    }
}

/// The few costliest steps at which `side` showed `habit`, in the order of play.
fn costliest_examples(review: &Review, side: Side, habit: Habit) -> Vec<Step> {
    let mut steps: Vec<Step> = review.steps_of(side).copied().collect();
    steps.retain(|step| step.habit == Some(habit));
    steps.sort_by_key(|step| Reverse(step.points_lost()));
    steps.truncate(MAX_EXAMPLES);
    steps.sort_by_key(|step| step.index);
    steps
}

fn costliest_habit(review: &Review) -> Option<HabitCost> {
    let mut costs = Vec::new();
    for side in Side::BOTH {
        for (habit, points_lost) in review.habits_of(side) {
            costs.push(HabitCost { side, habit, points_lost });
        }
    }
    // A tie goes to the first habit. `max_by_key` would pick the last.
    costs.into_iter().min_by_key(|cost| Reverse(cost.points_lost))
}
