//! The solvers and the simulation by themselves, through `joute odds` and `joute simulate`.

use std::time::Duration;

use joute::rules::GameKind;

use super::{ROUNDS, name};
use crate::run::Outcome;
use crate::table::Table;
use crate::trial::{Interface, Trial};

const JSON: &[Interface] = &[Interface::Json];

pub fn measure(table: &mut Table) {
    for kind in [GameKind::Monsters, GameKind::Dragon] {
        let what = format!("odds, {}", name(kind));
        table.time(&what, Interface::IN_LINES, ROUNDS, |trial| odds(trial, kind));
    }
    // Nine rounds have every class with every dragon.
    for (kind, rounds) in [(GameKind::Tactics, 9), (GameKind::Quest, 27), (GameKind::Joust, 9)] {
        let what = format!("odds, {}", name(kind));
        table.time(&what, Interface::IN_LINES, rounds, |trial| odds(trial, kind));
        table.slowest();
        table.row("… peak memory in a game", "MiB", JSON, ROUNDS, |trial| {
            let mut run = trial.launch(&format!("play {} --seed {}", trial.game(kind), trial.seed));
            run.wait()?;
            run.peak_memory()
        });
    }
    table.time("simulating 200000 games, Dragon", Interface::IN_LINES, ROUNDS, |trial| {
        trial.launch(&format!("simulate {} --games 200000", trial.game(GameKind::Dragon))).wait()
    });
}

pub fn odds(trial: &Trial, kind: GameKind) -> Outcome<Duration> {
    let mut arguments = format!("odds {}", trial.game(kind));
    if kind == GameKind::Quest {
        arguments += &format!(" --seed {}", trial.seed);
    }
    trial.launch(&arguments).wait()
}
