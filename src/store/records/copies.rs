//! Decides which games a record and its copies hold. Sync tools and file managers make such copies.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::entry::HistoryEntry;
use super::record::{Record, SeedOrigin};
use crate::store::GameId;

/// A game, and every file that holds it.
pub struct StoredGame {
    pub entry: HistoryEntry,
    pub record: Record,
    pub files: Vec<PathBuf>,
}

impl StoredGame {
    pub fn new(path: PathBuf, record: Record) -> Self {
        Self { entry: HistoryEntry::new(path.clone(), &record), record, files: vec![path] }
    }

    /// Orders the files of one game by how far they were played.
    fn progress(&self) -> impl Ord + use<> {
        let HistoryEntry { ending, turns, mistakes, date, .. } = self.entry;
        (ending.is_some(), turns, self.record.seeded_game.actions().len(), mistakes.is_some(), date)
    }

    fn absorb(&mut self, copy: Self) {
        self.record.coached |= copy.record.coached;
        self.entry.coached = self.record.coached;
        self.record.friend_code = self.record.friend_code.take().or(copy.record.friend_code);
        self.entry.answers_a_friend = self.record.friend_code.is_some();
        self.files.extend(copy.files);
    }
}

/// Merges the `files` that are named after `original` into the games that they hold.
///
/// Files with the same setup and seed hold one game, whose state is that of the furthest played.
/// If they end differently, the one finished first counts, and each other is a practice game of its own.
pub fn merge(original: &GameId, mut files: Vec<StoredGame>) -> Vec<StoredGame> {
    files.sort_by_key(|file| {
        let finished = file.entry.ending.map(|_| file.entry.date);
        (finished.is_none(), finished, Reverse(file.progress()), file.entry.id.clone())
    });
    let mut games = Vec::<StoredGame>::new();
    for mut file in files {
        let dice = |it: &StoredGame| (it.entry.setup, it.entry.seed);
        let same_dice = games.iter().position(|game| dice(game) == dice(&file));
        let same_game = match file.entry.ending {
            Some(_) => {
                games.iter().position(|game| game.record.seeded_game == file.record.seeded_game)
            }
            None => same_dice,
        };
        if let Some(first) = same_dice {
            // The game that counts goes by the original's name, whichever file holds it.
            if file.entry.id == *original {
                std::mem::swap(&mut games[first].entry.id, &mut file.entry.id);
            }
            (file.entry.origin, file.record.origin) = (SeedOrigin::Practice, SeedOrigin::Practice);
        }
        match same_game {
            Some(index) => games[index].absorb(file),
            None => games.push(file),
        }
    }
    games
}
