//! A finished game's review, replay and comparison, each from before its solver starts.

use joute::rules::{Duel, Kind};
use serde_json::Value;

use super::{ROUNDS, name, solvers};
use crate::records;
use crate::run::Outcome;
use crate::table::Table;
use crate::trial::{Interface, Trial};

pub fn measure(table: &mut Table) {
    table.time("for scale: solving these quests' maps", Interface::IN_LINES, ROUNDS, |trial| {
        solvers::odds(trial, Kind::Quest)
    });
    for kind in [Kind::Tactics, Kind::Quest, Kind::Joust] {
        let what = format!("review, {}", name(kind));
        table.time(&what, Interface::ALL, ROUNDS, |trial| {
            trial.store(&records::finished(trial.duel(kind)));
            let mut run = trial.open("History", "review game")?;
            if trial.interface == Interface::Screen {
                run.wait_for("History")?;
                run.send("v");
            }
            run.wait_for("Review")
        });
        let what = format!("replay, {}", name(kind));
        table.time(&what, Interface::ALL, ROUNDS, |trial| {
            trial.store(&records::finished(trial.duel(kind)));
            trial.launch("replay game").wait_for("Replay")
        });
        let what = format!("comparison, {}", name(kind));
        table.time(&what, Interface::ALL, ROUNDS, |trial| {
            let own = records::finished(trial.duel(kind));
            let code = code_of(&played_otherwise(&own), trial)?;
            trial.store(&own);
            trial.launch(&format!("accept {code}")).wait_for("Comparison")
        });
    }
}

/// A friend's game on the same dice, which differs from the player's first choice on.
fn played_otherwise(own: &Duel) -> Duel {
    let mut duel = records::played_until(own.rewound(0), |game| game.rival_to_play().is_none());
    let played = own.actions()[duel.actions().len()];
    let other = duel.game().legal().find(|&action| action != played).unwrap();
    duel.play(other).unwrap();
    records::finished(duel)
}

fn code_of(duel: &Duel, trial: &Trial) -> Outcome<String> {
    trial.write("friend.json", &records::graded(duel, 0));
    let output = trial.command("challenge friend.json --json").output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    Ok(answer["code"].as_str().ok_or("it gives no code")?.to_owned())
}
