//! `puzzles.json`, which holds the player's [`PuzzleProgress`].

use serde::{Deserialize, Serialize};

use super::progress::{
    MistakeStatus, ProgressUpdate, PuzzleCounts, PuzzleProgress, TrackedMistake,
};
use crate::coach::Mistake;
use crate::store::json::{self, Object, read_fields};
use crate::store::mergeable::Mergeable;
use crate::store::stored_game::{StoredSeededGame, read_seeded_game};
use crate::store::{FileFault, Store, StoreError};

/// Format 2 added mistakes in a choice of doors, and the status "skipped".
const FORMAT_VERSION: u64 = 2;

#[derive(Serialize)]
struct StoredProgress {
    format: u64,
    #[serde(flatten)]
    counts: PuzzleCounts,
    #[serde(flatten)]
    lists: ListFields<StoredMistake>,
}

/// The file's two lists. `Entry` is [`StoredMistake`] when writing, and a raw JSON [`Object`] when
/// reading. [`read_mistake`] then checks each object.
#[derive(Serialize, Deserialize)]
struct ListFields<Entry> {
    mistakes: Vec<Entry>,
    /// The ids of the games that have already been searched for mistakes.
    #[serde(rename = "searched")]
    searched_games: Vec<String>,
}

/// A mistake is stored with a copy of the game, because the player may delete the original.
#[derive(Serialize)]
struct StoredMistake {
    /// The game is cut short, so that its last action is the mistake.
    #[serde(flatten)]
    seeded_game: StoredSeededGame,
    #[serde(flatten)]
    status_field: StatusField,
}

/// Lets [`read_fields`] read the `status` field alone, without the rest of a [`StoredMistake`].
#[derive(Serialize, Deserialize)]
struct StatusField {
    status: MistakeStatus,
}

impl Store {
    pub fn puzzle_progress(&self) -> Result<PuzzleProgress, StoreError> {
        self.read()
    }

    /// Reads the file afresh, applies `updates` and writes it back. A damaged file is first renamed
    /// out of the way, and `warn` is called to tell the player.
    pub fn save_puzzle_progress(
        &self,
        updates: &[ProgressUpdate],
        warn: impl FnOnce(StoreError),
    ) -> Result<(), StoreError> {
        let apply_updates = |progress: &mut PuzzleProgress| {
            for update in updates {
                progress.apply(update);
            }
        };
        self.update(apply_updates, warn)
    }
}

impl Mergeable for PuzzleProgress {
    const FILE_STEM: &str = "puzzles";

    fn decode(text: &str) -> Result<Self, FileFault> {
        let object = json::lowercase_and_parse(text)?;
        json::check_format_version(&object, FORMAT_VERSION)?;
        let counts = read_counts(&object)?;
        let lists: ListFields<Object> = read_fields(&object)?;
        let mut mistakes = Vec::new();
        for mistake_object in &lists.mistakes {
            mistakes.push(read_mistake(mistake_object)?);
        }
        Ok(Self { counts, mistakes, searched_games: lists.searched_games })
    }

    fn encode(&self) -> String {
        let lists = ListFields {
            mistakes: self.mistakes.iter().map(to_stored_mistake).collect(),
            searched_games: self.searched_games.clone(),
        };
        json::to_indented_text(&StoredProgress {
            format: FORMAT_VERSION,
            counts: self.counts,
            lists,
        })
    }

    /// `copy` comes from a duplicate of the file, such as a sync tool leaves after a conflict.
    fn merge_copy(&mut self, copy: Self) {
        self.merge(copy);
    }
}

fn to_stored_mistake(tracked: &TrackedMistake) -> StoredMistake {
    let game_before_mistake = tracked.mistake.seeded_game();
    let mistaken_action = tracked.mistake.played();
    let game_ending_in_mistake = StoredSeededGame::new(game_before_mistake, Some(mistaken_action));
    StoredMistake {
        seeded_game: game_ending_in_mistake,
        status_field: StatusField { status: tracked.status },
    }
}

/// Refuses counts that contradict each other.
fn read_counts(object: &Object) -> Result<PuzzleCounts, FileFault> {
    let counts: PuzzleCounts = read_fields(object)?;
    if counts.solved > counts.tried {
        return Err(FileFault::bad_field("solved"));
    }
    if counts.best_streak > counts.solved {
        return Err(FileFault::bad_field("best_streak"));
    }
    if counts.streak > counts.best_streak {
        return Err(FileFault::bad_field("streak"));
    }
    Ok(counts)
}

fn read_mistake(object: &Object) -> Result<TrackedMistake, FileFault> {
    let seeded_game = read_seeded_game(object)?;
    let mistake =
        Mistake::from_last_action(&seeded_game).ok_or_else(|| FileFault::bad_field("actions"))?;
    let StatusField { status } = read_fields(object)?;
    Ok(TrackedMistake { mistake, status })
}
