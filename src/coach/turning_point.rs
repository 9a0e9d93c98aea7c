//! Finds the steps of a review that decided the game.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Review, Step, Verdict};
use crate::odds::Chance;

impl Review {
    /// The step that decided the game. It is the costliest choice if that was worse than a slip,
    /// and otherwise the step with the largest change of the chance. Returns `None` if no step
    /// changed the chance by a tenth of a point.
    pub fn turning_point(&self) -> Option<Step> {
        if !self.has_choices() {
            return Some(self.deciding_roll());
        }
        let costliest = Step::costliest(&self.steps);
        if costliest.verdict() >= Some(Verdict::Mistake) {
            return Some(costliest);
        }
        let influential =
            self.steps.iter().copied().filter(|&step| self.influence_tenths(step) > 0);
        // Among equal steps this keeps the first, where `max_by_key` would keep the last.
        influential.min_by_key(|&step| Reverse(self.influence_tenths(step)))
    }

    /// The indices, in order, of the turning point, of the costliest choices and of every other
    /// choice that was worse than a slip.
    pub fn key_step_indices(&self) -> Vec<usize> {
        let mut indices = BTreeSet::new();
        for step in &self.steps {
            if step.verdict() > Some(Verdict::Slip) {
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

    /// The larger of what the step's choice lost and how far its dice moved the chance toward the
    /// game's result, in tenths of a point.
    fn influence_tenths(&self, step: Step) -> i32 {
        let luck = self.luck_at(step).change().tenths;
        let luck_toward_result = if self.ending.won { luck } else { -luck };
        let lost_by_choice = if step.matters { step.points_lost().tenths } else { 0 };
        luck_toward_result.max(lost_by_choice)
    }

    /// In a game without choices, the turn after which the winner stayed the favourite. If it was
    /// always the favourite, this is the turn that helped it most, apart from the last blow.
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

    /// Converts the player's chance into that of the side that went on to win.
    fn winners_chance(&self, players_chance: Chance) -> f64 {
        if self.ending.won {
            players_chance.probability()
        } else {
            1.0 - players_chance.probability()
        }
    }
}
