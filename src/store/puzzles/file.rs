//! `puzzles.json`, which holds the player's [`Progress`].

use serde::{Deserialize, Serialize};

use super::progress::{MistakeStatus, ProgressUpdate, PuzzleCounts, PuzzleProgress};
use crate::coach::Mistake;
use crate::store::json::{
    self, Object, StoredSeededGame, check_format, parse, pretty, read_seeded_game,
};
use crate::store::mergeable::Mergeable;
use crate::store::{FileFault, Store, StoreError};

/// Format 2 differs from format 1 in that a mistake may be a door, or be skipped.
const VERSION: u64 = 2;

#[derive(Serialize)]
struct Stored {
    format: u64,
    #[serde(flatten)]
    tally: PuzzleCounts,
    #[serde(flatten)]
    lists: Lists<StoredMistake>,
}

/// A mistake is read as an [`Object`] first, and then played through the rules.
#[derive(Serialize, Deserialize)]
struct Lists<M> {
    mistakes: Vec<M>,
    searched: Vec<String>,
}

/// A mistake holds its own seed and actions, because its game's record may be deleted.
#[derive(Serialize)]
struct StoredMistake {
    /// Its last action is the mistake.
    #[serde(flatten)]
    seeded_game: StoredSeededGame,
    #[serde(flatten)]
    marked: Marked,
}

#[derive(Serialize, Deserialize)]
struct Marked {
    status: MistakeStatus,
}

impl Store {
    pub fn progress(&self) -> Result<PuzzleProgress, StoreError> {
        self.read()
    }

    /// Applies `updates` to what the file holds now. A damaged file is set aside, which `tell` is told.
    pub fn save_progress(
        &self,
        updates: &[ProgressUpdate],
        tell: impl FnOnce(StoreError),
    ) -> Result<(), StoreError> {
        self.update(
            |progress: &mut PuzzleProgress| updates.iter().for_each(|it| progress.apply(it)),
            tell,
        )
    }
}

impl Mergeable for PuzzleProgress {
    const NAME: &str = "puzzles";

    fn decode(text: &str) -> Result<Self, FileFault> {
        decode(text)
    }

    fn encode(&self) -> String {
        encode(self)
    }

    fn absorb(&mut self, copy: Self) {
        self.merge(copy);
    }
}

fn encode(progress: &PuzzleProgress) -> String {
    let mistakes = progress.mistakes.iter().map(|&(ref it, status)| StoredMistake {
        seeded_game: StoredSeededGame::new(it.seeded_game(), Some(it.played())),
        marked: Marked { status },
    });
    let lists = Lists { mistakes: mistakes.collect(), searched: progress.searched.clone() };
    pretty(&Stored { format: VERSION, tally: progress.tally, lists })
}

fn decode(text: &str) -> Result<PuzzleProgress, FileFault> {
    let json = parse(text)?;
    check_format(&json, VERSION)?;
    let tally @ PuzzleCounts { tried, solved, streak, best_streak } = json::read(&json)?;
    let limits = [
        ("solved", solved, tried),
        ("best_streak", best_streak, solved),
        ("streak", streak, best_streak),
    ];
    if let Some((name, ..)) = limits.into_iter().find(|(_, count, most)| count > most) {
        return Err(FileFault::field(name));
    }
    let Lists { mistakes, searched } = json::read(&json)?;
    let mistakes = mistakes.iter().map(decode_mistake).collect::<Result<_, _>>()?;
    Ok(PuzzleProgress { tally, mistakes, searched })
}

fn decode_mistake(json: &Object) -> Result<(Mistake, MistakeStatus), FileFault> {
    let mistake =
        Mistake::ending(&read_seeded_game(json)?).ok_or_else(|| FileFault::field("actions"))?;
    Ok((mistake, json::read::<Marked>(json)?.status))
}
