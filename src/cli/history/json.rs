//! The output of `joute history --json`.

use std::io::{self, Write};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

use crate::coach::Accuracy;
use crate::odds::Points;
use crate::plain::json::{SetupJson, write_line};
use crate::store::{HistoryEntry, SeedOrigin};

/// Writes one array on one line, a game at a time, so that a long history takes little memory.
/// Each game goes through [`write_line`], which escapes everything but printable ASCII.
pub fn write_games(entries: &[HistoryEntry], output: &mut impl Write) -> io::Result<()> {
    output.write_all(b"[")?;
    for (index, entry) in entries.iter().enumerate() {
        if index > 0 {
            output.write_all(b",")?;
        }
        let mut json_and_newline = Vec::new();
        write_line(&mut json_and_newline, &GameJson::new(entry))?;
        output.write_all(json_and_newline.trim_ascii_end())?;
    }
    output.write_all(b"]\n")?;
    output.flush()
}

#[derive(Serialize)]
struct GameJson {
    id: String,
    path: String,
    #[serde(rename = "date")]
    last_played: Timestamp,
    finished: bool,
    won: Option<bool>,
    fights_won: Option<u8>,
    /// The stage that a finished quest reached.
    stage: Option<u8>,
    turns: u32,
    /// The percentage points of win chance that the player's choices lost.
    #[serde(rename = "mistakes")]
    points_lost: Option<Points>,
    accuracy: Option<Accuracy>,
    #[serde(rename = "coached")]
    asked_the_coach: bool,
    #[serde(flatten)]
    origin: OriginJson,
    #[serde(flatten)]
    setup: SetupJson,
}

/// The fields that say where a game's dice came from.
#[derive(Serialize)]
struct OriginJson {
    practice: bool,
    /// Whether the player went back into a finished game, to try other choices.
    retry: bool,
    #[serde(rename = "challenge")]
    is_from_friends_code: bool,
    #[serde(rename = "daily")]
    daily_challenge_date: Option<Date>,
}

impl GameJson {
    fn new(entry: &HistoryEntry) -> Self {
        Self {
            id: entry.id.to_string(),
            path: entry.path.to_string_lossy().into(),
            last_played: entry.last_played,
            finished: entry.ending.is_some(),
            won: entry.ending.map(|ending| ending.won),
            fights_won: entry.ending.and_then(|ending| ending.fights_won),
            stage: entry.ending.and_then(|ending| ending.stage),
            turns: entry.turns_played,
            points_lost: entry.points_lost,
            accuracy: entry.accuracy,
            asked_the_coach: entry.coached,
            origin: OriginJson {
                practice: entry.origin == SeedOrigin::Practice,
                retry: entry.is_retry,
                is_from_friends_code: entry.is_from_friends_code,
                daily_challenge_date: entry.origin.daily_date(),
            },
            setup: SetupJson::new(entry.setup, entry.seed),
        }
    }
}
