//! Compares the player's latest games with those before: their accuracy, and the habit to work on.

use strum::VariantArray;

use super::statistics::{Statistics, is_counted};
use crate::coach::{Accuracy, Habit, Habits};
use crate::odds::Points;
use crate::rules::GameKind;
use crate::store::HistoryEntry;

/// At least this many of the latest games are compared with as many before them. With fewer, any
/// difference would be luck.
const MIN_GAMES_PER_PERIOD: usize = 5;
const MAX_GAMES_PER_PERIOD: usize = 10;
/// How many games it takes before anything is compared.
pub const GAMES_FOR_A_TREND: usize = 2 * MIN_GAMES_PER_PERIOD;
/// A kind of mistake is a habit once it has come up in this many of the latest games.
const MIN_GAMES_FOR_A_HABIT: usize = 3;

/// The mean accuracy of the latest games, and that of as many games before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccuracyTrend {
    /// How many games each of the two means covers.
    pub games_per_period: usize,
    pub recent: Accuracy,
    pub earlier: Accuracy,
}

/// How often a habit came up in the latest games, and in as many games before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HabitCount {
    pub habit: Habit,
    /// How many games each of the two periods has.
    pub games_per_period: usize,
    /// In how many of the latest games the habit came up.
    pub recent_count: usize,
    /// The same for the games before. It is `None` for quests, as those were played at other ranks.
    pub earlier_count: Option<usize>,
}

/// One value for each of the latest games, and for each of as many games before them.
struct TwoPeriods<'a, T> {
    earlier: &'a [T],
    recent: &'a [T],
}

impl<'a, T> TwoPeriods<'a, T> {
    /// Returns `None` if there are too few games.
    fn at_end_of(oldest_first: &'a [T]) -> Option<Self> {
        if oldest_first.len() < GAMES_FOR_A_TREND {
            return None;
        }
        let games_per_period = MAX_GAMES_PER_PERIOD.min(oldest_first.len() / 2);
        let start = oldest_first.len() - 2 * games_per_period;
        let (earlier, recent) = oldest_first[start..].split_at(games_per_period);
        Some(Self { earlier, recent })
    }
}

impl Statistics<'_> {
    /// Returns the accuracy of each counted game, dailies included, oldest first.
    ///
    /// The list is empty for quests. The same mistake costs more at a higher rank, so their
    /// accuracies can't be compared, and the rank itself shows the player's progress.
    pub fn accuracies(&self, kind: GameKind) -> Vec<Accuracy> {
        if kind.has_ranks() {
            return Vec::new();
        }
        let counted_games = self.games_oldest_first(kind).filter(|entry| is_counted(entry));
        counted_games.filter_map(HistoryEntry::own_accuracy).collect()
    }

    pub fn accuracy_trend(&self, kind: GameKind) -> Option<AccuracyTrend> {
        let accuracies = self.accuracies(kind);
        let TwoPeriods { earlier, recent } = TwoPeriods::at_end_of(&accuracies)?;
        Some(AccuracyTrend {
            games_per_period: recent.len(),
            recent: Accuracy::mean(recent)?,
            earlier: Accuracy::mean(earlier)?,
        })
    }

    /// Returns the habit that has cost the most points lately.
    pub fn costliest_habit(&self, kind: GameKind) -> Option<HabitCount> {
        let games = self.games_oldest_first(kind).filter(|entry| shows_habits(entry));
        let habits_by_game: Vec<&Habits> = games.map(|entry| &entry.habits).collect();
        let TwoPeriods { earlier, recent } = TwoPeriods::at_end_of(&habits_by_game)?;

        let all_habits = Habit::VARIANTS.iter().copied();
        let frequent_habits =
            all_habits.filter(|&habit| count_games_with(habit, recent) >= MIN_GAMES_FOR_A_HABIT);
        let habit = frequent_habits.max_by_key(|&habit| tenths_of_points_lost_to(habit, recent))?;
        Some(HabitCount {
            habit,
            games_per_period: recent.len(),
            recent_count: count_games_with(habit, recent),
            earlier_count: if kind.has_ranks() {
                None
            } else {
                Some(count_games_with(habit, earlier))
            },
        })
    }
}

/// Practice shows the player's habits as well as any game, but retries and coached games don't.
fn shows_habits(entry: &HistoryEntry) -> bool {
    // An empty list means that the habits weren't stored, unless the game had no mistake at all.
    let are_habits_known = !entry.habits.is_empty() || entry.points_lost == Some(Points::ZERO);
    are_habits_known && !entry.coached && !entry.is_retry
}

fn count_games_with(habit: Habit, habits_by_game: &[&Habits]) -> usize {
    habits_by_game.iter().filter(|habits| habits.contains_key(&habit)).count()
}

fn tenths_of_points_lost_to(habit: Habit, habits_by_game: &[&Habits]) -> i32 {
    let losses = habits_by_game.iter().filter_map(|habits| habits.get(&habit));
    losses.map(|points| points.tenths).sum()
}
