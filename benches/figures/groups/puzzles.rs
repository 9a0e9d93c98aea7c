//! The wait for a first puzzle: a fresh one, or one of the player's own mistakes.

use super::{ROUNDS, SMALL_AND_LARGE};
use crate::records;
use crate::table::Table;
use crate::trial::Interface;

pub fn measure(table: &mut Table) {
    for (what, flag) in [("a fresh fight", ""), ("fresh doors", "--doors")] {
        table.time(what, Interface::ALL, 9, |trial| {
            let puzzle = format!("puzzle {flag} --seed {}", trial.seed);
            trial.launch(&puzzle).wait_for("Puzzle")
        });
        table.slowest();
    }
    for count in SMALL_AND_LARGE {
        let games = records::folder_of_every_game(count, table.first_seed);
        let what = format!("a mistake, {count} games");
        table.time(&what, Interface::ALL, ROUNDS, |trial| {
            trial.borrow_games(games.path());
            trial.launch("puzzle").wait_for("Puzzle")
        });
        table.row("… peak memory", "MiB", Interface::SCREEN, 1, |trial| {
            trial.borrow_games(games.path());
            let mut run = trial.launch("puzzle");
            run.wait_for("Puzzle")?;
            run.peak_memory()
        });
    }
}
