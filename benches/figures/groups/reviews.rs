//! A finished game's review, replay and comparison, each from before its solver starts.

use joute::rules::{GameKind, SeededGame};
use serde_json::Value;

use super::{ROUNDS, name, solvers};
use crate::records;
use crate::run::Outcome;
use crate::table::Table;
use crate::trial::{Interface, Trial};

pub fn measure(table: &mut Table) {
    table.time("for scale: solving these quests' maps", Interface::IN_LINES, ROUNDS, |trial| {
        solvers::odds(trial, GameKind::Quest)
    });
    for kind in [GameKind::Tactics, GameKind::Quest, GameKind::Joust] {
        let what = format!("review, {}", name(kind));
        table.time(&what, Interface::ALL, ROUNDS, |trial| {
            trial.store(&records::finished(trial.seeded_game(kind)));
            let mut run = trial.open("History", "review game")?;
            if trial.interface == Interface::Screen {
                run.wait_for("History")?;
                run.send("v");
            }
            run.wait_for("Review")
        });
        let what = format!("replay, {}", name(kind));
        table.time(&what, Interface::ALL, ROUNDS, |trial| {
            trial.store(&records::finished(trial.seeded_game(kind)));
            trial.launch("replay game").wait_for("Replay")
        });
        let what = format!("comparison, {}", name(kind));
        table.time(&what, Interface::ALL, ROUNDS, |trial| {
            let own = records::finished(trial.seeded_game(kind));
            let code = code_of(&played_otherwise(&own), trial)?;
            trial.store(&own);
            trial.launch(&format!("accept {code}")).wait_for("Comparison")
        });
    }
}

/// A friend's game on the same dice, which differs from the player's first choice on.
fn played_otherwise(own: &SeededGame) -> SeededGame {
    let mut seeded_game =
        records::played_until(own.rewound(0), |game| game.rival_to_play().is_none());
    let played = own.actions()[seeded_game.actions().len()];
    let other = seeded_game.game().legal_actions().find(|&action| action != played).unwrap();
    seeded_game.play(other).unwrap();
    records::finished(seeded_game)
}

fn code_of(seeded_game: &SeededGame, trial: &Trial) -> Outcome<String> {
    trial.write("friend.json", &records::graded(seeded_game, 0));
    let output = trial.command("challenge friend.json --json").output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    Ok(answer["code"].as_str().ok_or("it gives no code")?.to_owned())
}
