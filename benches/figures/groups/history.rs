//! The history and its statistics, which plain mode prints with it.

use super::ROUNDS;
use crate::records;
use crate::table::Table;
use crate::trial::Interface;

pub fn measure(table: &mut Table) {
    for count in [20, 2_000, 10_000, 20_000] {
        let games = records::folder_of_every_game(count, table.first_seed);
        table.time(&format!("{count} games"), Interface::ALL, ROUNDS, |trial| {
            trial.borrow_games(games.path());
            trial.open("History", "history")?.wait_for(&format!("1 / {count}"))
        });
        table.time("… then the statistics", Interface::SCREEN, ROUNDS, |trial| {
            trial.borrow_games(games.path());
            let mut run = trial.open("History", "history")?;
            run.wait()?;
            run.send("s").wait_for("Statistics")
        });
        // A shorter list fits in the pipe, so the program ends before it can be asked.
        let interfaces = if count < 10_000 { Interface::SCREEN } else { Interface::ALL };
        table.row("… peak memory", "MiB", interfaces, 1, |trial| {
            trial.borrow_games(games.path());
            let run = trial.open("History", "history")?;
            run.wait_until_stuck();
            run.peak_memory()
        });
    }
}
