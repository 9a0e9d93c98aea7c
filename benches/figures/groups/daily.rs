//! Opening today's daily challenges, and their calendar.

use super::{ROUNDS, SMALL_AND_LARGE};
use crate::records;
use crate::table::Table;
use crate::trial::Interface;

pub fn measure(table: &mut Table) {
    for game in ["tactics", "quest"] {
        let what = format!("opening the daily {game}");
        table.time(&what, Interface::ALL, ROUNDS, |trial| {
            trial.launch(&format!("daily {game}")).wait_for("Daily")
        });
    }
    for count in SMALL_AND_LARGE {
        let games = records::folder_of_every_game(count, table.first_seed);
        // Without one, the screen would not change when the history has been read.
        records::add_todays_daily(games.path(), table.first_seed);
        table.time(&format!("the calendar, {count} games"), Interface::SCREEN, ROUNDS, |trial| {
            trial.borrow_games(games.path());
            trial.menu_at("Daily")?.send("\r").wait_for("Daily")
        });
    }
}
