//! Tests wins, streaks and trends. A *trend* compares two periods: the recent games, and as many
//! games before them. A *habit* is a kind of mistake, such as drinking a potion too late.
//!
//! A game is *counted* unless the coach helped, or it was *practice* on dice that the player could
//! have known. A daily challenge counts for accuracy, but not for wins and streaks.

use PastGame::{
    CoachedLoss, CoachedWin, DailyLoss, Loss, LossWithoutHabits, PracticeLoss, PracticeWin,
    Unfinished, Win,
};

use crate::coach::{Accuracy, Habit, PointsLostByHabit};
use crate::odds::Points;
use crate::rules::{BySide, Difficulty, Ending, GameKind, Matchup, Setup};
use crate::session::{
    AccuracyTrend, GroupResults, HabitFrequency, SetupGroup, Statistics, WinRecord,
};
use crate::store::{GameId, History, HistoryEntry, SeedOrigin};
use crate::text::Lang;

const TURN_COUNT: u32 = 9;

/// The sorts of game that the tests' histories are made of.
#[derive(Clone, Copy, PartialEq)]
enum PastGame {
    Win,
    Loss,
    CoachedWin,
    CoachedLoss,
    PracticeWin,
    PracticeLoss,
    DailyLoss,
    /// A loss whose record says how much the mistakes cost, but not which habits they were.
    LossWithoutHabits,
    Unfinished,
}

/// Makes a history of Dragon Tactics from games that are listed oldest first.
fn history_of(games: &[PastGame]) -> History {
    let mut entries = Vec::new();
    for (index, &game) in games.iter().enumerate() {
        entries.push(entry(game, index as u8 + 1));
    }
    let newest_first = entries.into_iter().rev().collect();
    History { entries: newest_first, errors: Vec::new() }
}

/// Makes the entry of a game. The oldest game's `number` is 1. A finished game has an accuracy of
/// 50 + `number` percent, and has lost `number` points of chance through late potions.
fn entry(game: PastGame, number: u8) -> HistoryEntry {
    let mut entry = unfinished_entry(game, number);
    if game == Unfinished {
        return entry;
    }
    entry.ending = Some(Ending {
        won: matches!(game, Win | CoachedWin | PracticeWin),
        turns: TURN_COUNT,
        hp: BySide { hero: 0, foe: 0 },
        fights_won: None,
        stage: None,
    });
    let points_lost = Points::from(f64::from(number));
    entry.points_lost = Some(points_lost);
    entry.accuracy = Some(accuracy(50 + number));
    if game != LossWithoutHabits {
        entry.habits.insert(Habit::LatePotion, points_lost);
    }
    entry
}

fn unfinished_entry(game: PastGame, number: u8) -> HistoryEntry {
    HistoryEntry {
        id: GameId::numbered(number.into()),
        path: "unused".into(),
        setup: Setup::Tactics(Matchup::default()),
        seed: 1,
        last_played: jiff::Timestamp::UNIX_EPOCH,
        origin: match game {
            PracticeWin | PracticeLoss => SeedOrigin::Practice,
            DailyLoss => SeedOrigin::Daily(jiff::civil::date(2026, 12, 25)),
            _ => SeedOrigin::Random,
        },
        coached: matches!(game, CoachedWin | CoachedLoss),
        is_retry: false,
        is_from_friends_code: false,
        turns_played: TURN_COUNT,
        ending: None,
        points_lost: None,
        accuracy: None,
        habits: PointsLostByHabit::new(),
    }
}

fn accuracy(percent: u8) -> Accuracy {
    percent.try_into().unwrap()
}

fn as_quests(mut history: History) -> History {
    for entry in &mut history.entries {
        entry.setup = Setup::Quest(Matchup::default().into());
        if let Some(ending) = &mut entry.ending {
            // A quest's ending names the stage that was reached. Any stage will do.
            ending.stage = Some(2);
        }
    }
    history
}

fn results_on_normal(games: &[PastGame]) -> GroupResults {
    Statistics::of(&history_of(games))
        .results_of_group(GameKind::Tactics, SetupGroup::AtDifficulty(Difficulty::Normal))
}

fn accuracy_trend(games: &[PastGame]) -> Option<AccuracyTrend> {
    Statistics::of(&history_of(games)).accuracy_trend(GameKind::Tactics)
}

fn costliest_habit(history: &History) -> Option<HabitFrequency> {
    Statistics::of(history).costliest_habit(GameKind::Tactics)
}

#[test]
fn coached_practice_daily_and_unfinished_games_leave_wins_and_streaks_alone() {
    let games = [Win, Win, Win, Loss, Win, CoachedWin, Unfinished, PracticeWin, DailyLoss, Win];
    let mut played_groups = Statistics::of(&history_of(&games)).results_of_all_groups();
    played_groups.retain(|results| results.unaided_total.games > 0);
    let [results] = played_groups[..] else { panic!("{played_groups:?}") };
    assert_eq!(results.kind, GameKind::Tactics);
    assert_eq!(results.group, SetupGroup::AtDifficulty(Difficulty::Normal));
    assert_eq!(results.unaided_total, WinRecord { wins: 5, games: 6 });
    assert_eq!(results.streak, 2);
    assert_eq!(results.best_streak, 3);
    assert_eq!(results.coached, WinRecord { wins: 1, games: 1 });
    assert_eq!(results.practice, WinRecord { wins: 1, games: 1 });
}

#[test]
fn a_coached_defeat_ends_a_streak_and_a_defeat_in_practice_does_not() {
    let with_coached_loss = results_on_normal(&[Win, Win, CoachedLoss, Win]);
    assert_eq!(with_coached_loss.streak, 1);
    assert_eq!(with_coached_loss.best_streak, 2);

    let with_practice_loss = results_on_normal(&[Win, Win, PracticeLoss, Win]);
    assert_eq!(with_practice_loss.streak, 3);
    assert_eq!(with_practice_loss.best_streak, 3);
}

#[test]
fn each_period_of_a_trend_has_from_five_to_ten_counted_games() {
    let mut nine_counted = [Win, Loss].repeat(4);
    nine_counted.extend([Win, CoachedLoss, PracticeWin, Unfinished]);
    assert_eq!(accuracy_trend(&nine_counted), None);

    let mut ten_counted = [Win, Loss].repeat(5);
    ten_counted.push(CoachedLoss);
    // The accuracies run from 51 to 55, and then from 56 to 60.
    assert_eq!(
        accuracy_trend(&ten_counted),
        Some(AccuracyTrend { games_per_period: 5, recent: accuracy(58), earlier: accuracy(53) })
    );
    assert_eq!(
        accuracy_trend(&[Win; 30]),
        Some(AccuracyTrend { games_per_period: 10, recent: accuracy(75), earlier: accuracy(65) })
    );
}

#[test]
fn no_habit_is_reported_until_ten_games_have_known_habits() {
    // Nine of these eleven games qualify: all but `LossWithoutHabits` and `CoachedLoss`.
    let mut nine_known = vec![LossWithoutHabits, Win, CoachedLoss, PracticeWin, Loss];
    nine_known.extend([Win; 6]);
    assert_eq!(costliest_habit(&history_of(&nine_known)), None);
}

#[test]
fn even_a_costly_habit_is_not_reported_until_three_recent_games_show_it() {
    let mut history = history_of(&[Win, PracticeWin, Loss, Win, Win, Win, Win, Win, Win, Win]);
    // Every game shows `LatePotion`. The entries are newest first, so 0 to 4 are the recent games.
    history.entries[0].habits.insert(Habit::EarlyRage, Points::from(90.0));
    history.entries[1].habits.insert(Habit::EarlyRage, Points::from(1.0));
    let late_potion = HabitFrequency {
        habit: Habit::LatePotion,
        games_per_period: 5,
        recent_count: 5,
        earlier_count: Some(5),
    };
    assert_eq!(costliest_habit(&history), Some(late_potion));

    history.entries[4].habits.insert(Habit::EarlyRage, Points::from(1.0));
    let early_rage = costliest_habit(&history).unwrap();
    assert_eq!(early_rage.habit, Habit::EarlyRage);
    assert_eq!(
        Lang::En.describe_habit_frequency(early_rage),
        "It came up in 3 of your last 5 games, and in 0 of the 5 before."
    );
}

#[test]
fn quests_are_never_compared_with_earlier_ones() {
    let history = as_quests(history_of(&[Win; 10]));
    let statistics = Statistics::of(&history);
    assert_eq!(statistics.accuracy_trend(GameKind::Quest), None);
    assert_eq!(statistics.costliest_habit(GameKind::Quest).unwrap().earlier_count, None);
}

#[test]
fn the_accuracy_chart_counts_a_daily_but_neither_practice_nor_coached_games() {
    let history = history_of(&[CoachedLoss, DailyLoss, PracticeWin]);
    let number_of_daily = 2;
    let accuracy_of_daily = accuracy(50 + number_of_daily);
    assert_eq!(Statistics::of(&history).accuracies(GameKind::Tactics), [accuracy_of_daily]);
}
