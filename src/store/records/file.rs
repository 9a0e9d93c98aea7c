//! The JSON file of a record. Reading one replays its game, to check it against the rules.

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
use crate::store::json::{self, Object, read_fields};
use crate::store::stored_game::{SeedAndActions, StoredSeededGame, read_seeded_game};
use crate::store::{FileFault, GameId, StoreError, fs};

const FORMAT_VERSION: u64 = 1;
/// An unknown key within this many edits of a missing one is taken for a typo of it.
const MAX_TYPO_EDITS: usize = 2;

/// A record's file, as `docs/files.md` describes it.
#[derive(Serialize)]
struct StoredRecord {
    format: u64,
    #[serde(flatten)]
    seeded_game: StoredSeededGame,
    #[serde(flatten)]
    details: Details,
    /// The fields that a player added, as they wrote them.
    #[serde(flatten)]
    added_fields: Object,
}

impl StoredRecord {
    fn new(record: &Record) -> Self {
        Self {
            format: FORMAT_VERSION,
            seeded_game: StoredSeededGame::new(&record.seeded_game, None),
            details: Details::of(record),
            added_fields: Object::new(),
        }
    }

    /// Returns the fields of `object` that this record doesn't have, in any letter case.
    fn unknown_fields(&self, mut object: Object) -> Object {
        let own_fields = serde_json::json!(self);
        object.retain(|key, _| own_fields.get(key.to_ascii_lowercase()).is_none());
        object
    }
}

/// All that a record holds beside the game itself. A field that is an `Option` may be left out.
#[derive(Serialize, Deserialize)]
struct Details {
    #[serde(rename = "check")]
    expected_state: StateSummary,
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

impl Details {
    fn of(record: &Record) -> Self {
        let has_match_score = record.match_score != MatchScore::default();
        Self {
            expected_state: StateSummary::of(&record.seeded_game),
            date: record.last_played,
            result: Outcome::of(&record.seeded_game),
            mistakes: record.points_lost,
            accuracy: record.accuracy,
            habits: if record.habits.is_empty() { None } else { Some(record.habits.clone()) },
            coached: record.coached,
            practice: record.origin == SeedOrigin::Practice,
            retry: Some(record.is_retry),
            daily: record.origin.daily_date(),
            friend_code: record.friend_code.as_ref().map(ToString::to_string),
            match_score: if has_match_score { Some(record.match_score) } else { None },
        }
    }

    /// Refuses details that can't be those of `seeded_game`.
    fn check_against(&self, seeded_game: &SeededGame) -> Result<(), FileFault> {
        if self.expected_state != StateSummary::of(seeded_game)
            || self.result != Outcome::of(seeded_game)
        {
            return Err(FileFault::ReplayMismatch);
        }
        // At worst, every action throws away a certain win.
        let most_points_lost = Points::from_probability(seeded_game.actions().len() as f64);
        let possible_points = Points::ZERO..=most_points_lost;
        if let Some(points) = self.mistakes
            && !possible_points.contains(&points)
        {
            return Err(FileFault::field("mistakes"));
        }
        if let Some(habits) = &self.habits
            && habits.values().any(|points| !possible_points.contains(points))
        {
            return Err(FileFault::field("habits"));
        }
        Ok(())
    }

    fn origin(&self) -> SeedOrigin {
        match self.daily {
            Some(date) => SeedOrigin::Daily(date),
            None if self.practice => SeedOrigin::Practice,
            None => SeedOrigin::Fresh,
        }
    }

    fn into_record(self, seeded_game: SeededGame) -> Result<Record, FileFault> {
        let friend_code = match &self.friend_code {
            Some(text) => Some(read_friend_code(text, &seeded_game)?),
            None => None,
        };
        // Grades are ignored unless the game is over, and the points lost to mistakes are among them.
        let is_graded = seeded_game.ending().is_some() && self.mistakes.is_some();
        Ok(Record {
            seeded_game,
            origin: self.origin(),
            coached: self.coached,
            is_retry: self.retry.unwrap_or(false),
            friend_code,
            match_score: self.match_score.unwrap_or_default(),
            last_played: self.date,
            points_lost: if is_graded { self.mistakes } else { None },
            accuracy: if is_graded { self.accuracy } else { None },
            habits: if is_graded { self.habits.unwrap_or_default() } else { Habits::new() },
        })
    }
}

/// Enough of a game's state to tell whether replaying its actions has led to the same place.
#[derive(PartialEq, Serialize, Deserialize)]
struct StateSummary {
    turns: u32,
    hero_hp: u16,
    foe_hp: u16,
    #[serde(rename = "dice")]
    dice_fingerprint: u32,
}

impl StateSummary {
    fn of(seeded_game: &SeededGame) -> Self {
        let game = seeded_game.game();
        let (hero_hp, foe_hp) = match game.health() {
            Some(health) => (health.hero.hp(), health.foe.hp()),
            None => (0, 0),
        };
        let dice_fingerprint = seeded_game.dice().fingerprint();
        Self { turns: game.turns_played(), hero_hp, foe_hp, dice_fingerprint }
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
        match seeded_game.ending() {
            None => Self::Unfinished,
            Some(ending) if ending.won => Self::Won,
            Some(_) => Self::Lost,
        }
    }
}

pub fn encode(record: &Record) -> String {
    json::to_indented_text(&StoredRecord::new(record))
}

/// Encodes `record` to replace `old_text`, from which it keeps the fields that a player added, and
/// that the coach was asked. Returns `None` if `old_text` may hold actions that `record` lacks.
pub fn encode_as_update(old_text: &str, record: &Record) -> Option<String> {
    let old_object = json::parse(old_text).ok()?;
    let old: SeedAndActions = read_fields(&old_object).ok()?;
    let mut new = StoredRecord::new(record);

    let is_same_seed = old.seed.parse() == Ok(record.seeded_game.seed());
    let new_actions = &new.seeded_game.seed_and_actions.actions;
    let continues_old_game = is_same_seed && new_actions.starts_with(&old.actions);
    if !continues_old_game && !old.actions.is_empty() {
        return None;
    }

    if is_same_seed && let Ok(old_details) = read_fields::<Details>(&old_object) {
        new.details.coached |= old_details.coached;
    }
    // Added fields keep their letter case, unless the file is valid JSON only in lower case.
    let old_fields = serde_json::from_str(old_text).unwrap_or(old_object);
    new.added_fields = new.unknown_fields(old_fields);
    Some(json::to_indented_text(&new))
}

/// Reads a file that the player named. It may be a pipe, which this waits for.
pub fn read_record(path: &Path) -> Result<Record, StoreError> {
    read_record_with(path, fs::read)
}

/// Reads a file in the folder of games, where only a regular file can be a record.
pub fn read_stored_record(path: &Path) -> Result<Record, StoreError> {
    read_record_with(path, fs::read_regular_file)
}

fn read_record_with(
    path: &Path,
    read_text: fn(&Path) -> Result<String, FileFault>,
) -> Result<Record, StoreError> {
    let unreadable = |fault| StoreError::unreadable(path, fault);
    let text = read_text(path).map_err(unreadable)?;
    let mut record = decode(&text).map_err(unreadable)?;
    // A daily that has lost its date is still recognised by the name of its file.
    if record.origin == SeedOrigin::Fresh
        && let Some(date) = GameId::from_path(path).daily_date()
    {
        record.origin = SeedOrigin::Daily(date);
    }
    Ok(record)
}

pub fn decode(text: &str) -> Result<Record, FileFault> {
    let object = json::parse(text)?;
    let has_a_game = object.contains_key("seed") && object.contains_key("actions");
    if !object.contains_key("format") && !has_a_game {
        return Err(FileFault::NotARecord);
    }
    json::check_format_version(&object, FORMAT_VERSION)?;
    let seeded_game = read_seeded_game(&object)?;
    let details: Details = read_fields(&object)?;
    details.check_against(&seeded_game)?;
    let record = details.into_record(seeded_game)?;
    // Only these two optional fields are checked, because valid records often lack the others.
    check_key_is_not_misspelt::<Date>(&object, "daily", &record)?;
    check_key_is_not_misspelt::<Points>(&object, "mistakes", &record)?;
    Ok(record)
}

/// Reads the code of the challenge that `seeded_game` answers, which must have the same setup and seed.
fn read_friend_code(text: &str, seeded_game: &SeededGame) -> Result<Box<Code>, FileFault> {
    let has_same_dice = |other: &SeededGame| {
        other.setup() == seeded_game.setup() && other.seed() == seeded_game.seed()
    };
    match text.parse::<Code>() {
        Ok(code) if has_same_dice(code.seeded_game()) => Ok(Box::new(code)),
        Err(BadCode::NewerVersion(version)) => Err(FileFault::NewerFormat(version.into())),
        _ => Err(FileFault::field("friend_code")),
    }
}

/// Refuses a record whose optional field `key` seems damaged rather than left out: an unknown key
/// is spelt nearly like it, or holds a value of its type `T`.
fn check_key_is_not_misspelt<T: DeserializeOwned>(
    object: &Object,
    key: &str,
    record: &Record,
) -> Result<(), FileFault> {
    if object.contains_key(key) {
        return Ok(());
    }
    let unknown_fields = StoredRecord::new(record).unknown_fields(object.clone());
    for (unknown_key, value) in &unknown_fields {
        let is_typo = strsim::levenshtein(unknown_key, key) <= MAX_TYPO_EDITS;
        if is_typo || Option::<T>::deserialize(value).is_ok() {
            return Err(FileFault::field(key));
        }
    }
    Ok(())
}
