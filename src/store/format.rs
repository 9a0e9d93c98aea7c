//! The JSON form of a record. Reading one plays it through the rules.

use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::VariantArray;

use super::{Fault, Origin, Record, StoreError, file};
use crate::odds::Points;
use crate::rules::{Action, Duel, Kind, Matchup, Setup};

const VERSION: u64 = 1;

#[derive(Serialize)]
struct Stored {
    format: u64,
    rules: u64,
    #[serde(flatten)]
    setup: Setup,
    seed: String,
    actions: String,
    check: Check,
    date: Timestamp,
    result: Outcome,
    mistakes: Option<Points>,
    coached: bool,
    practice: bool,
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

fn letter(action: Action) -> char {
    match action {
        Action::Attack => 'a',
        Action::Guard => 'g',
        Action::Heal => 'h',
        Action::Technique => 't',
        Action::First => '1',
        Action::Second => '2',
        Action::Third => '3',
        Action::Roll => 'r',
    }
}

pub fn encode(record: &Record) -> String {
    let duel = &record.duel;
    let stored = Stored {
        format: VERSION,
        rules: duel.setup().kind().revision(),
        setup: duel.setup(),
        seed: duel.seed().to_string(),
        actions: duel.actions().iter().copied().map(letter).collect(),
        check: Check::of(duel),
        date: record.date,
        result: Outcome::of(duel),
        mistakes: record.mistakes,
        coached: record.coached,
        practice: record.origin == Origin::Practice,
        daily: record.origin.daily(),
    };
    serde_json::to_string_pretty(&stored).expect("a record is plain data") + "\n"
}

/// Waits on a pipe, which a file that the player named may be.
pub fn read_record(path: &Path) -> Result<Record, StoreError> {
    decode_file(path, file::read(path))
}

pub fn read_stored(path: &Path) -> Result<Record, StoreError> {
    decode_file(path, file::read_plain(path))
}

fn decode_file(path: &Path, text: Result<String, Fault>) -> Result<Record, StoreError> {
    text.and_then(|text| decode(&text)).map_err(|fault| StoreError::unreadable(path, fault))
}

pub fn decode(text: &str) -> Result<Record, Fault> {
    let json = parse(text)?;
    if json.get("format").is_none() {
        return Err(Fault::NotARecord);
    }
    known_version(&json, "format", VERSION, Fault::NewerFormat)?;
    let kind: Kind = field(&json, "game")?;
    known_version(&json, "rules", kind.revision(), Fault::NewerRules)?;

    let duel = replay(kind, &json)?;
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
    Ok(Record {
        duel,
        origin,
        coached: field(&json, "coached")?,
        date: field(&json, "date")?,
        mistakes,
    })
}

fn parse(text: &str) -> Result<Value, Fault> {
    let text = text.trim_start_matches(file::BOM);
    if text.trim().is_empty() {
        return Err(Fault::Empty);
    }
    serde_json::from_str(&text.to_ascii_lowercase()).map_err(|error| match error {
        _ if error.is_eof() => Fault::CutShort,
        // serde_json has no code for its depth limit, only this message.
        _ if error.to_string().starts_with("recursion limit") => Fault::TooDeep,
        _ => Fault::NotJson { line: error.line() },
    })
}

/// Reads one field at a time, so that a fault can name its field in any language.
fn field<T: DeserializeOwned>(json: &Value, name: &'static str) -> Result<T, Fault> {
    T::deserialize(&json[name]).map_err(|_| Fault::Field(name))
}

fn known_version(
    json: &Value,
    name: &'static str,
    ours: u64,
    newer: fn(u64) -> Fault,
) -> Result<(), Fault> {
    match field(json, name)? {
        0 => Err(Fault::Field(name)),
        theirs if theirs > ours => Err(newer(theirs)),
        _ => Ok(()),
    }
}

fn replay(kind: Kind, json: &Value) -> Result<Duel, Fault> {
    let matchup = || -> Result<_, Fault> {
        Ok(Matchup { difficulty: field(json, "difficulty")?, class: field(json, "class")? })
    };
    let setup = match kind {
        Kind::Monsters => Setup::Monsters { draft: field(json, "draft")? },
        Kind::Dragon => Setup::Dragon(matchup()?),
        Kind::Tactics => Setup::Tactics(matchup()?),
    };
    let seed = field::<String>(json, "seed")?.parse().map_err(|_| Fault::Field("seed"))?;
    let mut duel = Duel::new(setup, seed);
    for (number, written) in (1..).zip(field::<String>(json, "actions")?.chars()) {
        let action = Action::VARIANTS.iter().find(|&&action| letter(action) == written);
        if action.is_none_or(|&action| duel.play(action).is_err()) {
            return Err(Fault::IllegalAction { number, letter: written });
        }
    }
    Ok(duel)
}
