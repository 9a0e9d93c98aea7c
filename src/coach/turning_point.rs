//! Finds the steps that decided a game. A step is one action, as the review judged it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Review, Step};
use crate::odds::Chance;

impl Review {
    /// The step that decided the game: the costliest mistake or blunder, or failing that the step
    /// with the most influence on the result. Returns `None` if no step had any influence.
    pub fn turning_point(&self) -> Option<Step> {
        if !self.has_choices() {
            return Some(self.deciding_roll());
        }
        let costliest = Step::costliest(&self.steps);
        if costliest.is_mistake_or_worse() {
            return Some(costliest);
        }
        let influential =
            self.steps.iter().copied().filter(|&step| self.influence_tenths(step) > 0);
        // A tie goes to the first step. `max_by_key` would pick the last.
        influential.min_by_key(|&step| Reverse(self.influence_tenths(step)))
    }

    /// The indices, in order, of every mistake or blunder, the costliest choices and the turning point.
    pub fn key_step_indices(&self) -> Vec<usize> {
        let mut indices = BTreeSet::new();
        for step in &self.steps {
            if step.is_mistake_or_worse() {
                indices.insert(step.index);
            }
        }
        for step in self.costliest_steps() {
            indices.insert(step.index);
        }
        if let Some(step) = self.turning_point() {
            indices.insert(step.index);
        }
        indices.into_iter().collect()
    }

    /// How much a step affected the game, in tenths of a point of chance. A step acts through its
    /// dice and through its choice, and only the larger effect counts.
    fn influence_tenths(&self, step: Step) -> i32 {
        let luck = self.luck_at(step).change().tenths;
        let luck_toward_result = if self.ending.won { luck } else { -luck };
        let lost_by_choice = if step.matters { step.points_lost().tenths } else { 0 };
        luck_toward_result.max(lost_by_choice)
    }

    /// In a game without choices, the last turn that the winner began as the underdog. For a winner
    /// who was never behind, it is the turn that helped the winner most. The final turn is left out.
    fn deciding_roll(&self) -> Step {
        let last_as_underdog =
            self.steps.iter().rfind(|step| self.winners_chance(step.chance_before) < 0.5);
        if let Some(&step) = last_as_underdog {
            return step;
        }
        let winners_gain = |step: &Step| {
            self.winners_chance(step.chance_after_dice) - self.winners_chance(step.chance_before)
        };
        let (last, earlier) = self.steps.split_last().expect("a finished game has a step");
        let most_helpful = earlier
            .iter()
            .max_by(|first, second| winners_gain(first).total_cmp(&winners_gain(second)));
        *most_helpful.unwrap_or(last)
    }

    /// Converts the player's chance into the eventual winner's chance.
    fn winners_chance(&self, players_chance: Chance) -> f64 {
        if self.ending.won {
            players_chance.probability()
        } else {
            1.0 - players_chance.probability()
        }
    }
}
