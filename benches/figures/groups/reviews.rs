//! How long a finished game's review, replay and comparison take, including solving the game.

use std::time::Duration;

use joute::rules::{GameKind, SeededGame};
use serde_json::Value;

use super::{solvers, title_word};
use crate::process::Outcome;
use crate::records::{self, play_to_the_end, play_until};
use crate::table::Table;
use crate::trial::{Interface, Trial};

/// Quests differ much in how many of their doors are slow to explain.
const ROUNDS: usize = 9;

pub fn measure(table: &mut Table) {
    let label = "for scale: solving these quests' maps";
    table.add_time_row(label, Interface::PLAIN_AND_JSON, ROUNDS, |trial| {
        solvers::time_odds(trial, GameKind::Quest)
    });
    for kind in [GameKind::Tactics, GameKind::Quest, GameKind::Joust] {
        let label = format!("review, {}", title_word(kind));
        table.add_time_row(&label, Interface::ALL, ROUNDS, |trial| time_review(trial, kind));
        let label = format!("replay, {}", title_word(kind));
        table.add_time_row(&label, Interface::ALL, ROUNDS, |trial| time_replay(trial, kind));
        let label = format!("comparison, {}", title_word(kind));
        table.add_time_row(&label, Interface::ALL, ROUNDS, |trial| time_comparison(trial, kind));
    }
}

fn time_review(trial: &Trial, kind: GameKind) -> Outcome<Duration> {
    trial.store_game(&play_to_the_end(trial.seeded_game(kind)));
    // The stored game has the id `game`.
    let mut process = trial.open_entry_or_subcommand("History", "review game")?;
    if trial.interface == Interface::Screen {
        process.wait_for("History")?;
        let review_key = "v";
        process.send(review_key);
    }
    process.wait_for("Review")
}

fn time_replay(trial: &Trial, kind: GameKind) -> Outcome<Duration> {
    trial.store_game(&play_to_the_end(trial.seeded_game(kind)));
    trial.launch("replay game").wait_for("Replay")
}

fn time_comparison(trial: &Trial, kind: GameKind) -> Outcome<Duration> {
    let own_game = play_to_the_end(trial.seeded_game(kind));
    let code = challenge_code(&friends_game(&own_game), trial)?;
    trial.store_game(&own_game);
    trial.launch(&format!("accept {code}")).wait_for("Comparison")
}

/// A finished game on the same dice as `own_game`, with a different first choice.
fn friends_game(own_game: &SeededGame) -> SeededGame {
    // In a joust, the computer may move before the player's first choice.
    let mut seeded_game = play_until(own_game.rewound_to(0), |game| game.rival_to_play().is_none());
    let own_choice = own_game.actions()[seeded_game.actions().len()];
    let other_choice = seeded_game.game().legal_actions().find(|&action| action != own_choice);
    seeded_game.play(other_choice.unwrap()).unwrap();
    play_to_the_end(seeded_game)
}

fn challenge_code(seeded_game: &SeededGame, trial: &Trial) -> Outcome<String> {
    trial.write_file("friend.json", &records::graded_record(seeded_game, 0));
    let output = trial.command("challenge friend.json --json").output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    Ok(answer["code"].as_str().ok_or("it gives no code")?.to_owned())
}
