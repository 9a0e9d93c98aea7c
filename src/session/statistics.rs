//! Wins, streaks and the trends of accuracy and mistakes, counted over the history.

use strum::VariantArray;

use crate::coach::Accuracy;
use crate::odds::Points;
use crate::rules::monsters::FIGHTS;
use crate::rules::quest::LAIR;
use crate::rules::{Difficulty, Ending, Kind};
use crate::store::{Entry, History, Origin};

/// A trend compares at most this many games with as many before them.
const TREND_GAMES: usize = 10;

/// A number of wins out of a number of finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub games: u32,
}

/// The player's results at one game and difficulty. Daily challenges have their calendar instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub kind: Kind,
    pub difficulty: Option<Difficulty>,
    /// Games that are neither coached nor practice. Only they make and break streaks.
    pub counted: Score,
    pub streak: u32,
    pub best_streak: u32,
    /// Games begun on fresh dice and left unfinished. They don't break a streak, so they show beside it.
    pub unfinished: u32,
    pub coached: Score,
    pub practice: Score,
}

/// The mean of a grade over the latest counted `games`, and its mean over as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend<T> {
    pub games: usize,
    pub recent: T,
    pub before: Option<T>,
}

impl<T> Trend<T> {
    fn of(grades: &[T], mean: impl Fn(&[T]) -> Option<T>) -> Option<Self> {
        let games = (grades.len() / 2).clamp(1, TREND_GAMES);
        let mut means = grades.rchunks_exact(games).filter_map(mean);
        Some(Self { games, recent: means.next()?, before: means.next() })
    }
}

/// How far a game of several fights went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    FightsWon(u8),
    FellAt { stage: u8 },
    QuestWon,
}

impl Reach {
    fn all(kind: Kind) -> Vec<Self> {
        match kind {
            Kind::Monsters => (0..=FIGHTS).map(Self::FightsWon).collect(),
            Kind::Quest => {
                (1..=LAIR).map(|stage| Self::FellAt { stage }).chain([Self::QuestWon]).collect()
            }
            Kind::Dragon | Kind::Tactics => Vec::new(),
        }
    }

    fn of(ending: Ending) -> Option<Self> {
        let quest = |stage| if ending.won { Self::QuestWon } else { Self::FellAt { stage } };
        ending.fights_won.map(Self::FightsWon).or(ending.stage.map(quest))
    }
}

impl History {
    pub fn standings(&self) -> Vec<Standing> {
        let rows = Kind::VARIANTS.iter().flat_map(|&kind| {
            let difficulties = Difficulty::VARIANTS.iter().copied().map(Some);
            let groups = match kind {
                Kind::Monsters => vec![None],
                Kind::Dragon | Kind::Tactics => difficulties.collect(),
                // Ranked quests have no difficulty.
                Kind::Quest => [None].into_iter().chain(difficulties).collect(),
            };
            groups.into_iter().map(move |difficulty| (kind, difficulty))
        });
        rows.map(|(kind, difficulty)| self.standing(kind, difficulty)).collect()
    }

    pub fn standing(&self, kind: Kind, difficulty: Option<Difficulty>) -> Standing {
        let [mut counted, mut coached, mut practice] = [Score::default(); 3];
        let (mut streak, mut best_streak, mut unfinished) = (0, 0, 0);
        let is_ours =
            |it: &&Entry| it.origin.daily().is_none() && it.setup.difficulty() == difficulty;
        for entry in self.oldest_first(kind).filter(is_ours) {
            let Some(ending) = entry.ending else {
                unfinished += u32::from(entry.origin == Origin::Fresh);
                continue;
            };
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
        Standing { kind, difficulty, counted, streak, best_streak, unfinished, coached, practice }
    }

    /// Returns the accuracy of each counted game that has one, oldest first.
    pub fn accuracies(&self, kind: Kind) -> Vec<Accuracy> {
        self.counted(kind).filter_map(|entry| entry.accuracy).collect()
    }

    pub fn accuracy_trend(&self, kind: Kind) -> Option<Trend<Accuracy>> {
        Trend::of(&self.accuracies(kind), Accuracy::mean)
    }

    pub fn mistakes_trend(&self, kind: Kind) -> Option<Trend<Points>> {
        let lost = self.counted(kind).filter(|_| kind.has_choices()).filter_map(|it| it.mistakes);
        Trend::of(&lost.collect::<Vec<_>>(), |games| {
            Some((games.iter().copied().map(f64::from).sum::<f64>() / games.len() as f64).into())
        })
    }

    /// Returns, for each point that a game can end at, how many counted games ended there.
    pub fn reaches(&self, kind: Kind) -> Vec<(Reach, usize)> {
        let reached = || self.counted(kind).filter_map(|it| Reach::of(it.ending?));
        let count = |reach| reached().filter(|&it| it == reach).count();
        Reach::all(kind).into_iter().map(|reach| (reach, count(reach))).collect()
    }

    /// Returns the games that every chart and trend is drawn from, dailies included.
    fn counted(&self, kind: Kind) -> impl Iterator<Item = &Entry> {
        self.oldest_first(kind).filter(|entry| counts(entry))
    }

    fn oldest_first(&self, kind: Kind) -> impl Iterator<Item = &Entry> {
        self.entries.iter().rev().filter(move |entry| entry.setup.kind() == kind)
    }
}

fn counts(entry: &Entry) -> bool {
    !entry.coached && entry.origin != Origin::Practice
}
