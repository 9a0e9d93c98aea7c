//! Wins, streaks and trends.

use crate::coach::Accuracy;
use crate::odds::Points;
use crate::rules::{BySide, Difficulty, Ending, Kind, Matchup, Setup};
use crate::session::{Reach, Score, Trend};
use crate::store::{Entry, GameId, History, Origin};

/// Tactics games, oldest first: Won, Lost, Coached and lost, Practice and won, Unfinished, Daily
/// and lost, Old and without an accuracy. The nth loses n points, and its accuracy falls by 3.
fn history(games: &str) -> History {
    let entries = games.char_indices().rev().map(|(index, game)| Entry {
        id: GameId::numbered(index as u32),
        path: "unused".into(),
        setup: Setup::Tactics(Matchup::default()),
        seed: 1,
        date: jiff::Timestamp::UNIX_EPOCH,
        origin: match game {
            'P' => Origin::Practice,
            'D' => Origin::Daily(jiff::civil::date(2026, 12, 25)),
            _ => Origin::Fresh,
        },
        coached: game == 'C',
        retry: false,
        turns: 9,
        ending: (game != 'U').then_some(Ending {
            won: "WP".contains(game),
            turns: 9,
            hp: BySide { hero: 0, foe: 0 },
            fights_won: None,
            stage: None,
        }),
        mistakes: (game != 'U').then_some(Points::from(index as f64 + 1.0)),
        accuracy: Accuracy::try_from(90 - 3 * index as u8).ok().filter(|_| !"UO".contains(game)),
    });
    History { entries: entries.collect(), faults: Vec::new() }
}

#[test]
fn coached_practice_daily_and_unfinished_games_leave_wins_and_streaks_alone() {
    let standings = history("WWWLWCUPDW").standings();
    let played: Vec<_> = standings.iter().filter(|it| it.counted.games > 0).collect();
    let [standing] = played[..] else { panic!("{played:?}") };
    assert_eq!((standing.kind, standing.difficulty), (Kind::Tactics, Some(Difficulty::Normal)));
    assert_eq!(
        (standing.counted, standing.streak, standing.best_streak),
        (Score { wins: 5, games: 6 }, 2, 3)
    );
    assert_eq!(
        (standing.coached, standing.practice),
        (Score { wins: 0, games: 1 }, Score { wins: 1, games: 1 })
    );
}

#[test]
fn the_trend_compares_recent_counted_games_with_as_many_before() {
    let trend = |games| history(games).mistakes_trend(Kind::Tactics);
    assert_eq!(trend("CU"), None);
    assert_eq!(trend("W"), Some(Trend { games: 1, recent: 1.0.into(), before: None }));
    assert_eq!(
        trend("WLWCLW"),
        Some(Trend { games: 2, recent: 5.5.into(), before: Some(2.5.into()) })
    );
}

#[test]
fn the_accuracy_of_counted_games_is_charted_without_those_that_have_none() {
    let history = history("OWCDPLW");
    let charted = history.accuracies(Kind::Tactics).into_iter().map(Accuracy::percent);
    assert_eq!(charted.collect::<Vec<_>>(), [87, 81, 75, 72]);
    let Trend { games, recent, before } = history.accuracy_trend(Kind::Tactics).unwrap();
    assert_eq!((games, recent.percent(), before.map(Accuracy::percent)), (2, 73, Some(84)));
}

#[test]
fn both_charts_count_a_daily_and_neither_counts_practice_or_the_coach() {
    let mut history = history("CDP");
    for entry in &mut history.entries {
        entry.setup = Setup::Quest(Matchup::default().into());
        entry.ending = entry.ending.map(|ending| Ending { stage: Some(2), ..ending });
    }
    let mut reaches = history.reaches(Kind::Quest);
    reaches.retain(|&(_, count)| count > 0);
    assert_eq!(reaches, [(Reach::FellAt { stage: 2 }, 1)]);
    assert_eq!(history.accuracies(Kind::Quest).len(), 1);
}
