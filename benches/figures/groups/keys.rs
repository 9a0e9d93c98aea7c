//! The time from a key to its frame, as the 95th percentile of many presses.

use std::thread::sleep;
use std::time::Duration;

use joute::rules::GameKind;

use super::games::endless_game;
use super::{ROUNDS_FOR_EVERY_PAIRING, USUAL_ROUNDS};
use crate::process::{Outcome, Process};
use crate::table::Table;
use crate::trial::{DOWN, Interface, UP};

const HEAL_KEY: &str = "h";
const HEAL_PRESS_COUNT: usize = 100;
const ARROW_PRESS_COUNT: usize = 20;
const PAUSE_BETWEEN_PRESSES: Duration = Duration::from_millis(5);

pub fn measure(table: &mut Table) {
    for turn_count in [10, 10_000] {
        let label = format!("key to frame after {turn_count} turns");
        table.add_time_row(&label, Interface::FULL_SCREEN, USUAL_ROUNDS, |trial| {
            trial.store_game(&endless_game(turn_count));
            let mut process = trial.launch("resume");
            process.wait_for("Monsters")?;
            time_95th_percentile(&mut process, &[HEAL_KEY], HEAL_PRESS_COUNT)
        });
    }
    let label = "key to frame while a map is solved";
    table.add_time_row(label, Interface::FULL_SCREEN, ROUNDS_FOR_EVERY_PAIRING, |trial| {
        let mut process = trial.launch(&trial.play_arguments(GameKind::Quest));
        process.wait_for_frame()?;
        time_95th_percentile(&mut process, &[DOWN, UP], ARROW_PRESS_COUNT)
    });
}

/// Presses the `keys` in turn, and times the frame that follows each press.
fn time_95th_percentile(
    process: &mut Process,
    keys: &[&str],
    press_count: usize,
) -> Outcome<Duration> {
    let mut times = Vec::new();
    for key in keys.iter().cycle().take(press_count) {
        sleep(PAUSE_BETWEEN_PRESSES);
        times.push(process.send(key).wait_for_frame()?);
    }
    times.sort();
    let fastest_95_percent = &times[..press_count * 95 / 100];
    Ok(*fastest_95_percent.last().unwrap())
}
