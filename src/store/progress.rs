//! How the player is doing at puzzles: the tally, and the mistakes still to be put right.

use std::collections::HashSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::GameId;
use crate::coach::Mistake;

/// These keep the file within its limit, however many puzzles a script answers.
const MOST_UNSOLVED: usize = 500;
const MOST_SOLVED: usize = 200;
const MOST_SEARCHED: usize = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub tried: u32,
    pub solved: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl Tally {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    New,
    /// It is due on any other day, so a clock that was ahead holds nothing back.
    Missed(Date),
    /// Remembered, since a retry of its game starts with the same actions.
    Solved,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub tally: Tally,
    /// In the order that they were found or last answered.
    pub mistakes: Vec<(Mistake, Status)>,
    /// The games whose mistakes have been taken, the latest last.
    pub searched: Vec<String>,
}

/// Progress is saved as changes to whatever the file holds, since another copy may be playing too.
#[derive(Clone, Debug)]
pub enum Change {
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
}

impl Progress {
    /// Tells whether a game has yet to be searched.
    pub fn unsearched(&self) -> impl Fn(&GameId) -> bool + use<> {
        let searched: HashSet<_> = self.searched.iter().cloned().collect();
        move |game| !searched.contains(&key(game))
    }

    pub fn due(&self, today: Date) -> Option<&(Mistake, Status)> {
        self.mistakes.iter().find(|(_, it)| ![Status::Solved, Status::Missed(today)].contains(it))
    }

    pub fn has_room(&self) -> bool {
        self.mistakes.len() - self.solved() < MOST_UNSOLVED
    }

    pub fn knows(&self, mistake: &Mistake) -> bool {
        self.mistakes.iter().any(|(known, _)| known.duel() == mistake.duel())
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Searched { games, found } => {
                for mistake in found {
                    if !self.knows(mistake) {
                        self.mistakes.push((mistake.clone(), Status::New));
                    }
                }
                let unsearched = self.unsearched();
                self.searched.extend(games.iter().filter(|game| unsearched(game)).map(key));
                self.searched.drain(..self.searched.len().saturating_sub(MOST_SEARCHED));
            }
            &Change::Answered { ref mistake, is_correct, date } => {
                self.tally = self.tally.after(is_correct);
                let Some(mistake) = mistake.as_deref() else { return };
                let status = if is_correct { Status::Solved } else { Status::Missed(date) };
                self.mistakes.retain(|(known, _)| known.duel() != mistake.duel());
                self.mistakes.push((mistake.clone(), status));
                let mut too_many = 0..self.solved().saturating_sub(MOST_SOLVED);
                self.mistakes.retain(|it| it.1 != Status::Solved || too_many.next().is_none());
            }
        }
    }

    fn solved(&self) -> usize {
        self.mistakes.iter().filter(|it| it.1 == Status::Solved).count()
    }
}

/// In lower case, as all of the file is once read.
fn key(game: &GameId) -> String {
    game.to_string().to_ascii_lowercase()
}
