//! `puzzles.json`, which holds the player's [`Progress`].

use std::path::Path;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::progress::{Progress, ProgressUpdate, Status, Tally};
use crate::coach::Mistake;
use crate::store::fs::{self, Lock, set_aside};
use crate::store::json::{self, Object, StoredDuel, check_format, parse, pretty, read_duel};
use crate::store::{Fault, GameId, Store, StoreError};

const NAME: &str = "puzzles";
const FILE: &str = "puzzles.json";
const VERSION: u64 = 1;
/// How long to wait for the lock. Another Joute holds it for one write, unless it is suspended.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Serialize)]
struct Stored {
    format: u64,
    #[serde(flatten)]
    tally: Tally,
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
    duel: StoredDuel,
    #[serde(flatten)]
    marked: Marked,
}

#[derive(Serialize, Deserialize)]
struct Marked {
    status: Status,
}

impl Store {
    pub fn progress(&self) -> Result<Progress, StoreError> {
        let path = self.data(FILE)?;
        read(&path).map_err(|fault| StoreError::unreadable(&path, fault))
    }

    /// Applies `updates` to what the file holds now. A damaged file is set aside, which `tell` is told.
    pub fn save_progress(
        &self,
        updates: &[ProgressUpdate],
        tell: impl FnOnce(StoreError),
    ) -> Result<(), StoreError> {
        self.update_progress(|progress| updates.iter().for_each(|it| progress.apply(it)), tell)
    }

    /// Merges the copies of the file that sync tools have made, and renames them so that each is
    /// merged once. `tell` is told of every copy, merged or not.
    pub fn merge_progress_copies(&self, tell: impl Fn(StoreError)) {
        let files = GameId::all_in(self.folders().ok().map(|it| it.data.clone()), "json");
        for (_, path) in files.filter(|(name, _)| name.is_copy_of(NAME)) {
            let merged = fs::read_regular(&path)
                .and_then(|text| decode(&text))
                .map_err(|fault| StoreError::unreadable(&path, fault))
                .and_then(|copy| self.update_progress(|progress| progress.merge(copy), &tell));
            tell(match merged {
                Ok(()) => {
                    let name = |number| path.with_added_extension(format!("merged-{number}"));
                    // A copy that can't be renamed is merged again, which updates nothing.
                    let kept = fs::move_away(&path, name).unwrap_or_else(|_| path.clone());
                    StoreError::Merged { path, kept }
                }
                Err(cause) => StoreError::NotMerged { path, cause: cause.into() },
            });
        }
    }

    /// Reads, updates and writes the file under its lock, since another Joute may be playing too.
    fn update_progress(
        &self,
        update: impl FnOnce(&mut Progress),
        tell: impl FnOnce(StoreError),
    ) -> Result<(), StoreError> {
        let (path, start) = (self.data(FILE)?, Instant::now());
        let mut lock = Lock::at(path.with_extension("lock"));
        while !lock.take() {
            if start.elapsed() > PATIENCE {
                return Err(StoreError::unwritable(&path, Fault::Locked));
            }
        }
        let mut progress = match read(&path) {
            Ok(progress) => progress,
            Err(fault) if fault.is_lasting() => match set_aside(&path, fault) {
                moved @ StoreError::SetAside { .. } => {
                    tell(moved);
                    Progress::default()
                }
                stuck => return Err(stuck),
            },
            Err(fault) => return Err(StoreError::unreadable(&path, fault)),
        };
        update(&mut progress);
        fs::write(&path, encode(&progress)).map_err(|fault| StoreError::unwritable(&path, fault))
    }
}

fn read(path: &Path) -> Result<Progress, Fault> {
    match fs::read_regular(path) {
        Err(fault) if fault.is_absent() => Ok(Progress::default()),
        text => decode(&text?),
    }
}

fn encode(progress: &Progress) -> String {
    let mistakes = progress.mistakes.iter().map(|&(ref it, status)| StoredMistake {
        duel: StoredDuel::new(it.duel(), Some(it.played())),
        marked: Marked { status },
    });
    let lists = Lists { mistakes: mistakes.collect(), searched: progress.searched.clone() };
    pretty(&Stored { format: VERSION, tally: progress.tally, lists })
}

fn decode(text: &str) -> Result<Progress, Fault> {
    let json = parse(text)?;
    check_format(&json, VERSION)?;
    let tally @ Tally { tried, solved, streak, best_streak } = json::read(&json)?;
    let limits = [
        ("solved", solved, tried),
        ("best_streak", best_streak, solved),
        ("streak", streak, best_streak),
    ];
    if let Some((name, ..)) = limits.into_iter().find(|(_, count, most)| count > most) {
        return Err(Fault::field(name));
    }
    let Lists { mistakes, searched } = json::read(&json)?;
    let mistakes = mistakes.iter().map(decode_mistake).collect::<Result<_, _>>()?;
    Ok(Progress { tally, mistakes, searched })
}

fn decode_mistake(json: &Object) -> Result<(Mistake, Status), Fault> {
    let mistake = Mistake::ending(&read_duel(json)?).ok_or_else(|| Fault::field("actions"))?;
    Ok((mistake, json::read::<Marked>(json)?.status))
}
