//! Tests the limits that keep `puzzles.json` small enough to save: 500 unsolved mistakes, 200 solved
//! mistakes, and the ids of 20,000 games that were searched for mistakes.

use jiff::civil::date;

use crate::coach::Mistake;
use crate::rules::{Action, Matchup, SeededGame, Setup};
use crate::store::{GameId, MistakeStatus, ProgressUpdate, Store, TrackedMistake};

/// A mistake that differs for each seed: healing on the first turn.
fn mistake(seed: u64) -> Mistake {
    let mut seeded_game = SeededGame::new(Setup::Tactics(Matchup::default()), seed);
    seeded_game.play(Action::Heal).unwrap();
    Mistake::from_last_action(&seeded_game).unwrap()
}

#[test]
fn only_the_latest_solved_mistakes_and_searched_games_are_kept_but_every_missed_one() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let date = date(2026, 12, 25);
    let mut updates = Vec::new();
    for seed in 0..800 {
        let mistake = Some(Box::new(mistake(seed)));
        updates.push(ProgressUpdate::Answered { mistake, is_correct: seed >= 500, date });
    }
    for numbers in [0..20_000, 20_000..20_010] {
        let games = numbers.map(GameId::numbered).collect();
        updates.push(ProgressUpdate::Searched { games, mistakes: Vec::new() });
    }
    store.save_puzzle_progress(&updates, |error| panic!("{error:?}")).unwrap();

    let progress = store.puzzle_progress().unwrap();
    let tracked = |seed, status| TrackedMistake { mistake: mistake(seed), status };
    let missed = (0..500).map(|seed| tracked(seed, MistakeStatus::Missed(date)));
    let solved = (600..800).map(|seed| tracked(seed, MistakeStatus::Solved));
    let expected: Vec<_> = missed.chain(solved).collect();
    // `assert_eq!` would print hundreds of games.
    assert!(progress.mistakes == expected);
    assert_eq!(progress.searched_games.len(), 20_000);
    // The ten oldest ids are gone. Ids are hexadecimal.
    assert_eq!(progress.searched_games[0], "0000000a");
    assert!(!progress.has_room_for_more_mistakes());
    // A missed puzzle doesn't come back on the same day.
    assert!(progress.due_mistakes(date).next().is_none());
}
