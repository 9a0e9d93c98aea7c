//! The JSON file that holds the record of a game. Reading a file replays the game, to check that the
//! actions follow the rules.

use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::MatchScore;
use super::record::{Record, SeedOrigin};
use crate::challenge::{BadCode, Code};
use crate::coach::{Accuracy, PointsLostByHabit};
use crate::odds::Points;
use crate::rules::SeededGame;
use crate::store::json::{self, Object, read_fields};
use crate::store::stored_game::{SeedAndActions, StoredSeededGame, read_seeded_game};
use crate::store::{FileFault, GameId, StoreError, fs};

const FORMAT_VERSION: u64 = 1;

/// A record's file, as `docs/files.md` describes it.
#[derive(Serialize)]
struct StoredRecord {
    format: u64,
    #[serde(flatten)]
    seeded_game: StoredSeededGame,
    #[serde(flatten)]
    details: Details,
    /// Any fields that a player added by editing the file. They are written back unchanged.
    #[serde(flatten)]
    added_fields: Object,
}

impl StoredRecord {
    fn new(record: &Record) -> Self {
        let extra_action_to_append = None;
        Self {
            format: FORMAT_VERSION,
            seeded_game: StoredSeededGame::new(&record.seeded_game, extra_action_to_append),
            details: Details::of(record),
            added_fields: Object::new(),
        }
    }

    /// Returns the fields of `object` that this record doesn't write. Letter case is ignored.
    fn unknown_fields(&self, mut object: Object) -> Object {
        let known_fields = serde_json::json!(self);
        object.retain(|key, _| known_fields.get(key.to_ascii_lowercase()).is_none());
        object
    }
}

/// All that a record holds beside the game itself. A field that is an `Option` may be left out.
#[derive(Serialize, Deserialize)]
struct Details {
    #[serde(rename = "check")]
    expected_state: StateSummary,
    #[serde(rename = "date")]
    last_played: Timestamp,
    result: Outcome,
    /// The win chance that the player's mistakes cost, in percentage points.
    #[serde(rename = "mistakes")]
    points_lost: Option<Points>,
    accuracy: Option<Accuracy>,
    /// The points lost to each habit, which is a kind of mistake.
    habits: Option<PointsLostByHabit>,
    /// Whether the player asked for advice.
    coached: bool,
    /// Whether the player could have known the dice.
    practice: bool,
    #[serde(rename = "retry")]
    is_retry: Option<bool>,
    #[serde(rename = "daily")]
    daily_date: Option<Date>,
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
            last_played: record.last_played,
            result: Outcome::of(&record.seeded_game),
            points_lost: record.points_lost,
            accuracy: record.accuracy,
            habits: if record.habits.is_empty() { None } else { Some(record.habits.clone()) },
            coached: record.coached,
            practice: record.origin == SeedOrigin::Practice,
            is_retry: Some(record.is_retry),
            daily_date: record.origin.daily_date(),
            friend_code: record.friend_code.as_ref().map(ToString::to_string),
            match_score: if has_match_score { Some(record.match_score) } else { None },
        }
    }

    /// Refuses details that contradict `seeded_game`.
    fn check_against(&self, seeded_game: &SeededGame) -> Result<(), FileFault> {
        if self.expected_state != StateSummary::of(seeded_game)
            || self.result != Outcome::of(seeded_game)
        {
            return Err(FileFault::ReplayMismatch);
        }
        // At worst, every action throws away a certain win, which is 100 points of win chance.
        let action_count = seeded_game.actions().len() as f64;
        let max_points_lost = Points::from(action_count * 100.0);
        let possible_points = Points::ZERO..=max_points_lost;
        if let Some(points) = self.points_lost
            && !possible_points.contains(&points)
        {
            return Err(FileFault::bad_field("mistakes"));
        }
        if let Some(habits) = &self.habits
            && habits.values().any(|points| !possible_points.contains(points))
        {
            return Err(FileFault::bad_field("habits"));
        }
        Ok(())
    }

    fn origin(&self) -> SeedOrigin {
        match self.daily_date {
            Some(date) => SeedOrigin::Daily(date),
            None if self.practice => SeedOrigin::Practice,
            None => SeedOrigin::Random,
        }
    }

    fn into_record(self, seeded_game: SeededGame) -> Result<Record, FileFault> {
        let friend_code = match &self.friend_code {
            Some(text) => Some(read_friend_code(text, &seeded_game)?),
            None => None,
        };
        // Only a finished game can be reviewed, and a review always sets `points_lost`.
        let is_reviewed = seeded_game.ending().is_some() && self.points_lost.is_some();
        Ok(Record {
            seeded_game,
            origin: self.origin(),
            coached: self.coached,
            is_retry: self.is_retry.unwrap_or(false),
            friend_code,
            match_score: self.match_score.unwrap_or_default(),
            last_played: self.last_played,
            points_lost: if is_reviewed { self.points_lost } else { None },
            accuracy: if is_reviewed { self.accuracy } else { None },
            habits: if is_reviewed {
                self.habits.unwrap_or_default()
            } else {
                PointsLostByHabit::new()
            },
        })
    }
}

/// A few figures of a game's state. They are stored to check that a replay reaches the same state.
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
        let health_if_in_a_fight = game.health();
        let (hero_hp, foe_hp) = match health_if_in_a_fight {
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

/// Encodes `record` to replace `old_text`. Two things in the old text are kept: any fields that a
/// player added, and the `coached` flag if it is set.
///
/// Returns `None` if `old_text` can't be parsed, or has actions that `record` doesn't start with.
pub fn encode_as_update(old_text: &str, record: &Record) -> Option<String> {
    let lowercase_object = json::lowercase_and_parse(old_text).ok()?;
    let old: SeedAndActions = read_fields(&lowercase_object).ok()?;
    let mut new = StoredRecord::new(record);

    let is_same_seed = old.seed.parse::<u64>().is_ok_and(|seed| seed == record.seeded_game.seed());
    let new_actions = &new.seeded_game.seed_and_actions.actions;
    let continues_old_game = is_same_seed && new_actions.starts_with(&old.actions);
    let would_lose_actions = !continues_old_game && !old.actions.is_empty();
    if would_lose_actions {
        return None;
    }

    if is_same_seed && let Ok(old_details) = read_fields::<Details>(&lowercase_object) {
        new.details.coached |= old_details.coached;
    }
    // The text is parsed again so that added fields keep their letter case. Some texts, such as one
    // with `TRUE`, are valid JSON only in lower case.
    let old_fields = serde_json::from_str(old_text).unwrap_or(lowercase_object);
    new.added_fields = new.unknown_fields(old_fields);
    Some(json::to_indented_text(&new))
}

/// Reads a record from any kind of file. If the file is a pipe, this waits for the content.
pub fn read_record(path: &Path) -> Result<Record, StoreError> {
    read_record_with(path, fs::read)
}

pub fn read_record_from_regular_file(path: &Path) -> Result<Record, StoreError> {
    read_record_with(path, fs::read_regular_file)
}

fn read_record_with(
    path: &Path,
    read_text: fn(&Path) -> Result<String, FileFault>,
) -> Result<Record, StoreError> {
    let unreadable = |fault| StoreError::unreadable(path, fault);
    let text = read_text(path).map_err(unreadable)?;
    let mut record = decode(&text).map_err(unreadable)?;
    // A daily challenge is recognised by the name of its file, even if the `daily` field is missing.
    if record.origin == SeedOrigin::Random
        && let Some(date) = GameId::from_path(path).daily_date()
    {
        record.origin = SeedOrigin::Daily(date);
    }
    Ok(record)
}

pub fn decode(text: &str) -> Result<Record, FileFault> {
    let object = json::lowercase_and_parse(text)?;
    let has_seed_and_actions = object.contains_key("seed") && object.contains_key("actions");
    let looks_like_a_record = object.contains_key("format") || has_seed_and_actions;
    if !looks_like_a_record {
        return Err(FileFault::NotARecord);
    }
    json::check_format_version(&object, FORMAT_VERSION)?;
    let seeded_game = read_seeded_game(&object)?;
    let details: Details = read_fields(&object)?;
    details.check_against(&seeded_game)?;
    let record = details.into_record(seeded_game)?;
    // These two fields are optional, so a typo in either key would otherwise lose its value silently.
    check_field_was_not_renamed::<Option<Date>>(&object, "daily", &record)?;
    check_field_was_not_renamed::<Option<Points>>(&object, "mistakes", &record)?;
    Ok(record)
}

/// Reads a friend's challenge code. The code must have the same setup and seed as `seeded_game`.
fn read_friend_code(text: &str, seeded_game: &SeededGame) -> Result<Box<Code>, FileFault> {
    let has_same_dice = |other: &SeededGame| {
        other.setup() == seeded_game.setup() && other.seed() == seeded_game.seed()
    };
    match text.parse::<Code>() {
        Ok(code) if has_same_dice(code.seeded_game()) => Ok(Box::new(code)),
        Err(BadCode::NewerVersion(version)) => Err(FileFault::NewerFormat(version.into())),
        _ => Err(FileFault::bad_field("friend_code")),
    }
}

/// Refuses a record if `key` is missing and an unknown field looks like it. Such a field has either
/// a similar key, or a value of the type `FieldValue`.
fn check_field_was_not_renamed<FieldValue: DeserializeOwned>(
    object: &Object,
    key: &str,
    record: &Record,
) -> Result<(), FileFault> {
    const MAX_TYPO_EDITS: usize = 2;
    if object.contains_key(key) {
        return Ok(());
    }
    let unknown_fields = StoredRecord::new(record).unknown_fields(object.clone());
    for (unknown_key, value) in &unknown_fields {
        let is_typo = strsim::levenshtein(unknown_key, key) <= MAX_TYPO_EDITS;
        let has_right_type = FieldValue::deserialize(value).is_ok();
        if is_typo || has_right_type {
            return Err(FileFault::bad_field(key));
        }
    }
    Ok(())
}
