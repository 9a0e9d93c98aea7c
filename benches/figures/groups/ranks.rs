//! How long the program takes to start a ranked quest, and to work out the ranks from the history.

use joute::rules::GameKind;
use joute::rules::quest::Rank;

use super::{HISTORY_SIZES, ONE_ROUND, USUAL_ROUNDS};
use crate::process::Process;
use crate::records;
use crate::table::Table;
use crate::trial::Interface;

pub fn measure(table: &mut Table) {
    table.add_time_row("starting a ranked quest", Interface::ALL, USUAL_ROUNDS, |trial| {
        let rank = trial.seed % u64::from(Rank::LAST.number()) + 1;
        let arguments = format!("{} --rank {rank}", trial.play_arguments(GameKind::Quest));
        trial.launch(&arguments).wait_for("Quest")
    });
    for game_count in HISTORY_SIZES {
        let quests = records::folder_of_last_rank_quests(game_count, table.first_seed);
        let label = format!("{game_count} quests");
        table.add_time_row(&label, Interface::ALL, USUAL_ROUNDS, |trial| {
            trial.link_games(quests.path());
            trial.open_entry_or_subcommand("Quest", "ranks")?.wait_for("Quest")
        });
        table.add_row("… peak memory", "MiB", Interface::FULL_SCREEN, ONE_ROUND, |trial| {
            trial.link_games(quests.path());
            let mut process = trial.open_entry_or_subcommand("Quest", "ranks")?;
            process.wait_for("Quest")?;
            process.peak_memory_mib()
        });
    }
    // An ungraded quest has not been reviewed yet, so the program has to review it first.
    let label = "first sign of life, 100 ungraded quests";
    table.add_time_row(label, &[Interface::Plain], ONE_ROUND, |trial| {
        let quests = records::folder_of_ungraded_quests(100, trial.seed);
        trial.link_games(quests.path());
        // The program reports its progress only on a terminal.
        Process::in_a_terminal(&trial.command("ranks --plain")).wait_for_any_output()
    });
}
