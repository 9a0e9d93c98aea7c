//! The JSON form of a record. Reading one plays it through the rules.

use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::{Origin, Record};
use crate::coach::Accuracy;
use crate::odds::Points;
use crate::rules::Duel;
use crate::store::json::{StoredDuel, field, known_version, parse, read_duel};
use crate::store::{Fault, GameId, StoreError, fs};

const VERSION: u64 = 1;
/// A key this few edits from a missing one is taken for it.
const SLIP: usize = 2;

#[derive(Serialize)]
struct Stored {
    format: u64,
    #[serde(flatten)]
    duel: StoredDuel,
    check: Check,
    date: Timestamp,
    result: Outcome,
    mistakes: Option<Points>,
    accuracy: Option<Accuracy>,
    coached: bool,
    practice: bool,
    retry: bool,
    daily: Option<Date>,
}

/// The state that the actions must reach.
#[derive(PartialEq, Serialize, Deserialize)]
struct Check {
    turns: u32,
    hero_hp: u16,
    foe_hp: u16,
    dice: u32,
}

impl Check {
    fn of(duel: &Duel) -> Self {
        let game = duel.game();
        let (hero_hp, foe_hp) = game.health().map_or((0, 0), |it| (it.hero.hp(), it.foe.hp()));
        Self { turns: game.turns_played(), hero_hp, foe_hp, dice: duel.dice().fingerprint() }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Unfinished,
    Won,
    Lost,
}

impl Outcome {
    fn of(duel: &Duel) -> Self {
        duel.ending().map_or(Self::Unfinished, |end| if end.won { Self::Won } else { Self::Lost })
    }
}

pub fn encode(record: &Record) -> String {
    pretty(&fields(record))
}

/// Encodes `record` to replace `old`, keeping any fields that somebody added to it. Nothing if `old`
/// may hold moves that `record` lacks.
pub fn encode_over(old: &str, record: &Record) -> Option<String> {
    let (json, mut new) = (parse(old).ok()?, fields(record));
    let played = json["actions"].as_str()?;
    let is_same_seed = json["seed"].as_str()?.parse() == Ok(record.duel.seed());
    let leads_here = is_same_seed && new["actions"].as_str()?.starts_with(played);
    if is_same_seed && json["coached"] == true {
        new["coached"] = true.into();
    }
    // As they were written, unless that is JSON only once it is in lower case.
    let as_written = serde_json::from_str(old);
    let mut added: Map<_, _> = as_written.or_else(|_| Map::deserialize(&json)).ok()?;
    added.retain(|key, _| !new.contains_key(&key.to_ascii_lowercase()));
    new.extend(added);
    (leads_here || played.is_empty()).then(|| pretty(&new))
}

fn pretty(fields: &Map<String, Value>) -> String {
    serde_json::to_string_pretty(fields).expect("a record is plain data") + "\n"
}

fn fields(record: &Record) -> Map<String, Value> {
    let duel = &record.duel;
    let stored = Stored {
        format: VERSION,
        duel: StoredDuel::new(duel, None),
        check: Check::of(duel),
        date: record.date,
        result: Outcome::of(duel),
        mistakes: record.mistakes,
        accuracy: record.accuracy,
        coached: record.coached,
        practice: record.origin == Origin::Practice,
        retry: record.retry,
        daily: record.origin.daily(),
    };
    serde_json::to_value(stored).and_then(serde_json::from_value).expect("a record is plain data")
}

/// Waits on a pipe, which a file that the player named may be.
pub fn read_record(path: &Path) -> Result<Record, StoreError> {
    decode_file(path, fs::read(path))
}

pub fn read_stored(path: &Path) -> Result<Record, StoreError> {
    decode_file(path, fs::read_regular(path))
}

fn decode_file(path: &Path, text: Result<String, Fault>) -> Result<Record, StoreError> {
    let record = text.and_then(|text| decode(&text));
    let mut record = record.map_err(|fault| StoreError::unreadable(path, fault))?;
    // A challenge that has lost its date is still known by its name.
    if let (Origin::Fresh, Some(date)) = (record.origin, GameId::of_file(path).daily_date()) {
        record.origin = Origin::Daily(date);
    }
    Ok(record)
}

pub fn decode(text: &str) -> Result<Record, Fault> {
    let json = parse(text)?;
    if json.get("format").is_none() && json.get("seed").and(json.get("actions")).is_none() {
        return Err(Fault::NotARecord);
    }
    known_version(&json, "format", VERSION, Fault::NewerFormat)?;
    let duel = read_duel(&json)?;
    if Check::of(&duel) != field(&json, "check")? || Outcome::of(&duel) != field(&json, "result")? {
        return Err(Fault::WrongState);
    }
    let origin = match (field(&json, "daily")?, field(&json, "practice")?) {
        (Some(date), _) => Origin::Daily(date),
        (None, true) => Origin::Practice,
        (None, false) => Origin::Fresh,
    };
    let mistakes: Option<Points> = field(&json, "mistakes")?;
    let possible = Points::ZERO..=Points::of_probability(duel.actions().len() as f64);
    if mistakes.is_some_and(|points| !possible.contains(&points)) {
        return Err(Fault::Field("mistakes"));
    }
    let (coached, date) = (field(&json, "coached")?, field(&json, "date")?);
    let mistakes = duel.ending().and(mistakes);
    // The first release wrote neither, so their absence is never taken for a damaged key.
    let accuracy = mistakes.and(field(&json, "accuracy")?);
    let retry = field::<Option<bool>>(&json, "retry")?.unwrap_or_default();
    let record = Record { duel, origin, coached, retry, date, mistakes, accuracy };
    check_optional::<Date>(&json, "daily", &record)?;
    check_optional::<Points>(&json, "mistakes", &record)?;
    Ok(record)
}

/// A field that may be null may be left out. But its key is damaged if an unknown one looks like
/// it, or holds what it would.
fn check_optional<T: DeserializeOwned>(
    json: &Value,
    name: &'static str,
    record: &Record,
) -> Result<(), Fault> {
    let Some(written) = json.as_object().filter(|it| !it.contains_key(name)) else { return Ok(()) };
    let known = fields(record);
    let is_damaged =
        written.iter().filter(|(key, _)| !known.contains_key(*key)).any(|(key, value)| {
            strsim::levenshtein(key, name) <= SLIP || Option::<T>::deserialize(value).is_ok()
        });
    if is_damaged { Err(Fault::Field(name)) } else { Ok(()) }
}
