//! Reads the files in `tests/fixtures`.

use std::fs;

use serde_json::Value;

pub fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn json_fixture(name: &str) -> Value {
    serde_json::from_str(&fixture(name)).unwrap()
}

/// The record of a lost game of Tactics: a mage on seed 7, with 79.6 points of mistakes.
pub fn tactics_record() -> String {
    fixture("v1/games/tactics.json")
}

/// The same record as the program leaves it when it is killed before it has graded the game.
pub fn ungraded_tactics_record() -> String {
    tactics_record().replace("79.6", "null")
}
