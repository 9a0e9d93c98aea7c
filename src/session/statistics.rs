//! Wins, streaks and the trend of accuracy and the habit to work on, counted over the history.

use strum::VariantArray;

use crate::coach::{Accuracy, Habit, Habits};
use crate::odds::Points;
use crate::rules::joust::{Rival, Seats};
use crate::rules::{Difficulty, GameKind, Setup};
use crate::store::{History, HistoryEntry, SeedOrigin};

/// How many of the latest games are compared with as many before them. Fewer would show only chance.
const FEWEST_COMPARED: usize = 5;
const MOST_COMPARED: usize = 10;
/// How many games it takes before anything is compared.
pub const GAMES_FOR_A_TREND: usize = 2 * FEWEST_COMPARED;
/// A kind of mistake is a habit once it has come up in this many of the latest games.
const GAMES_FOR_A_HABIT: usize = 3;

/// A number of wins out of a number of finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinRecord {
    pub wins: u32,
    pub games: u32,
}

/// Which of a game's setups are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupGroup {
    All,
    Ranked,
    At(Difficulty),
    Against(Rival),
}

impl SetupGroup {
    fn all(kind: GameKind) -> Vec<Self> {
        let difficulties = Difficulty::VARIANTS.iter().copied().map(Self::At);
        match kind {
            GameKind::Monsters => vec![Self::All],
            GameKind::Dragon | GameKind::Tactics => difficulties.collect(),
            GameKind::Quest => [Self::Ranked].into_iter().chain(difficulties).collect(),
            GameKind::Joust => Rival::VARIANTS.iter().copied().map(Self::Against).collect(),
        }
    }

    fn of(setup: Setup) -> Self {
        let rival = setup.seats().and_then(Seats::rival).map(Self::Against);
        let ranked = setup.rank().map(|_| Self::Ranked);
        rival.or(ranked).or(setup.difficulty().map(Self::At)).unwrap_or(Self::All)
    }
}

/// The player's results in one group of a game. Daily challenges have their calendar instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GroupResults {
    pub kind: GameKind,
    pub group: SetupGroup,
    /// Games that are neither coached nor practice. Only they lengthen a streak.
    pub counted: WinRecord,
    pub streak: u32,
    pub best_streak: u32,
    /// Games begun on fresh dice and left unfinished. They don't break a streak, so they show beside it.
    pub unfinished: u32,
    pub coached: WinRecord,
    pub practice: WinRecord,
}

/// The mean accuracy of the latest `games`, and of as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub games: usize,
    pub recent: Accuracy,
    pub before: Accuracy,
}

/// A habit, and in how many of the latest `games` it came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HabitCount {
    pub habit: Habit,
    pub games: usize,
    pub recent: usize,
    /// The same for as many games before. Quests have none, since those were at other ranks.
    pub before: Option<usize>,
}

/// Splits off the latest games, and as many before them. Returns `None` if there are too few.
fn recent_and_before<T>(oldest_first: &[T]) -> Option<(&[T], &[T])> {
    if oldest_first.len() < GAMES_FOR_A_TREND {
        return None;
    }
    let count = MOST_COMPARED.min(oldest_first.len() / 2);
    let (before, recent) = oldest_first[oldest_first.len() - 2 * count..].split_at(count);
    Some((recent, before))
}

/// What the games of a history add up to.
pub struct Statistics<'a> {
    /// The games, newest first.
    entries: &'a [HistoryEntry],
}

impl<'a> Statistics<'a> {
    pub fn of(history: &'a History) -> Self {
        Self { entries: &history.entries }
    }
    pub fn standings(&self) -> Vec<GroupResults> {
        let rows = |&kind: &GameKind| {
            SetupGroup::all(kind).into_iter().map(move |it| self.standing(kind, it))
        };
        GameKind::VARIANTS.iter().flat_map(rows).collect()
    }

    pub fn standing(&self, kind: GameKind, group: SetupGroup) -> GroupResults {
        let [mut counted, mut coached, mut practice] = [WinRecord::default(); 3];
        let (mut streak, mut best_streak, mut unfinished) = (0, 0, 0);
        let is_ours = |entry: &&HistoryEntry| {
            entry.origin.daily().is_none()
                && (group == SetupGroup::All || SetupGroup::of(entry.setup) == group)
        };
        for entry in self.oldest_first(kind).filter(is_ours) {
            let Some(ending) = entry.ending else {
                unfinished += u32::from(entry.origin == SeedOrigin::Fresh && !entry.is_unplayed());
                continue;
            };
            // Asking the coach must not take a coming defeat out of the streak.
            if !ending.won && entry.origin == SeedOrigin::Fresh {
                streak = 0;
            }
            let score = if counts(entry) {
                streak += u32::from(ending.won);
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
        GroupResults { kind, group, counted, streak, best_streak, unfinished, coached, practice }
    }

    /// Returns the accuracy of each counted game, oldest first. Quests have none to compare: a higher
    /// rank punishes the same slip harder, so their progress is the rank itself.
    pub fn accuracies(&self, kind: GameKind) -> Vec<Accuracy> {
        if kind.has_ranks() {
            return Vec::new();
        }
        self.counted(kind).filter_map(HistoryEntry::own_accuracy).collect()
    }

    pub fn accuracy_trend(&self, kind: GameKind) -> Option<Trend> {
        let accuracies = self.accuracies(kind);
        let (recent, before) = recent_and_before(&accuracies)?;
        Some(Trend {
            games: recent.len(),
            recent: Accuracy::mean(recent)?,
            before: Accuracy::mean(before)?,
        })
    }

    /// Returns the habit that has cost most lately. Practice shows habits as well as any game, but
    /// retries and coached games don't.
    pub fn costliest_habit(&self, kind: GameKind) -> Option<HabitCount> {
        let mut games = Vec::new();
        for entry in self.oldest_first(kind) {
            let knows_its_habits = entry.mistakes == Some(Points::ZERO) || !entry.habits.is_empty();
            if knows_its_habits && !entry.coached && !entry.retry {
                games.push(&entry.habits);
            }
        }
        let (recent, before) = recent_and_before(&games)?;
        let games_with = |habit: Habit, games: &[&Habits]| {
            games.iter().filter(|habits| habits.contains_key(&habit)).count()
        };
        let cost_of = |habit: Habit| -> i32 {
            recent.iter().filter_map(|habits| habits.get(&habit)).map(|lost| lost.tenths).sum()
        };
        let habit = (Habit::VARIANTS.iter().copied())
            .filter(|&habit| games_with(habit, recent) >= GAMES_FOR_A_HABIT)
            .max_by_key(|&habit| cost_of(habit))?;
        Some(HabitCount {
            habit,
            games: recent.len(),
            recent: games_with(habit, recent),
            before: if kind.has_ranks() { None } else { Some(games_with(habit, before)) },
        })
    }

    /// Returns the games that every chart and trend is drawn from, dailies included.
    fn counted(&self, kind: GameKind) -> impl Iterator<Item = &HistoryEntry> {
        self.oldest_first(kind).filter(|entry| counts(entry))
    }

    /// A joust between two people is left out, since either may have been the player.
    fn oldest_first(&self, kind: GameKind) -> impl Iterator<Item = &HistoryEntry> {
        self.entries
            .iter()
            .rev()
            .filter(move |it| it.setup.kind() == kind && !it.setup.is_between_two_people())
    }
}

fn counts(entry: &HistoryEntry) -> bool {
    !entry.coached && entry.origin != SeedOrigin::Practice
}
