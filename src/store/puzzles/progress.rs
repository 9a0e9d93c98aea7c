//! How the player is doing at puzzles: the tally, and the mistakes still to be put right.

use std::collections::HashSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::coach::{Mistake, PER_FIGHT};
use crate::store::GameId;

// These limits keep the file under its largest size, however many puzzles a script answers.
const MOST_UNSOLVED: usize = 500;
const MOST_SOLVED: usize = 200;
const MOST_SEARCHED: usize = 20_000;

/// The counts of puzzles answered, and of right answers in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleCounts {
    pub tried: u32,
    pub solved: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl PuzzleCounts {
    pub fn after(self, is_correct: bool) -> Self {
        let streak = if is_correct { self.streak.saturating_add(1) } else { 0 };
        Self {
            tried: self.tried.saturating_add(1),
            solved: self.solved.saturating_add(is_correct.into()),
            streak,
            best_streak: self.best_streak.max(streak),
        }
    }
}

/// Where the player stands with one of their mistakes, from the least advanced to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MistakeStatus {
    New,
    /// It was last missed on this day. It is due on any other day, even an earlier one, so that a
    /// clock that was set too far ahead holds nothing back.
    Missed(Date),
    /// A solved mistake is remembered, or its seed played again would bring it back.
    Solved,
    /// It is kept but not asked: all was nearly lost, or its fight has given enough puzzles. Only a
    /// file of format 1 brings such mistakes.
    Skipped,
}

/// All that is remembered about a player's puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleProgress {
    pub tally: PuzzleCounts,
    /// The mistakes, in the order that they were found or last answered.
    pub mistakes: Vec<(Mistake, MistakeStatus)>,
    /// The games whose mistakes have been taken, the latest last.
    pub searched: Vec<String>,
}

/// Something to add to the [`Progress`]. Saving applies these to whatever the file holds by then,
/// because another Joute may be playing too.
#[derive(Clone, Debug)]
pub enum ProgressUpdate {
    Searched {
        games: Vec<GameId>,
        found: Vec<Mistake>,
    },
    /// A fresh puzzle has no `mistake`.
    Answered {
        mistake: Option<Box<Mistake>>,
        is_correct: bool,
        date: Date,
    },
    /// The mistake was made when all was nearly lost, so it makes no puzzle.
    Skipped(Box<Mistake>),
}

impl PuzzleProgress {
    /// Returns a test of whether a game has yet to be searched.
    pub fn unsearched(&self) -> impl Fn(&GameId) -> bool + use<> {
        let searched: HashSet<_> = self.searched.iter().cloned().collect();
        move |game| !searched.contains(&key(game))
    }

    /// Returns the mistakes to ask about, in order.
    pub fn due(&self, today: Date) -> impl Iterator<Item = &(Mistake, MistakeStatus)> {
        self.mistakes.iter().filter(move |(_, it)| {
            ![MistakeStatus::Solved, MistakeStatus::Skipped, MistakeStatus::Missed(today)]
                .contains(it)
        })
    }

    pub fn has_room(&self) -> bool {
        self.mistakes.iter().filter(|it| it.1 < MistakeStatus::Solved).count() < MOST_UNSOLVED
    }

    pub fn knows(&self, mistake: &Mistake) -> bool {
        self.mistakes.iter().any(|(known, _)| known.seeded_game() == mistake.seeded_game())
    }

    pub fn apply(&mut self, update: &ProgressUpdate) {
        match update {
            ProgressUpdate::Searched { games, found } => {
                for mistake in found {
                    if !self.knows(mistake) {
                        self.mistakes.push((mistake.clone(), MistakeStatus::New));
                    }
                }
                self.add_searched(games.iter().map(key));
            }
            &ProgressUpdate::Answered { ref mistake, is_correct, date } => {
                self.tally = self.tally.after(is_correct);
                let Some(mistake) = mistake.as_deref() else { return };
                let status =
                    if is_correct { MistakeStatus::Solved } else { MistakeStatus::Missed(date) };
                self.mistakes.retain(|(known, _)| known.seeded_game() != mistake.seeded_game());
                self.mistakes.push((mistake.clone(), status));
                let is_asked = |it: &&(Mistake, MistakeStatus)| {
                    ![MistakeStatus::New, MistakeStatus::Skipped].contains(&it.1)
                        && it.0.shares_a_fight(mistake)
                };
                if self.mistakes.iter().filter(is_asked).count() >= PER_FIGHT {
                    self.skip(|(it, status)| {
                        *status == MistakeStatus::New && it.shares_a_fight(mistake)
                    });
                }
                let mut too_many = 0..self.solved().saturating_sub(MOST_SOLVED);
                self.mistakes
                    .retain(|it| it.1 != MistakeStatus::Solved || too_many.next().is_none());
            }
            ProgressUpdate::Skipped(mistake) => self.skip(|(known, _)| *known == **mistake),
        }
    }

    /// Takes in the progress of a sync tool's copy. Both files grew from a past that neither records,
    /// so their tallies can't be added: each count becomes the higher of the two.
    pub(super) fn merge(&mut self, copy: Self) {
        let (ours, theirs) = (self.tally, copy.tally);
        self.tally = PuzzleCounts {
            tried: ours.tried.max(theirs.tried),
            solved: ours.solved.max(theirs.solved),
            streak: if theirs.tried > ours.tried { theirs.streak } else { ours.streak },
            best_streak: ours.best_streak.max(theirs.best_streak),
        };
        for (mistake, status) in copy.mistakes {
            match self
                .mistakes
                .iter_mut()
                .find(|(known, _)| known.seeded_game() == mistake.seeded_game())
            {
                Some((_, known)) => *known = status.max(*known),
                None => self.mistakes.push((mistake, status)),
            }
        }
        self.add_searched(copy.searched);
    }

    fn skip(&mut self, is_skipped: impl Fn(&(Mistake, MistakeStatus)) -> bool) {
        self.mistakes
            .iter_mut()
            .filter(|it| is_skipped(it))
            .for_each(|it| it.1 = MistakeStatus::Skipped);
    }

    fn add_searched(&mut self, games: impl IntoIterator<Item = String>) {
        let known: HashSet<_> = self.searched.iter().cloned().collect();
        self.searched.extend(games.into_iter().filter(|game| !known.contains(game)));
        self.searched.drain(..self.searched.len().saturating_sub(MOST_SEARCHED));
    }

    fn solved(&self) -> usize {
        self.mistakes.iter().filter(|it| it.1 == MistakeStatus::Solved).count()
    }
}

/// Puts an id in lower case, as reading the file does to all of its text.
fn key(game: &GameId) -> String {
    game.to_string().to_ascii_lowercase()
}
