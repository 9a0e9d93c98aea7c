//! How long the history and the statistics take to show. Plain mode prints both at once.

use super::{ONE_ROUND, USUAL_ROUNDS};
use crate::records;
use crate::table::Table;
use crate::trial::Interface;

pub fn measure(table: &mut Table) {
    for game_count in [20, 2_000, 10_000, 20_000] {
        let games = records::folder_of_every_game(game_count, table.first_seed);
        table.add_time_row(&format!("{game_count} games"), Interface::ALL, USUAL_ROUNDS, |trial| {
            trial.link_games(games.path());
            trial.open("History", "history")?.wait_for(&format!("1 / {game_count}"))
        });
        table.add_time_row(
            "… then the statistics",
            Interface::FULL_SCREEN,
            USUAL_ROUNDS,
            |trial| {
                trial.link_games(games.path());
                let mut process = trial.open("History", "history")?;
                process.wait_until_idle()?;
                process.send("s").wait_for("Statistics")
            },
        );
        // A shorter list fits in the pipe, so the program would exit before its memory is read.
        let interfaces = if game_count < 10_000 { Interface::FULL_SCREEN } else { Interface::ALL };
        table.add_row("… peak memory", "MiB", interfaces, ONE_ROUND, |trial| {
            trial.link_games(games.path());
            let process = trial.open("History", "history")?;
            process.wait_until_blocked();
            process.peak_memory_mib()
        });
    }
}
