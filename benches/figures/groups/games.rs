//! How long each game takes to start or resume with its odds shown, and how long the computer
//! takes to move in the Joust.

use joute::rules::{Action, GameKind, SeededGame, Setup};
use strum::VariantArray;

use super::{ONE_ROUND, USUAL_ROUNDS, title_word};
use crate::records;
use crate::table::Table;
use crate::trial::Interface;

/// On this seed, a champion that only heals never falls.
const ENDLESS_HEALING_SEED: u64 = 5;

pub fn measure(table: &mut Table) {
    for &kind in GameKind::VARIANTS {
        let label = format!("starting {}", title_word(kind));
        table.add_time_row(&label, Interface::ALL, USUAL_ROUNDS, |trial| {
            trial.launch(&trial.play_arguments(kind)).wait_for(title_word(kind))
        });
    }
    for &kind in GameKind::VARIANTS {
        let label = format!("resuming {}", title_word(kind));
        table.add_time_row(&label, Interface::ALL, USUAL_ROUNDS, |trial| {
            let finished_game = records::play_to_the_end(trial.seeded_game(kind));
            let halfway = finished_game.actions().len() / 2;
            trial.store_game(&finished_game.rewound_to(halfway));
            trial.launch("resume").wait_for(title_word(kind))
        });
    }
    table.add_time_row("a move and the rival's", Interface::ALL, USUAL_ROUNDS, |trial| {
        let arguments = trial.play_arguments(GameKind::Joust) + " --rival master";
        let mut process = trial.launch(&arguments);
        process.wait_until_idle()?;
        process.send_choice("attack").wait_for("Joust")
    });
    measure_a_long_game(table);
}

fn measure_a_long_game(table: &mut Table) {
    let seeded_game = endless_game(200_000);
    table.add_time_row("resuming 200000 turns", Interface::ALL, ONE_ROUND, |trial| {
        trial.store_game(&seeded_game);
        trial.launch("resume").wait_for("Monsters")
    });
    table.add_row("… peak memory", "MiB", Interface::ALL, ONE_ROUND, |trial| {
        trial.store_game(&seeded_game);
        let mut process = trial.launch("resume");
        process.wait_until_idle()?;
        process.peak_memory_mib()
    });
}

/// An unfinished game of Elemental Monsters, in which the champion has healed on every turn.
pub fn endless_game(turn_count: usize) -> SeededGame {
    let mut seeded_game = SeededGame::new(Setup::Monsters { draft: false }, ENDLESS_HEALING_SEED);
    for _ in 0..turn_count {
        seeded_game.play(Action::Heal).unwrap();
    }
    seeded_game
}
