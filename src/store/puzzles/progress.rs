//! What the puzzles file remembers: the player's score, and the mistakes that come back as puzzles.
//!
//! A program that synchronises folders may leave a second copy of the file. The two are then merged.

use std::collections::HashSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::coach::{MAX_PUZZLES_PER_FIGHT, Mistake};
use crate::store::GameId;

// These limits keep the file small enough to save, however many puzzles a script answers.
const MAX_UNSOLVED_MISTAKES: usize = 500;
const MAX_SOLVED_MISTAKES: usize = 200;
const MAX_SKIPPED_MISTAKES: usize = 500;
const MAX_SEARCHED_GAMES: usize = 20_000;

/// The counts of puzzles answered, and of right answers in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleCounts {
    pub tried: u32,
    pub solved: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl PuzzleCounts {
    pub fn after_answer(mut self, is_correct: bool) -> Self {
        self.tried = self.tried.saturating_add(1);
        if is_correct {
            self.solved = self.solved.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
        }
        self
    }

    /// Merges the counts from two copies of the file. Adding them would count the shared answers twice,
    /// so the higher count is kept. The current streak comes from the copy with more answers.
    fn merged_with(self, other: Self) -> Self {
        Self {
            tried: self.tried.max(other.tried),
            solved: self.solved.max(other.solved),
            streak: if other.tried > self.tried { other.streak } else { self.streak },
            best_streak: self.best_streak.max(other.best_streak),
        }
    }
}

/// How far the player is with the puzzle made from a mistake. The order of the variants matters: when
/// two copies of the file disagree, the later variant wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MistakeStatus {
    /// The puzzle has never been answered.
    New,
    /// The last answer, given on this date, was wrong. The puzzle comes back on another day.
    Missed(Date),
    /// The puzzle was solved, and won't come back even if the player repeats the mistake.
    Solved,
    /// The puzzle won't be asked. Either the game was nearly lost before the mistake, or the same
    /// fight has already given enough puzzles.
    Skipped,
}

impl MistakeStatus {
    fn merged_with(self, other: Self) -> Self {
        self.max(other)
    }

    fn is_unsolved(self) -> bool {
        matches!(self, Self::New | Self::Missed(_))
    }

    fn is_answered(self) -> bool {
        matches!(self, Self::Missed(_) | Self::Solved)
    }

    fn is_due(self, today: Date) -> bool {
        match self {
            Self::New => true,
            // `date` may be later than today if the clock was wrong. The puzzle is due then too.
            Self::Missed(date) => date != today,
            Self::Solved | Self::Skipped => false,
        }
    }
}

/// One of the player's mistakes, and the status of its puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrackedMistake {
    pub mistake: Mistake,
    pub status: MistakeStatus,
}

impl TrackedMistake {
    /// Whether both mistakes were made at the same point of the same game.
    fn has_same_position_as(&self, other: &Mistake) -> bool {
        self.mistake.seeded_game() == other.seeded_game()
    }
}

/// All that is remembered about a player's puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleProgress {
    pub counts: PuzzleCounts,
    /// A mistake goes to the end of this list when it is found, and whenever its puzzle is answered.
    pub mistakes: Vec<TrackedMistake>,
    /// The ids of the games that have been searched for mistakes, oldest first, in lower case.
    pub searched_games: Vec<String>,
}

/// A change to the [`PuzzleProgress`]. Another running Joute may have written the file, so a change
/// is saved by reading the file again and applying the change to what was read.
#[derive(Clone, Debug)]
pub enum ProgressUpdate {
    /// These games were searched, and these mistakes found in them.
    MistakesFound { games: Vec<GameId>, mistakes: Vec<Mistake> },
    /// A puzzle was answered. `mistake` is `None` if the puzzle was generated from a seed.
    Answered { mistake: Option<Box<Mistake>>, is_correct: bool, date: Date },
    /// This mistake turned out to make no puzzle, because the game was already nearly lost.
    Skipped(Box<Mistake>),
}

/// The games that have been searched for mistakes, in a form that is quick to look up.
pub struct SearchedGameSet {
    lowercase_ids: HashSet<String>,
}

impl SearchedGameSet {
    pub fn contains(&self, game: &GameId) -> bool {
        self.lowercase_ids.contains(&lowercase_id(game))
    }
}

impl PuzzleProgress {
    pub fn searched_game_set(&self) -> SearchedGameSet {
        SearchedGameSet { lowercase_ids: self.searched_games.iter().cloned().collect() }
    }

    /// Returns the mistakes whose puzzles may be asked today, in the order to ask them.
    pub fn due_mistakes(&self, today: Date) -> impl Iterator<Item = &TrackedMistake> {
        self.mistakes.iter().filter(move |tracked| tracked.status.is_due(today))
    }

    pub fn has_room_for_more_mistakes(&self) -> bool {
        let unsolved = self.mistakes.iter().filter(|tracked| tracked.status.is_unsolved());
        unsolved.count() < MAX_UNSOLVED_MISTAKES
    }

    pub fn has_mistake(&self, mistake: &Mistake) -> bool {
        self.mistakes.iter().any(|tracked| tracked.has_same_position_as(mistake))
    }

    pub fn apply(&mut self, update: &ProgressUpdate) {
        match update {
            ProgressUpdate::MistakesFound { games, mistakes } => {
                for mistake in mistakes {
                    if !self.has_mistake(mistake) {
                        self.add_mistake(mistake.clone(), MistakeStatus::New);
                    }
                }
                self.add_searched_games(games.iter().map(lowercase_id));
            }
            ProgressUpdate::Answered { mistake, is_correct, date } => {
                self.counts = self.counts.after_answer(*is_correct);
                if let Some(mistake) = mistake {
                    let status = if *is_correct {
                        MistakeStatus::Solved
                    } else {
                        MistakeStatus::Missed(*date)
                    };
                    self.record_answer(mistake, status);
                }
            }
            ProgressUpdate::Skipped(mistake) => self.skip_mistake(mistake),
        }
        self.keep_only_latest(MistakeStatus::Solved, MAX_SOLVED_MISTAKES);
        self.keep_only_latest(MistakeStatus::Skipped, MAX_SKIPPED_MISTAKES);
    }

    /// Merges in the progress from a second copy of the file.
    pub(super) fn merge(&mut self, copy: Self) {
        self.counts = self.counts.merged_with(copy.counts);
        for TrackedMistake { mistake, status } in copy.mistakes {
            let same_mistake =
                self.mistakes.iter_mut().find(|tracked| tracked.has_same_position_as(&mistake));
            match same_mistake {
                Some(tracked) => tracked.status = status.merged_with(tracked.status),
                None => self.add_mistake(mistake, status),
            }
        }
        self.add_searched_games(copy.searched_games);
    }

    fn add_mistake(&mut self, mistake: Mistake, status: MistakeStatus) {
        self.mistakes.push(TrackedMistake { mistake, status });
    }

    /// Moves the mistake to the end of the list, with its new status.
    fn record_answer(&mut self, mistake: &Mistake, status: MistakeStatus) {
        self.mistakes.retain(|tracked| !tracked.has_same_position_as(mistake));
        self.add_mistake(mistake.clone(), status);
        if self.count_answered_in_same_fight(mistake) >= MAX_PUZZLES_PER_FIGHT {
            self.skip_new_mistakes_in_same_fight(mistake);
        }
    }

    /// How many mistakes of the same fight have had their puzzle answered.
    fn count_answered_in_same_fight(&self, mistake: &Mistake) -> usize {
        let answered = self.mistakes.iter().filter(|tracked| tracked.status.is_answered());
        answered.filter(|tracked| tracked.mistake.is_in_same_fight(mistake)).count()
    }

    fn skip_new_mistakes_in_same_fight(&mut self, mistake: &Mistake) {
        for tracked in &mut self.mistakes {
            if tracked.status == MistakeStatus::New && tracked.mistake.is_in_same_fight(mistake) {
                tracked.status = MistakeStatus::Skipped;
            }
        }
    }

    fn skip_mistake(&mut self, mistake: &Mistake) {
        for tracked in &mut self.mistakes {
            if tracked.mistake == *mistake {
                tracked.status = MistakeStatus::Skipped;
            }
        }
    }

    /// Forgets the oldest mistakes that have this status, until at most `max_count` are left.
    fn keep_only_latest(&mut self, status: MistakeStatus, max_count: usize) {
        let count = self.mistakes.iter().filter(|tracked| tracked.status == status).count();
        let mut left_to_forget = count.saturating_sub(max_count);
        self.mistakes.retain(|tracked| {
            if left_to_forget > 0 && tracked.status == status {
                left_to_forget -= 1;
                return false;
            }
            true
        });
    }

    fn add_searched_games(&mut self, lowercase_ids: impl IntoIterator<Item = String>) {
        let already_searched: HashSet<_> = self.searched_games.iter().cloned().collect();
        for id in lowercase_ids {
            if !already_searched.contains(&id) {
                self.searched_games.push(id);
            }
        }
        let excess = self.searched_games.len().saturating_sub(MAX_SEARCHED_GAMES);
        self.searched_games.drain(..excess);
    }
}

/// The puzzles file is lowercased when it is read, so a stored id only matches in lower case.
fn lowercase_id(game: &GameId) -> String {
    game.to_string().to_ascii_lowercase()
}
