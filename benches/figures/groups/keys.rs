//! From a key to its frame, as the 95th percentile of many presses.

use std::thread::sleep;
use std::time::Duration;

use joute::rules::GameKind;

use super::ROUNDS;
use super::games::endless_game;
use crate::run::{Outcome, Run};
use crate::table::Table;
use crate::trial::Interface;

const DOWN_AND_UP: [&str; 2] = ["\x1b[B", "\x1b[A"];

pub fn measure(table: &mut Table) {
    for turns in [10, 10_000] {
        table.time(
            &format!("key to frame after {turns} turns"),
            Interface::SCREEN,
            ROUNDS,
            |trial| {
                trial.store(&endless_game(turns));
                let mut run = trial.launch("resume");
                run.wait_for("Monsters")?;
                slow_press(&mut run, &["h"], 100)
            },
        );
    }
    table.time("key to frame while a map is solved", Interface::SCREEN, 9, |trial| {
        let quest = format!("play {} --seed {}", trial.game(GameKind::Quest), trial.seed);
        let mut run = trial.launch(&quest);
        run.next_frame()?;
        slow_press(&mut run, &DOWN_AND_UP, 20)
    });
}

/// Presses the `keys` in turn, 5 ms apart.
fn slow_press(run: &mut Run, keys: &[&str], presses: usize) -> Outcome<Duration> {
    let mut times = Vec::new();
    for key in keys.iter().cycle().take(presses) {
        sleep(Duration::from_millis(5));
        times.push(run.send(key).next_frame()?);
    }
    times.sort();
    Ok(times[presses * 95 / 100 - 1])
}
