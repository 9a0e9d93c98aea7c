//! How long the menu takes to appear, and what the program costs while it waits there.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use super::ONE_ROUND;
use crate::process::Process;
use crate::records;
use crate::table::Table;
use crate::trial::Interface;

// A launch is short and its time is noisy, so these rows have many rounds.
const LAUNCH_ROUNDS: usize = 101;
const FIRST_FRAME_ROUNDS: usize = 301;
const MEMORY_ROUNDS: usize = 11;

const BYTES_PER_MB: f64 = 1e6;

pub fn measure(table: &mut Table) {
    measure_first_frame(table);
    measure_idle_costs(table);
}

fn measure_first_frame(table: &mut Table) {
    // This row shows how much of each time is due to the benchmark itself.
    table.add_time_row(
        "floor: a shell's first line",
        Interface::FULL_SCREEN,
        LAUNCH_ROUNDS,
        |_| {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", "echo floor"]).current_dir("/");
            Process::in_a_terminal(&shell).wait_for_any_output()
        },
    );
    table.add_time_row("first frame", Interface::FULL_SCREEN, FIRST_FRAME_ROUNDS, |trial| {
        Process::in_a_terminal(&trial.command("")).wait_for_frame()
    });
    let games = records::folder_of_mixed_games(10_000, table.first_seed);
    table.add_time_row(
        "first frame, 10000 games",
        Interface::FULL_SCREEN,
        LAUNCH_ROUNDS,
        |trial| {
            trial.link_games(games.path());
            Process::in_a_terminal(&trial.command("")).wait_for_frame()
        },
    );
}

fn measure_idle_costs(table: &mut Table) {
    table.add_row("resident at the menu", "MiB", Interface::FULL_SCREEN, MEMORY_ROUNDS, |trial| {
        let mut process = Process::in_a_terminal(&trial.command(""));
        process.wait_for("Quit")?;
        process.resident_memory_mib()
    });
    table.add_row("wake-ups at the menu", "in 2 s", Interface::FULL_SCREEN, ONE_ROUND, |trial| {
        let mut process = Process::in_a_terminal(&trial.command(""));
        process.wait_for("Quit")?;
        let sleeps_before = process.sleep_count_if_asleep().ok_or("it is awake")?;
        sleep(Duration::from_secs(2));
        let sleeps_after = process.sleep_count_if_asleep().ok_or("it is awake")?;
        // Each wake-up ends with one more sleep.
        Ok((sleeps_after - sleeps_before) as f64)
    });
    table.add_row("size of the program", "MB", Interface::FULL_SCREEN, ONE_ROUND, |trial| {
        Ok(trial.program.metadata().unwrap().len() as f64 / BYTES_PER_MB)
    });
}
