//! Chooses the next puzzle, and keeps the score. A puzzle is either generated from a seed, or made
//! from one of the player's own mistakes. A mistake is "due" when its puzzle may be asked today.

mod filter;
mod progress;
mod search;

use std::sync::{Arc, Mutex};

pub use filter::{PuzzleFilter, PuzzleKinds};

use super::{Services, lock};
use crate::coach::{GradedAnswer, Mistake, Puzzle};
use crate::rules::{Action, IllegalAction};
use crate::store::{
    HistoryEntry, MistakeStatus, ProgressUpdate, PuzzleCounts, PuzzleProgress, TrackedMistake,
};

/// Applies when the filter allows both puzzles about fights and puzzles about a quest's doors.
const DOOR_PUZZLE_EVERY_NTH_SEED: u64 = 3;

/// One sitting of puzzles, which lasts until the player leaves. All clones share the same state.
#[derive(Clone)]
pub struct PuzzleSession {
    services: Services,
    filter: PuzzleFilter,
    /// The mistake that the last puzzle came from. The next puzzle must come from another fight.
    previous_mistake: Arc<Mutex<Option<Mistake>>>,
    /// The games still to search for mistakes, the newest last. `None` until the first search.
    games_to_search: Arc<Mutex<Option<Vec<HistoryEntry>>>>,
}

/// A puzzle as it is put to the player.
pub struct Question {
    pub puzzle: Puzzle,
    pub source: PuzzleSource,
    /// The player's score so far. `None` if the player chose the seed, as that puzzle isn't scored.
    pub score: Option<PuzzleCounts>,
}

/// Where a puzzle comes from.
pub enum PuzzleSource {
    Generated {
        seed: u64,
    },
    OwnMistake {
        mistake: Box<Mistake>,
        /// Whether the player has already answered this puzzle wrongly.
        was_missed: bool,
    },
}

impl Question {
    pub fn mistake(&self) -> Option<&Mistake> {
        match &self.source {
            PuzzleSource::OwnMistake { mistake, .. } => Some(mistake),
            PuzzleSource::Generated { .. } => None,
        }
    }
}

impl PuzzleSession {
    pub fn new(services: &Services, filter: PuzzleFilter) -> Self {
        let is_scored = filter.seed.is_none();
        if is_scored {
            // The score is kept in a file, which a tool that syncs folders may have duplicated.
            services.merge_copies_of_puzzle_progress();
        }
        Self {
            services: services.clone(),
            filter,
            previous_mistake: Arc::default(),
            games_to_search: Arc::default(),
        }
    }

    /// Whether there is only one puzzle, because the player gave its seed.
    pub fn has_only_one_puzzle(&self) -> bool {
        self.filter.seed.is_some()
    }

    /// Returns a puzzle made from a due mistake, or else a puzzle generated from `fallback_seed`.
    /// This can be slow, because it reads the disk and solves fights.
    pub fn next_question(&self, fallback_seed: u64) -> Question {
        if let Some(chosen_seed) = self.filter.seed {
            let no_score = None;
            return self.generated_question(chosen_seed, no_score);
        }
        let mut progress = self.services.read_puzzle_progress();
        let from_mistake = self.find_question_from_mistakes(&mut progress);
        let score = Some(progress.counts);
        from_mistake.unwrap_or_else(|| self.generated_question(fallback_seed, score))
    }

    /// If no suitable mistake is due, this first searches the stored games for new mistakes.
    fn find_question_from_mistakes(&self, progress: &mut PuzzleProgress) -> Option<Question> {
        let previous_mistake = lock(&self.previous_mistake).take();
        let is_suitable = |mistake: &Mistake| {
            let is_from_same_fight = previous_mistake
                .as_ref()
                .is_some_and(|previous| previous.is_in_same_fight(mistake));
            self.filter.kinds.allows(mistake) && !is_from_same_fight
        };
        let has_due_mistake = self.first_due_mistake(progress, is_suitable).is_some();
        if !has_due_mistake
            && progress.has_room_for_more_mistakes()
            && let Some(search_result) = self.search_games_for_mistakes(progress, is_suitable)
        {
            self.apply_and_save(progress, search_result);
        }
        while let Some(due) = self.first_due_mistake(progress, is_suitable) {
            let puzzle = due.mistake.to_puzzle(self.services.solvers());
            if puzzle.is_winnable() {
                *lock(&self.previous_mistake) = Some(due.mistake.clone());
                let was_missed = matches!(due.status, MistakeStatus::Missed(_));
                let source =
                    PuzzleSource::OwnMistake { mistake: Box::new(due.mistake), was_missed };
                return Some(Question { puzzle, source, score: Some(progress.counts) });
            }
            // A hopeless position makes a poor puzzle. Once skipped, the mistake is no longer due.
            self.apply_and_save(progress, ProgressUpdate::Skipped(Box::new(due.mistake)));
        }
        None
    }

    fn first_due_mistake(
        &self,
        progress: &PuzzleProgress,
        is_suitable: impl Fn(&Mistake) -> bool,
    ) -> Option<TrackedMistake> {
        let mut due_mistakes = progress.due_mistakes(self.services.today());
        due_mistakes.find(|tracked| is_suitable(&tracked.mistake)).cloned()
    }

    fn apply_and_save(&self, progress: &mut PuzzleProgress, update: ProgressUpdate) {
        progress.apply(&update);
        self.services.save_puzzle_progress(update);
    }

    fn generated_question(&self, seed: u64, score: Option<PuzzleCounts>) -> Question {
        let is_about_doors = match self.filter.kinds {
            PuzzleKinds::Both => seed.is_multiple_of(DOOR_PUZZLE_EVERY_NTH_SEED),
            PuzzleKinds::Fights => false,
            PuzzleKinds::Doors => true,
        };
        let puzzle = if is_about_doors {
            Puzzle::generated_doors(seed)
        } else {
            Puzzle::generated_fight(seed, self.services.solvers())
        };
        Question { puzzle, source: PuzzleSource::Generated { seed }, score }
    }

    /// Grades `action` as the answer, and updates the score without waiting for the disk. An
    /// illegal action leaves the score as it is.
    pub fn answer(
        &self,
        question: &mut Question,
        action: Action,
    ) -> Result<GradedAnswer, IllegalAction> {
        let graded_answer = question.puzzle.grade(action)?.clone();
        if let Some(old_score) = question.score {
            let is_correct = graded_answer.is_correct();
            let date = self.services.today();
            let mistake = question.mistake().cloned().map(Box::new);
            question.score = Some(old_score.after_answer(is_correct));
            let update = ProgressUpdate::Answered { mistake, is_correct, date };
            self.services.save_puzzle_progress(update);
        }
        Ok(graded_answer)
    }
}
