//! Reads the files in `tests/fixtures`.

use std::fs;

use serde_json::Value;

pub fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn json_fixture(name: &str) -> Value {
    serde_json::from_str(&fixture(name)).unwrap()
}

/// The record of a lost game of Tactics: a mage on seed 7. Its `mistakes` field is 79.6, which is
/// how many points of win chance the player's choices lost.
pub fn tactics_record() -> String {
    fixture("v1/games/tactics.json")
}

/// The same record without its points lost. A program that is killed before its review leaves that.
pub fn ungraded_tactics_record() -> String {
    tactics_record().replace("79.6", "null")
}
