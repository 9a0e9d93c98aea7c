//! How long the history and the statistics take to show. Plain mode prints both at once.

use super::{ONE_ROUND, USUAL_ROUNDS};
use crate::records;
use crate::table::Table;
use crate::trial::Interface;

pub fn measure(table: &mut Table) {
    for game_count in [20, 2_000, 10_000, 20_000] {
        let games = records::folder_of_mixed_games(game_count, table.first_seed);
        table.add_time_row(&format!("{game_count} games"), Interface::ALL, USUAL_ROUNDS, |trial| {
            trial.link_games(games.path());
            let position_in_full_list = format!("1 / {game_count}");
            trial.open_entry_or_subcommand("History", "history")?.wait_for(&position_in_full_list)
        });
        table.add_time_row(
            "… then the statistics",
            Interface::FULL_SCREEN,
            USUAL_ROUNDS,
            |trial| {
                trial.link_games(games.path());
                let mut process = trial.open_entry_or_subcommand("History", "history")?;
                process.wait_until_idle()?;
                process.send("s").wait_for("Statistics")
            },
        );
        // On pipes, only a long list keeps the program blocked and alive while its memory is read.
        let interfaces = if game_count < 10_000 { Interface::FULL_SCREEN } else { Interface::ALL };
        table.add_row("… peak memory", "MiB", interfaces, ONE_ROUND, |trial| {
            trial.link_games(games.path());
            let process = trial.open_entry_or_subcommand("History", "history")?;
            process.wait_until_blocked();
            process.peak_memory_mib()
        });
    }
}
