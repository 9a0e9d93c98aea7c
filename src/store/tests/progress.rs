//! Tests the limits that keep `puzzles.json` small enough to save.
//!
//! The file holds the player's mistakes, each of which is asked again as a puzzle. It has room for 500
//! unsolved mistakes, 200 solved and 500 skipped. It also lists up to 20,000 games that have been
//! searched for mistakes.

use jiff::civil::date;

use crate::coach::Mistake;
use crate::rules::{Action, Matchup, SeededGame, Setup};
use crate::store::{GameId, MistakeStatus, ProgressUpdate, PuzzleProgress, Store, TrackedMistake};

/// A mistake that differs for each seed: healing on the first turn.
fn mistake(seed: u64) -> Mistake {
    let mut seeded_game = SeededGame::new(Setup::Tactics(Matchup::default()), seed);
    seeded_game.play(Action::Heal).unwrap();
    Mistake::from_last_action(&seeded_game).unwrap()
}

#[test]
fn old_solved_mistakes_and_old_game_ids_are_dropped_but_unsolved_mistakes_are_kept() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let date = date(2026, 12, 25);
    let mut updates = Vec::new();
    // 500 puzzles are answered wrongly, and then 300 are solved.
    for seed in 0..800 {
        let mistake = Some(Box::new(mistake(seed)));
        updates.push(ProgressUpdate::Answered { mistake, is_correct: seed >= 500, date });
    }
    // The first search fills the list of games, and the second adds ten too many.
    for game_numbers in [0..20_000, 20_000..20_010] {
        let games = game_numbers.map(GameId::numbered).collect();
        updates.push(ProgressUpdate::MistakesFound { games, mistakes: Vec::new() });
    }
    store.save_puzzle_progress(&updates, |error| panic!("{error:?}")).unwrap();

    let progress = store.puzzle_progress().unwrap();
    let tracked = |seed, status| TrackedMistake { mistake: mistake(seed), status };
    let all_unsolved = (0..500).map(|seed| tracked(seed, MistakeStatus::Missed(date)));
    let last_200_solved = (600..800).map(|seed| tracked(seed, MistakeStatus::Solved));
    let expected: Vec<_> = all_unsolved.chain(last_200_solved).collect();
    // This isn't `assert_eq!`, which would print hundreds of games on a failure.
    assert!(progress.mistakes == expected);
    assert_eq!(progress.searched_games.len(), 20_000);
    // Games 0 to 9 are gone, so the list starts at game 10, whose id is in hexadecimal.
    assert_eq!(progress.searched_games[0], "0000000a");
    assert!(!progress.has_room_for_more_mistakes());
    // A puzzle that was answered wrongly doesn't come back on the same day.
    assert!(progress.due_mistakes(date).next().is_none());
}

#[test]
fn only_the_latest_skipped_mistakes_are_kept() {
    let mut progress = PuzzleProgress::default();
    for seed in 0..510 {
        let mistakes = vec![mistake(seed)];
        progress.apply(&ProgressUpdate::MistakesFound { games: Vec::new(), mistakes });
        progress.apply(&ProgressUpdate::Skipped(Box::new(mistake(seed))));
    }
    assert_eq!(progress.mistakes.len(), 500);
    assert!(!progress.has_mistake(&mistake(9)));
    assert!(progress.has_mistake(&mistake(10)));
}
