//! Wins, streaks and trends.

use crate::coach::{Habit, Habits};
use crate::odds::Points;
use crate::rules::{BySide, Difficulty, Ending, Kind, Matchup, Setup};
use crate::session::Group;
use crate::session::{Reach, Score, Statistics, Trend};
use crate::store::{Entry, GameId, History, Origin};
use crate::text::Lang;

/// Tactics games, oldest first: Won, Lost, Coached and lost, Aided (coached) and won, Practice and
/// won, Exercise (practice) and lost, Unfinished, Daily
/// and lost, Old and without its habits. The nth loses n points, all to late potions.
fn history(games: &str) -> History {
    let entries = games.char_indices().rev().map(|(index, game)| Entry {
        answers_a_friend: false,
        id: GameId::numbered(index as u32),
        path: "unused".into(),
        setup: Setup::Tactics(Matchup::default()),
        seed: 1,
        date: jiff::Timestamp::UNIX_EPOCH,
        origin: match game {
            'P' | 'E' => Origin::Practice,
            'D' => Origin::Daily(jiff::civil::date(2026, 12, 25)),
            _ => Origin::Fresh,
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
        accuracy: None,
        habits: Habits::from_iter(
            (!"UO".contains(game)).then(|| (Habit::LatePotion, (index as f64 + 1.0).into())),
        ),
    });
    History { entries: entries.collect(), faults: Vec::new() }
}

#[test]
fn coached_practice_daily_and_unfinished_games_leave_wins_and_streaks_alone() {
    let standings = Statistics::of(&history("WWWLWAUPDW")).standings();
    let played: Vec<_> = standings.iter().filter(|it| it.counted.games > 0).collect();
    let [standing] = played[..] else { panic!("{played:?}") };
    assert_eq!((standing.kind, standing.group), (Kind::Tactics, Group::At(Difficulty::Normal)));
    assert_eq!(
        (standing.counted, standing.streak, standing.best_streak),
        (Score { wins: 5, games: 6 }, 2, 3)
    );
    assert_eq!(
        (standing.coached, standing.practice),
        (Score { wins: 1, games: 1 }, Score { wins: 1, games: 1 })
    );
}

#[test]
fn a_coached_defeat_ends_a_streak_and_a_defeat_in_practice_does_not() {
    let streaks = |games| {
        let standing =
            Statistics::of(&history(games)).standing(Kind::Tactics, Group::At(Difficulty::Normal));
        (standing.streak, standing.best_streak)
    };
    assert_eq!(streaks("WWCW"), (1, 2));
    assert_eq!(streaks("WWEW"), (3, 3));
}

#[test]
fn the_trend_compares_recent_counted_games_with_as_many_before() {
    let trend = |games| Statistics::of(&history(games)).mistakes_trend(Kind::Tactics);
    assert_eq!(trend("CU"), None);
    assert_eq!(trend("W"), Some(Trend { games: 1, recent: 1.0.into(), before: None }));
    assert_eq!(
        trend("WLWCLW"),
        Some(Trend { games: 2, recent: 5.5.into(), before: Some(2.5.into()) })
    );
}

#[test]
fn the_costliest_habit_is_that_of_the_latest_games_that_know_theirs() {
    let mut history = history("OWCPLW");
    let trend = Trend { games: 2, recent: 5.5.into(), before: Some(3.0.into()) };
    assert_eq!(
        Statistics::of(&history).costliest_habit(Kind::Tactics),
        Some((Habit::LatePotion, trend))
    );

    let oldest = history.entries.len() - 2;
    history.entries[0].habits.insert(Habit::EarlyRage, 20.0.into());
    history.entries[oldest].habits.insert(Habit::EarlyRage, 30.0.into());
    let (habit, trend) = Statistics::of(&history).costliest_habit(Kind::Tactics).unwrap();
    assert_eq!(
        (habit, trend.recent, trend.before),
        (Habit::EarlyRage, 10.0.into(), Some(15.0.into()))
    );
    assert!(Lang::En.say((habit, trend)).ends_with("and is fading (15.0 before)"));
}

#[test]
fn both_charts_count_a_daily_and_neither_counts_practice_or_the_coach() {
    let mut history = history("CDP");
    for entry in &mut history.entries {
        entry.setup = Setup::Quest(Matchup::default().into());
        entry.ending = entry.ending.map(|ending| Ending { stage: Some(2), ..ending });
    }
    let mut reaches = Statistics::of(&history).reaches(Kind::Quest);
    reaches.retain(|&(_, count)| count > 0);
    assert_eq!(reaches, [(Reach::FellAt { stage: 2 }, 1)]);
    assert_eq!(Statistics::of(&history).mistakes(Kind::Quest).len(), 1);
}
