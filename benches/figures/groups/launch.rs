//! The way to the menu, and what the program costs while it waits there.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::records;
use crate::run::Run;
use crate::table::Table;
use crate::trial::Interface;

pub fn measure(table: &mut Table) {
    table.time("floor: a shell's first line", Interface::SCREEN, 101, |_| {
        let mut shell = Command::new("/bin/sh");
        Run::in_a_terminal(shell.args(["-c", "echo floor"]).current_dir("/")).first_output()
    });
    table.time("first frame", Interface::SCREEN, 301, |trial| {
        Run::in_a_terminal(&trial.command("")).next_frame()
    });
    let games = records::folder_of_every_game(10_000, table.first_seed);
    table.time("first frame, 10000 games", Interface::SCREEN, 101, |trial| {
        trial.borrow_games(games.path());
        Run::in_a_terminal(&trial.command("")).next_frame()
    });
    table.row("resident at the menu", "MiB", Interface::SCREEN, 11, |trial| {
        let mut run = Run::in_a_terminal(&trial.command(""));
        run.wait_for("Quit")?;
        run.resident_memory()
    });
    table.row("wake-ups at the menu", "in 2 s", Interface::SCREEN, 1, |trial| {
        let mut run = Run::in_a_terminal(&trial.command(""));
        run.wait_for("Quit")?;
        let before = run.switches_if_asleep().ok_or("it is awake")?;
        sleep(Duration::from_secs(2));
        let after = run.switches_if_asleep().ok_or("it is awake")?;
        Ok((after - before) as f64)
    });
    table.row("size of the program", "MB", Interface::SCREEN, 1, |trial| {
        Ok(trial.program.metadata().unwrap().len() as f64 / 1e6)
    });
}
