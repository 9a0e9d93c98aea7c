//! Wins, streaks and trends.

use crate::odds::Points;
use crate::rules::{BySide, Difficulty, Ending, Kind, Matchup, Setup};
use crate::store::{Entry, GameId, History, Origin, Score, Trend};

/// Tactics games, oldest first: Won, Lost, Coached and lost, Practice and won, Unfinished.
/// The nth loses n points.
fn history(games: &str) -> History {
    let entries = games.char_indices().rev().map(|(index, game)| Entry {
        id: GameId::numbered(index as u32),
        path: "unused".into(),
        setup: Setup::Tactics(Matchup::default()),
        seed: 1,
        date: jiff::Timestamp::UNIX_EPOCH,
        origin: if game == 'P' { Origin::Practice } else { Origin::Fresh },
        coached: game == 'C',
        turns: 9,
        ending: (game != 'U').then_some(Ending {
            won: "WP".contains(game),
            turns: 9,
            hp: BySide { hero: 0, foe: 0 },
            fights_won: None,
            stage: None,
        }),
        mistakes: (game != 'U').then_some(Points::from(index as f64 + 1.0)),
    });
    History { entries: entries.collect(), faults: Vec::new() }
}

#[test]
fn coached_practice_and_unfinished_games_leave_wins_and_streaks_alone() {
    let standings = history("WWWLWCUPW").standings();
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
    let trend = |games| history(games).trend(Kind::Tactics);
    assert_eq!(trend("CU"), None);
    assert_eq!(trend("W"), Some(Trend { games: 1, recent: 1.0.into(), before: None }));
    assert_eq!(
        trend("WLWCLW"),
        Some(Trend { games: 2, recent: 5.5.into(), before: Some(2.5.into()) })
    );
}
