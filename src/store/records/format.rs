//! The JSON form of a record. Reading one plays it through the rules.

use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::MatchScore;
use super::record::{Record, SeedOrigin};
use crate::challenge::{BadCode, Code};
use crate::coach::{Accuracy, Habits};
use crate::odds::Points;
use crate::rules::SeededGame;
use crate::store::json::{
    Moves, Object, StoredSeededGame, check_format, parse, pretty, read, read_seeded_game,
};
use crate::store::{FileFault, GameId, StoreError, fs};

const VERSION: u64 = 1;
/// An unknown key within this many edits of a missing one is taken for a typo of it.
const TYPO_EDITS: usize = 2;

/// A record's file, as `docs/files.md` describes it.
#[derive(Serialize)]
struct Stored {
    format: u64,
    #[serde(flatten)]
    seeded_game: StoredSeededGame,
    #[serde(flatten)]
    details: Details,
    /// The fields that a player added, as they wrote them.
    #[serde(flatten)]
    added: Object,
}

/// All that a record holds beside its duel. A field that is an `Option` may be left out.
#[derive(Serialize, Deserialize)]
struct Details {
    check: Check,
    date: Timestamp,
    result: Outcome,
    mistakes: Option<Points>,
    accuracy: Option<Accuracy>,
    habits: Option<Habits>,
    coached: bool,
    practice: bool,
    retry: Option<bool>,
    daily: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    friend_code: Option<String>,
    #[serde(rename = "sitting", skip_serializing_if = "Option::is_none")]
    match_score: Option<MatchScore>,
}

impl Stored {
    fn new(record: &Record) -> Self {
        let seeded_game = &record.seeded_game;
        let details = Details {
            check: Check::of(seeded_game),
            date: record.date,
            result: Outcome::of(seeded_game),
            mistakes: record.mistakes,
            accuracy: record.accuracy,
            habits: Some(record.habits.clone()).filter(|habits| !habits.is_empty()),
            coached: record.coached,
            practice: record.origin == SeedOrigin::Practice,
            retry: Some(record.retry),
            daily: record.origin.daily(),
            friend_code: record.friend_code.as_ref().map(ToString::to_string),
            match_score: Some(record.match_score)
                .filter(|&match_score| match_score != MatchScore::default()),
        };
        Self {
            format: VERSION,
            seeded_game: StoredSeededGame::new(seeded_game, None),
            details,
            added: Object::new(),
        }
    }

    /// Returns the fields of `json` that this record doesn't have, in any letter case.
    fn unknown_fields(&self, mut json: Object) -> Object {
        let ours = serde_json::json!(self);
        json.retain(|key, _| ours.get(key.to_ascii_lowercase()).is_none());
        json
    }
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
    fn of(seeded_game: &SeededGame) -> Self {
        let game = seeded_game.game();
        let (hero_hp, foe_hp) = game.health().map_or((0, 0), |it| (it.hero.hp(), it.foe.hp()));
        Self { turns: game.turns_played(), hero_hp, foe_hp, dice: seeded_game.dice().fingerprint() }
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
    fn of(seeded_game: &SeededGame) -> Self {
        seeded_game
            .ending()
            .map_or(Self::Unfinished, |end| if end.won { Self::Won } else { Self::Lost })
    }
}

pub fn encode(record: &Record) -> String {
    pretty(&Stored::new(record))
}

/// Encodes `record` to replace the text `old`, from which it keeps the fields that a player added and
/// the mark of the coach. Returns `None` if `old` may hold moves that `record` lacks.
pub fn encode_over(old: &str, record: &Record) -> Option<String> {
    let (json, mut new) = (parse(old).ok()?, Stored::new(record));
    let Moves { seed, actions } = read(&json).ok()?;
    let is_same_seed = seed.parse() == Ok(record.seeded_game.seed());
    let leads_here = is_same_seed && new.seeded_game.moves.actions.starts_with(&actions);
    new.details.coached |= is_same_seed && read::<Details>(&json).is_ok_and(|old| old.coached);
    // Added fields keep their letter case, unless the file is valid JSON only in lower case.
    new.added = new.unknown_fields(serde_json::from_str(old).unwrap_or(json));
    (leads_here || actions.is_empty()).then(|| pretty(&new))
}

/// Reads a file that the player named. It may be a pipe, which this waits for.
pub fn read_record(path: &Path) -> Result<Record, StoreError> {
    decode_file(path, fs::read(path))
}

/// Reads a file of our own folder, where only a regular file can be a record.
pub fn read_stored(path: &Path) -> Result<Record, StoreError> {
    decode_file(path, fs::read_regular(path))
}

fn decode_file(path: &Path, text: Result<String, FileFault>) -> Result<Record, StoreError> {
    let record = text.and_then(|text| decode(&text));
    let mut record = record.map_err(|fault| StoreError::unreadable(path, fault))?;
    // A daily that has lost its date is still known by its name.
    if let (SeedOrigin::Fresh, Some(date)) = (record.origin, GameId::of_file(path).daily_date()) {
        record.origin = SeedOrigin::Daily(date);
    }
    Ok(record)
}

pub fn decode(text: &str) -> Result<Record, FileFault> {
    let json = parse(text)?;
    if json.get("format").is_none() && json.get("seed").and(json.get("actions")).is_none() {
        return Err(FileFault::NotARecord);
    }
    check_format(&json, VERSION)?;
    let seeded_game = read_seeded_game(&json)?;
    let Details {
        check,
        date,
        result,
        mistakes,
        accuracy,
        habits,
        coached,
        practice,
        retry,
        daily,
        friend_code,
        match_score,
    } = read(&json)?;
    if check != Check::of(&seeded_game) || result != Outcome::of(&seeded_game) {
        return Err(FileFault::WrongState);
    }
    let possible = Points::ZERO..=Points::of_probability(seeded_game.actions().len() as f64);
    if mistakes.is_some_and(|points| !possible.contains(&points)) {
        return Err(FileFault::field("mistakes"));
    }
    if habits.iter().flat_map(Habits::values).any(|points| !possible.contains(points)) {
        return Err(FileFault::field("habits"));
    }
    let origin = match (daily, practice) {
        (Some(date), _) => SeedOrigin::Daily(date),
        (None, true) => SeedOrigin::Practice,
        (None, false) => SeedOrigin::Fresh,
    };
    let mistakes = seeded_game.ending().and(mistakes);
    let (accuracy, retry) = (mistakes.and(accuracy), retry.unwrap_or_default());
    let habits = mistakes.and(habits).unwrap_or_default();
    let friend_code = friend_code.map(|text| read_friend_code(&text, &seeded_game)).transpose()?;
    let match_score = match_score.unwrap_or_default();
    let record = Record {
        seeded_game,
        origin,
        coached,
        retry,
        friend_code,
        match_score,
        date,
        mistakes,
        accuracy,
        habits,
    };
    // Valid records lack the other optional fields too often for their absence to be suspect.
    check_left_out::<Date>(&json, "daily", &record)?;
    check_left_out::<Points>(&json, "mistakes", &record)?;
    Ok(record)
}

/// Reads the code of the challenge that `duel` answers, which must be for the same dice.
fn read_friend_code(text: &str, seeded_game: &SeededGame) -> Result<Box<Code>, FileFault> {
    let dice = |seeded_game: &SeededGame| (seeded_game.setup(), seeded_game.seed());
    match text.parse::<Code>() {
        Ok(code) if dice(code.seeded_game()) == dice(seeded_game) => Ok(code.into()),
        Err(BadCode::NewerVersion(version)) => Err(FileFault::NewerFormat(version.into())),
        _ => Err(FileFault::field("friend_code")),
    }
}

/// Refuses a record whose optional field `name` seems damaged rather than left out: an unknown key
/// is spelt nearly like it, or holds a value of its type.
fn check_left_out<T: DeserializeOwned>(
    json: &Object,
    name: &str,
    record: &Record,
) -> Result<(), FileFault> {
    let is_damaged = !json.contains_key(name)
        && Stored::new(record).unknown_fields(json.clone()).iter().any(|(key, value)| {
            strsim::levenshtein(key, name) <= TYPO_EDITS || Option::<T>::deserialize(value).is_ok()
        });
    if is_damaged { Err(FileFault::field(name)) } else { Ok(()) }
}
