//! How long the first puzzle takes to come. A fresh puzzle is made from a seed, and any other
//! puzzle from a mistake in the player's history.

use super::{HISTORY_SIZES, ONE_ROUND, USUAL_ROUNDS};
use crate::records;
use crate::table::Table;
use crate::trial::Interface;

const FRESH_PUZZLE_ROUNDS: usize = 9;

pub fn measure(table: &mut Table) {
    for (label, flag) in [("a fresh fight", ""), ("fresh doors", "--doors")] {
        table.add_time_row(label, Interface::ALL, FRESH_PUZZLE_ROUNDS, |trial| {
            let arguments = format!("puzzle {flag} --seed {}", trial.seed);
            trial.launch(&arguments).wait_for("Puzzle")
        });
        table.add_row_for_slowest_round();
    }
    for game_count in HISTORY_SIZES {
        let games = records::folder_of_mixed_games(game_count, table.first_seed);
        let label = format!("a mistake, {game_count} games");
        table.add_time_row(&label, Interface::ALL, USUAL_ROUNDS, |trial| {
            trial.link_games(games.path());
            trial.launch("puzzle").wait_for("Puzzle")
        });
        table.add_row("… peak memory", "MiB", Interface::FULL_SCREEN, ONE_ROUND, |trial| {
            trial.link_games(games.path());
            let mut process = trial.launch("puzzle");
            process.wait_for("Puzzle")?;
            process.peak_memory_mib()
        });
    }
}
