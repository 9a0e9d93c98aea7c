//! How long the solvers and a simulation take, through `joute odds` and `joute simulate`.

use std::time::Duration;

use joute::rules::GameKind;

use super::{ROUNDS_FOR_EVERY_PAIRING, USUAL_ROUNDS, title_word};
use crate::process::Outcome;
use crate::table::Table;
use crate::trial::{Interface, Trial};

/// The time to solve a quest depends on the map, so quests are measured on more seeds.
const QUEST_ROUNDS: usize = 27;

pub fn measure(table: &mut Table) {
    for kind in [GameKind::Monsters, GameKind::Dragon] {
        let label = format!("odds, {}", title_word(kind));
        table.add_time_row(&label, Interface::PLAIN_AND_JSON, USUAL_ROUNDS, |trial| {
            time_odds(trial, kind)
        });
    }
    for (kind, round_count) in [
        (GameKind::Tactics, ROUNDS_FOR_EVERY_PAIRING),
        (GameKind::Quest, QUEST_ROUNDS),
        (GameKind::Joust, ROUNDS_FOR_EVERY_PAIRING),
    ] {
        let label = format!("odds, {}", title_word(kind));
        table.add_time_row(&label, Interface::PLAIN_AND_JSON, round_count, |trial| {
            time_odds(trial, kind)
        });
        table.add_row_for_slowest_round();
        table.add_row(
            "… peak memory in a game",
            "MiB",
            &[Interface::Json],
            USUAL_ROUNDS,
            |trial| {
                let mut process = trial.launch(&trial.play_arguments(kind));
                process.wait_until_idle()?;
                process.peak_memory_mib()
            },
        );
    }
    let label = "simulating 200000 games, Dragon";
    table.add_time_row(label, Interface::PLAIN_AND_JSON, USUAL_ROUNDS, |trial| {
        let game = trial.game_arguments(GameKind::Dragon);
        trial.launch(&format!("simulate {game} --games 200000")).wait_until_idle()
    });
}

pub fn time_odds(trial: &Trial, kind: GameKind) -> Outcome<Duration> {
    let mut arguments = format!("odds {}", trial.game_arguments(kind));
    if kind == GameKind::Quest {
        arguments += &format!(" --seed {}", trial.seed);
    }
    trial.launch(&arguments).wait_until_idle()
}
