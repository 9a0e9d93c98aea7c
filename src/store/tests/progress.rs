//! The limits that keep `puzzles.json` small enough to save.

use jiff::civil::date;

use crate::coach::Mistake;
use crate::rules::{Action, Matchup, SeededGame, Setup};
use crate::store::{GameId, MistakeStatus, ProgressUpdate, Store};

fn mistake(seed: u64) -> Mistake {
    let mut seeded_game = SeededGame::new(Setup::Tactics(Matchup::default()), seed);
    seeded_game.play(Action::Heal).unwrap();
    Mistake::ending(&seeded_game).unwrap()
}

#[test]
fn only_the_latest_solved_mistakes_and_searched_games_are_kept_but_every_missed_one() {
    let home = tempfile::tempdir().unwrap();
    let (store, date) = (Store::at(home.path()), date(2026, 12, 25));
    let answered = |seed| ProgressUpdate::Answered {
        mistake: Some(mistake(seed).into()),
        is_correct: seed >= 500,
        date,
    };
    let searched = |numbers: std::ops::Range<u32>| ProgressUpdate::Searched {
        games: numbers.map(GameId::numbered).collect(),
        found: Vec::new(),
    };
    let changes: Vec<_> =
        (0..800).map(answered).chain([searched(0..20_000), searched(20_000..20_010)]).collect();
    store.save_progress(&changes, |error| panic!("{error:?}")).unwrap();

    let progress = store.progress().unwrap();
    let missed = (0..500).map(|seed| (mistake(seed), MistakeStatus::Missed(date)));
    let solved = (600..800).map(|seed| (mistake(seed), MistakeStatus::Solved));
    assert!(progress.mistakes == missed.chain(solved).collect::<Vec<_>>());
    assert_eq!((progress.searched.len(), &*progress.searched[0]), (20_000, "0000000a"));
    assert!(!progress.has_room() && progress.due(date).next().is_none());
}
