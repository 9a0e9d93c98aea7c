//! Groups a game's steps into as many columns as the bar chart has room for. A step is one action.
//!
//! A column has one bar for the player's steps. When the game is compared with a friend's game, each
//! column has a second bar for the friend's steps.

use std::collections::BTreeMap;

use crate::coach::Step;

/// The steps of one column. Either list may be empty, but not both.
///
/// The chart starts with a single column that holds every step, and then splits that column.
#[derive(Clone, Copy, Default)]
pub struct Column<'a> {
    pub your_steps: &'a [Step],
    pub friend_steps: &'a [Step],
}

/// A part of a game that gets columns of its own: a fight, or the pick of a door or a champion.
///
/// The derived ordering is the order of play: by stage, and then the pick before the fight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Section {
    /// The stage of a quest. Other games have no stages.
    stage: Option<u8>,
    is_fight: bool,
}

impl Section {
    fn of(step: &Step) -> Self {
        // A fight's turns count from 1. A pick is given turn 0.
        Self { stage: step.stage, is_fight: step.turn > 0 }
    }
}

impl Column<'_> {
    /// Returns the player's first step or, if the player has none here, the friend's.
    pub fn first_step(&self) -> Step {
        match self.your_steps.first() {
            Some(&step) => step,
            None => self.friend_steps[0],
        }
    }

    /// Splits this column as finely as `max_column_count` allows, keeping sections apart if possible.
    pub fn split_into_at_most(self, max_column_count: usize) -> Vec<Self> {
        let section_columns = self.split_by_section();
        let step_count = self.your_steps.len().max(self.friend_steps.len());
        let min_steps_per_column = step_count.div_ceil(max_column_count);
        for steps_per_column in min_steps_per_column..=step_count {
            let columns: Vec<_> = section_columns
                .iter()
                .flat_map(|column| column.split_every(steps_per_column))
                .collect();
            if columns.len() <= max_column_count {
                return columns;
            }
        }
        // Even one column for each section is too many, so the steps are not split at all.
        vec![self]
    }

    /// Returns a column for each section that either game has, in the order of play.
    fn split_by_section(self) -> Vec<Self> {
        let mut columns = BTreeMap::<Section, Self>::new();
        for steps in self.your_steps.chunk_by(are_in_same_section) {
            columns.entry(Section::of(&steps[0])).or_default().your_steps = steps;
        }
        for steps in self.friend_steps.chunk_by(are_in_same_section) {
            columns.entry(Section::of(&steps[0])).or_default().friend_steps = steps;
        }
        columns.into_values().collect()
    }

    fn split_every(self, steps_per_column: usize) -> Vec<Self> {
        let mut your_chunks = self.your_steps.chunks(steps_per_column);
        let mut friend_chunks = self.friend_steps.chunks(steps_per_column);
        let column_count = your_chunks.len().max(friend_chunks.len());
        let mut columns = Vec::new();
        for _ in 0..column_count {
            columns.push(Self {
                your_steps: your_chunks.next().unwrap_or_default(),
                friend_steps: friend_chunks.next().unwrap_or_default(),
            });
        }
        columns
    }
}

fn are_in_same_section(step: &Step, next_step: &Step) -> bool {
    Section::of(step) == Section::of(next_step)
}
