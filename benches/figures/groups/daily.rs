//! How long today's daily challenges and their calendar take to open.

use super::{HISTORY_SIZES, USUAL_ROUNDS};
use crate::records;
use crate::table::Table;
use crate::trial::{ENTER, Interface};

pub fn measure(table: &mut Table) {
    for game in ["tactics", "quest"] {
        let label = format!("opening the daily {game}");
        table.add_time_row(&label, Interface::ALL, USUAL_ROUNDS, |trial| {
            trial.launch(&format!("daily {game}")).wait_for("Daily")
        });
    }
    for game_count in HISTORY_SIZES {
        let games = records::folder_of_mixed_games(game_count, table.first_seed);
        // Without a daily, loading the history would not change the calendar, and couldn't be
        // timed.
        records::add_todays_daily(games.path(), table.first_seed);
        let label = format!("the calendar, {game_count} games");
        table.add_time_row(&label, Interface::FULL_SCREEN, USUAL_ROUNDS, |trial| {
            trial.link_games(games.path());
            trial.select_in_menu("Daily")?.send(ENTER).wait_for("Daily")
        });
    }
}
