//! Compares two periods of the same length: the player's latest games, and the games just before.
//! They are compared by accuracy, which scores a game's choices out of 100, and by habits, which
//! are kinds of mistake.

use strum::VariantArray;

use super::statistics::{Statistics, is_unaided};
use crate::coach::{Accuracy, Habit, PointsLostByHabit};
use crate::odds::Points;
use crate::rules::GameKind;
use crate::store::HistoryEntry;

/// With fewer games in a period, any difference between the two periods would be luck.
const MIN_GAMES_PER_PERIOD: usize = 5;
const MAX_GAMES_PER_PERIOD: usize = 10;
/// How many games it takes before anything is compared.
pub const GAMES_FOR_A_TREND: usize = 2 * MIN_GAMES_PER_PERIOD;
/// A habit is reported only if it has come up in this many games of the recent period.
const MIN_GAMES_FOR_A_HABIT: usize = 3;

/// The mean accuracy in each of the two periods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccuracyTrend {
    pub games_per_period: usize,
    pub recent: Accuracy,
    pub earlier: Accuracy,
}

/// A habit, with the number of games in which it came up in each period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HabitFrequency {
    pub habit: Habit,
    pub games_per_period: usize,
    pub recent_count: usize,
    /// This is `None` for quests. Earlier quests may be of other ranks, so they aren't comparable.
    pub earlier_count: Option<usize>,
}

/// The two periods. Each slice has one value per game, such as that game's accuracy.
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
    /// Returns the accuracy of each game, oldest first. A game is left out if the player asked the
    /// coach, or could have known the dice.
    ///
    /// The list is empty for quests. The same mistake costs more at a higher rank, so quests can't
    /// be compared by accuracy.
    pub fn accuracies(&self, kind: GameKind) -> Vec<Accuracy> {
        if kind.has_ranks() {
            return Vec::new();
        }
        let unaided_games = self.games_oldest_first(kind).filter(|entry| is_unaided(entry));
        unaided_games.filter_map(HistoryEntry::single_player_accuracy).collect()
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

    /// Returns the habit that has cost the most win chance in the recent period.
    pub fn costliest_habit(&self, kind: GameKind) -> Option<HabitFrequency> {
        let games = self.games_oldest_first(kind).filter(|entry| is_evidence_of_habits(entry));
        let habits_by_game: Vec<&PointsLostByHabit> = games.map(|entry| &entry.habits).collect();
        let TwoPeriods { earlier, recent } = TwoPeriods::at_end_of(&habits_by_game)?;

        let all_habits = Habit::VARIANTS.iter().copied();
        let frequent_habits =
            all_habits.filter(|&habit| count_games_with(habit, recent) >= MIN_GAMES_FOR_A_HABIT);
        let habit = frequent_habits.max_by_key(|&habit| tenths_of_points_lost_to(habit, recent))?;
        let are_periods_comparable = !kind.has_ranks();
        Some(HabitFrequency {
            habit,
            games_per_period: recent.len(),
            recent_count: count_games_with(habit, recent),
            earlier_count: are_periods_comparable.then(|| count_games_with(habit, earlier)),
        })
    }
}

fn is_evidence_of_habits(entry: &HistoryEntry) -> bool {
    let is_flawless = entry.points_lost == Some(Points::ZERO);
    // A game may have no habits because it was flawless, or because they were never stored.
    let are_habits_known = is_flawless || !entry.habits.is_empty();
    // A game with a chosen seed counts here, though it doesn't count for the accuracy.
    are_habits_known && !entry.coached && !entry.is_retry
}

fn count_games_with(habit: Habit, habits_by_game: &[&PointsLostByHabit]) -> usize {
    habits_by_game.iter().filter(|habits| habits.contains_key(&habit)).count()
}

fn tenths_of_points_lost_to(habit: Habit, habits_by_game: &[&PointsLostByHabit]) -> i32 {
    let losses = habits_by_game.iter().filter_map(|habits| habits.get(&habit));
    losses.map(|points| points.tenths).sum()
}
