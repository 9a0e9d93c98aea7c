//! The lesson of a game, which is the habit that cost the most points.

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
    /// The habit's costliest steps, in the order that they were played.
    pub example_steps: Vec<Step>,
    /// Whether the habit is to drink too late, and the hero died with all of its potions.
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
        let mut example_steps: Vec<Step> = review.steps_of(side).copied().collect();
        example_steps.retain(|step| step.habit == Some(habit));
        example_steps.sort_by_key(|step| Reverse(step.points_lost()));
        example_steps.truncate(MAX_EXAMPLES);
        example_steps.sort_by_key(|step| step.index);

        let potions_left = seeded_game.game().fight().map(|fight| fight.position.supplies.potions);
        let has_step_in_last_fight =
            example_steps.iter().any(|step| step.stage == review.ending.stage);
        let fell_with_potions = habit == Habit::LatePotion
            && !review.ending.won
            && potions_left == Some(Supplies::FULL.potions)
            && has_step_in_last_fight;
        Some(Self { habit, points_lost, example_steps, fell_with_potions })
    }
}

fn costliest_habit(review: &Review) -> Option<HabitCost> {
    let mut costs = Vec::new();
    for side in Side::BOTH {
        for (habit, lost) in review.habits_of(side) {
            costs.push(HabitCost { side, habit, points_lost: lost });
        }
    }
    // Among equal costs this keeps the first, where `max_by_key` would keep the last.
    costs.into_iter().min_by_key(|cost| Reverse(cost.points_lost))
}
