//! Wins, streaks and the trend of mistakes, counted over the history.

use strum::VariantArray;

use super::{Entry, History, Origin};
use crate::odds::Points;
use crate::rules::{Difficulty, Kind, Matchup, Setup};

/// A trend compares at most this many games with as many before them.
const TREND_GAMES: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub games: u32,
}

/// The finished games of one game and difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub kind: Kind,
    pub difficulty: Option<Difficulty>,
    /// Games that are neither coached nor practice. Only they make and break streaks.
    pub counted: Score,
    pub streak: u32,
    pub best_streak: u32,
    pub coached: Score,
    pub practice: Score,
}

/// Points lost to mistakes per counted game: in the latest `games`, and in as many before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub games: usize,
    pub recent: Points,
    pub before: Option<Points>,
}

impl History {
    pub fn standings(&self) -> Vec<Standing> {
        let rows = Kind::VARIANTS.iter().flat_map(|&kind| {
            match Setup::new(kind, Matchup::default(), false).matchup() {
                None => vec![(kind, None)],
                Some(_) => Difficulty::VARIANTS
                    .iter()
                    .map(|&difficulty| (kind, Some(difficulty)))
                    .collect(),
            }
        });
        rows.map(|(kind, difficulty)| self.standing(kind, difficulty)).collect()
    }

    pub fn standing(&self, kind: Kind, difficulty: Option<Difficulty>) -> Standing {
        let [mut counted, mut coached, mut practice] = [Score::default(); 3];
        let (mut streak, mut best_streak) = (0, 0);
        for entry in self.oldest_first(kind) {
            let same_difficulty = entry.setup.matchup().map(|it| it.difficulty) == difficulty;
            let Some(ending) = entry.ending.filter(|_| same_difficulty) else { continue };
            let score = if counts(entry) {
                streak = if ending.won { streak + 1 } else { 0 };
                best_streak = streak.max(best_streak);
                &mut counted
            } else if entry.coached {
                &mut coached
            } else {
                &mut practice
            };
            score.games += 1;
            score.wins += u32::from(ending.won);
        }
        Standing { kind, difficulty, counted, streak, best_streak, coached, practice }
    }

    /// Points lost in each counted game, oldest first.
    pub fn mistakes(&self, kind: Kind) -> Vec<Points> {
        self.oldest_first(kind).filter(|entry| counts(entry)).filter_map(|it| it.mistakes).collect()
    }

    pub fn trend(&self, kind: Kind) -> Option<Trend> {
        let mistakes = if kind.has_choices() { self.mistakes(kind) } else { return None };
        let games = (mistakes.len() / 2).clamp(1, TREND_GAMES);
        let mut means = mistakes.rchunks_exact(games).map(|points| {
            Points::from(points.iter().copied().map(f64::from).sum::<f64>() / games as f64)
        });
        Some(Trend { games, recent: means.next()?, before: means.next() })
    }

    fn oldest_first(&self, kind: Kind) -> impl Iterator<Item = &Entry> {
        self.entries.iter().rev().filter(move |entry| entry.setup.kind() == kind)
    }
}

fn counts(entry: &Entry) -> bool {
    !entry.coached && entry.origin != Origin::Practice
}
