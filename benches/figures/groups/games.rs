//! Starting and resuming each game, until its odds are shown, and a rival's move.

use joute::rules::{Action, GameKind, SeededGame, Setup};
use strum::VariantArray;

use super::{ROUNDS, name};
use crate::records;
use crate::table::Table;
use crate::trial::Interface;

pub fn measure(table: &mut Table) {
    for &kind in GameKind::VARIANTS {
        let what = format!("starting {}", name(kind));
        table.time(&what, Interface::ALL, ROUNDS, |trial| {
            let play = format!("play {} --seed {}", trial.game(kind), trial.seed);
            trial.launch(&play).wait_for(name(kind))
        });
    }
    for &kind in GameKind::VARIANTS {
        let what = format!("resuming {}", name(kind));
        table.time(&what, Interface::ALL, ROUNDS, |trial| {
            let whole = records::finished(trial.seeded_game(kind));
            trial.store(&whole.rewound(whole.actions().len() / 2));
            trial.launch("resume").wait_for(name(kind))
        });
    }
    table.time("a move and the rival's", Interface::ALL, ROUNDS, |trial| {
        let play =
            format!("play {} --rival master --seed {}", trial.game(GameKind::Joust), trial.seed);
        let mut run = trial.launch(&play);
        run.wait()?;
        run.answer("attack").wait_for("Joust")
    });
    measure_a_long_game(table);
}

fn measure_a_long_game(table: &mut Table) {
    let seeded_game = endless_game(200_000);
    table.time("resuming 200000 turns", Interface::ALL, 1, |trial| {
        trial.store(&seeded_game);
        trial.launch("resume").wait_for("Monsters")
    });
    table.row("… peak memory", "MiB", Interface::ALL, 1, |trial| {
        trial.store(&seeded_game);
        let mut run = trial.launch("resume");
        run.wait()?;
        run.peak_memory()
    });
}

/// On this seed, the champion can heal for ever.
pub fn endless_game(turns: usize) -> SeededGame {
    let mut seeded_game = SeededGame::new(Setup::Monsters { draft: false }, 5);
    for _ in 0..turns {
        seeded_game.play(Action::Heal).unwrap();
    }
    seeded_game
}
