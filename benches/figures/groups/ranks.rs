//! The ranks, which are worked out from the history, and the start of a ranked quest.

use joute::rules::GameKind;

use super::{ROUNDS, SMALL_AND_LARGE};
use crate::records;
use crate::run::Run;
use crate::table::Table;
use crate::trial::Interface;

pub fn measure(table: &mut Table) {
    table.time("starting a ranked quest", Interface::ALL, ROUNDS, |trial| {
        let rank = trial.seed % 10 + 1;
        let play =
            format!("play {} --rank {rank} --seed {}", trial.game(GameKind::Quest), trial.seed);
        trial.launch(&play).wait_for("Quest")
    });
    for count in SMALL_AND_LARGE {
        let quests = records::folder_of_quests_at_the_top(count, table.first_seed);
        let what = format!("{count} quests");
        table.time(&what, Interface::ALL, ROUNDS, |trial| {
            trial.borrow_games(quests.path());
            trial.open("Quest", "ranks")?.wait_for("Quest")
        });
        table.row("… peak memory", "MiB", Interface::SCREEN, 1, |trial| {
            trial.borrow_games(quests.path());
            let mut run = trial.open("Quest", "ranks")?;
            run.wait_for("Quest")?;
            run.peak_memory()
        });
    }
    table.time("first sign of life, 100 ungraded quests", &[Interface::Plain], 1, |trial| {
        let quests = records::folder_of_ungraded_quests(100, trial.seed);
        trial.borrow_games(quests.path());
        // Only a terminal is told of progress.
        Run::in_a_terminal(&trial.command("ranks --plain")).first_output()
    });
}
