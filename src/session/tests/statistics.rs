//! Wins, streaks and trends.

use crate::coach::{Accuracy, Habit, Habits};
use crate::odds::Points;
use crate::rules::{BySide, Difficulty, Ending, GameKind, Matchup, Setup};
use crate::session::SetupGroup;
use crate::session::{HabitCount, Statistics, Trend, WinRecord};
use crate::store::{GameId, History, HistoryEntry, SeedOrigin};
use crate::text::Lang;

/// Tactics games, oldest first: Won, Lost, Coached and lost, Aided (coached) and won, Practice and
/// won, Exercise (practice) and lost, Unfinished, Daily
/// and lost, Old and without its habits. The nth loses n points, all to late potions, and has an
/// accuracy of 50 + n.
fn history(games: &str) -> History {
    let entries = games.char_indices().rev().map(|(index, game)| HistoryEntry {
        answers_a_friend: false,
        id: GameId::numbered(index as u32),
        path: "unused".into(),
        setup: Setup::Tactics(Matchup::default()),
        seed: 1,
        date: jiff::Timestamp::UNIX_EPOCH,
        origin: match game {
            'P' | 'E' => SeedOrigin::Practice,
            'D' => SeedOrigin::Daily(jiff::civil::date(2026, 12, 25)),
            _ => SeedOrigin::Fresh,
        },
        coached: "CA".contains(game),
        retry: false,
        turns: 9,
        ending: (game != 'U').then_some(Ending {
            won: "WPA".contains(game),
            turns: 9,
            hp: BySide { hero: 0, foe: 0 },
            fights_won: None,
            stage: None,
        }),
        mistakes: (game != 'U').then_some(Points::from(index as f64 + 1.0)),
        accuracy: (game != 'U').then(|| accuracy(index as u8 + 51)),
        habits: Habits::from_iter(
            (!"UO".contains(game)).then(|| (Habit::LatePotion, (index as f64 + 1.0).into())),
        ),
    });
    History { entries: entries.collect(), faults: Vec::new() }
}

fn accuracy(percent: u8) -> Accuracy {
    percent.try_into().unwrap()
}

fn as_quests(mut history: History) -> History {
    for entry in &mut history.entries {
        entry.setup = Setup::Quest(Matchup::default().into());
        entry.ending = entry.ending.map(|ending| Ending { stage: Some(2), ..ending });
    }
    history
}

#[test]
fn coached_practice_daily_and_unfinished_games_leave_wins_and_streaks_alone() {
    let standings = Statistics::of(&history("WWWLWAUPDW")).standings();
    let played: Vec<_> = standings.iter().filter(|it| it.counted.games > 0).collect();
    let [standing] = played[..] else { panic!("{played:?}") };
    assert_eq!(
        (standing.kind, standing.group),
        (GameKind::Tactics, SetupGroup::At(Difficulty::Normal))
    );
    assert_eq!(
        (standing.counted, standing.streak, standing.best_streak),
        (WinRecord { wins: 5, games: 6 }, 2, 3)
    );
    assert_eq!(
        (standing.coached, standing.practice),
        (WinRecord { wins: 1, games: 1 }, WinRecord { wins: 1, games: 1 })
    );
}

#[test]
fn a_coached_defeat_ends_a_streak_and_a_defeat_in_practice_does_not() {
    let streaks = |games| {
        let standing = Statistics::of(&history(games))
            .standing(GameKind::Tactics, SetupGroup::At(Difficulty::Normal));
        (standing.streak, standing.best_streak)
    };
    assert_eq!(streaks("WWCW"), (1, 2));
    assert_eq!(streaks("WWEW"), (3, 3));
}

#[test]
fn a_trend_takes_five_counted_games_on_each_side_and_ten_at_most() {
    let trend = |games: &str| Statistics::of(&history(games)).accuracy_trend(GameKind::Tactics);
    assert_eq!(trend("WLWLWLWLWCPU"), None);
    assert_eq!(
        trend("WLWLWLWLWLC"),
        Some(Trend { games: 5, recent: accuracy(58), before: accuracy(53) })
    );
    assert_eq!(
        trend(&"W".repeat(30)),
        Some(Trend { games: 10, recent: accuracy(75), before: accuracy(65) })
    );
}

#[test]
fn a_habit_takes_ten_games_that_know_theirs_and_must_come_back() {
    let habit = |history: &History| Statistics::of(history).costliest_habit(GameKind::Tactics);
    assert_eq!(habit(&history("OWCPLWWWWWW")), None);

    let mut history = history("WPLWWWWWWW");
    let late_potion = HabitCount { habit: Habit::LatePotion, games: 5, recent: 5, before: Some(5) };
    history.entries[0].habits.insert(Habit::EarlyRage, 90.0.into());
    history.entries[1].habits.insert(Habit::EarlyRage, 1.0.into());
    assert_eq!(habit(&history), Some(late_potion));

    history.entries[4].habits.insert(Habit::EarlyRage, 1.0.into());
    let early_rage = habit(&history).unwrap();
    assert_eq!(early_rage.habit, Habit::EarlyRage);
    assert_eq!(
        Lang::En.how_often(early_rage),
        "It came up in 3 of your last 5 games, and in 0 of the 5 before."
    );
}

#[test]
fn quests_are_never_compared_with_earlier_ones() {
    let history = as_quests(history("WWWWWWWWWW"));
    let statistics = Statistics::of(&history);
    assert_eq!(statistics.accuracy_trend(GameKind::Quest), None);
    assert_eq!(statistics.costliest_habit(GameKind::Quest).unwrap().before, None);
}

#[test]
fn the_chart_counts_a_daily_but_neither_practice_nor_the_coach() {
    assert_eq!(Statistics::of(&history("CDP")).accuracies(GameKind::Tactics), [accuracy(52)]);
}
