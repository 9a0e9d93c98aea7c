//! Finds the steps that decided a game. A step is one action, with its effect on the win chance.

use std::collections::BTreeSet;

use super::{Review, Step};
use crate::odds::Chance;

impl Review {
    /// The step that decided the game: the costliest mistake, if the player made a mistake. Otherwise
    /// it is the step whose dice or choice had the most influence, or `None` if no step had any.
    pub fn turning_point(&self) -> Option<Step> {
        if !self.has_choices() {
            return Some(self.turning_point_without_choices());
        }
        let costliest = Step::costliest(&self.steps);
        if costliest.is_mistake_or_worse() {
            return Some(costliest);
        }
        let mut most_influential = None;
        let mut greatest_influence = 0;
        for &step in &self.steps {
            let influence = self.influence_tenths(step);
            if influence > greatest_influence {
                most_influential = Some(step);
                greatest_influence = influence;
            }
        }
        most_influential
    }

    /// The indices of the steps worth a look, in the order of play. These are the mistakes, the few
    /// costliest choices even if they lost little, and the turning point.
    pub fn notable_step_indices(&self) -> Vec<usize> {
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

    /// How much a step affected the game, in tenths of a percentage point of win chance. A step has a
    /// roll of the dice and a choice. Its influence is the larger of their two effects.
    fn influence_tenths(&self, step: Step) -> i32 {
        let gained_by_dice = self.luck_at(step).change().tenths;
        // Good luck explains a win, and bad luck explains a loss.
        let effect_of_dice = if self.ending.won { gained_by_dice } else { -gained_by_dice };
        let player_had_a_real_choice = step.has_something_at_stake;
        let effect_of_choice = if player_had_a_real_choice { step.points_lost().tenths } else { 0 };
        effect_of_dice.max(effect_of_choice)
    }

    /// The turning point of a game without choices: the last step before which the winner's chance was
    /// under 50%. If there is no such step, it is the step that helped the winner most.
    fn turning_point_without_choices(&self) -> Step {
        let winner_was_behind = |step: &Step| self.winners_chance(step.chance_before) < 0.5;
        if let Some(step) = self.steps.iter().copied().rfind(winner_was_behind) {
            return step;
        }
        let winners_gain = |step: &Step| {
            self.winners_chance(step.chance_after_dice) - self.winners_chance(step.chance_before)
        };
        // The last step always lifts the chance to 100%, which would tell the player nothing. So that
        // step is picked only if there is no other.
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
