//! Sync tools and file managers make copies of a game's file, and the copies may differ. This module
//! decides which files hold the same game, and which version counts in the player's statistics.

use std::cmp::Reverse;
use std::path::PathBuf;

use jiff::Timestamp;

use super::entry::HistoryEntry;
use super::record::{Record, SeedOrigin};
use crate::store::GameId;

/// A game, and every file that holds it.
pub struct GameWithFiles {
    /// The summary of `record` that the history lists.
    pub entry: HistoryEntry,
    pub record: Record,
    pub files: Vec<PathBuf>,
}

/// A sort key whose fields are compared in order. The version that counts sorts first: the earliest to
/// be finished or, if none is finished, the one that was played furthest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Precedence {
    is_unfinished: bool,
    finished_at: Option<Timestamp>,
    furthest_first: Reverse<PlayProgress>,
    id: GameId,
}

/// How far a file's game was played. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PlayProgress {
    turns: u32,
    action_count: usize,
    is_reviewed: bool,
    last_played: Timestamp,
}

impl GameWithFiles {
    pub fn from_one_file(path: PathBuf, record: Record) -> Self {
        Self { entry: HistoryEntry::new(path.clone(), &record), record, files: vec![path] }
    }

    fn is_finished(&self) -> bool {
        self.entry.ending.is_some()
    }

    fn has_same_setup_and_seed_as(&self, other: &Self) -> bool {
        self.entry.setup == other.entry.setup && self.entry.seed == other.entry.seed
    }

    fn precedence(&self) -> Precedence {
        let progress = PlayProgress {
            turns: self.entry.turns_played,
            action_count: self.record.seeded_game.actions().len(),
            is_reviewed: self.entry.points_lost.is_some(),
            last_played: self.entry.last_played,
        };
        Precedence {
            is_unfinished: !self.is_finished(),
            finished_at: if self.is_finished() { Some(self.entry.last_played) } else { None },
            furthest_first: Reverse(progress),
            id: self.entry.id.clone(),
        }
    }

    /// Adds a copy's files to this game. Two more things carry over from the copy: whether the
    /// player asked the coach, and a friend's challenge code.
    fn add_copy(&mut self, copy: Self) {
        self.record.coached |= copy.record.coached;
        if self.record.friend_code.is_none() {
            self.record.friend_code = copy.record.friend_code;
        }
        self.entry.coached = self.record.coached;
        self.entry.is_from_friends_code = self.record.friend_code.is_some();
        self.files.extend(copy.files);
    }
}

/// Returns the distinct games in `copies`. Each copy is one file, whose name is `original_id` or a
/// variation such as `original_id (1)`.
///
/// Files with the same setup and seed are merged into the version that counts. But a copy that was
/// finished with different actions stays separate, and is marked as practice so that it doesn't count.
pub fn merge_copies(original_id: &GameId, mut copies: Vec<GameWithFiles>) -> Vec<GameWithFiles> {
    copies.sort_by_key(GameWithFiles::precedence);
    let mut games: Vec<GameWithFiles> = Vec::new();
    for mut copy in copies {
        // Thanks to the sort, the first game with this setup and seed is the one that counts.
        let first_match = games.iter_mut().find(|game| game.has_same_setup_and_seed_as(&copy));
        let Some(game_that_counts) = first_match else {
            games.push(copy);
            continue;
        };
        // The game that counts must be listed under the original id. If `copy` has that id, they swap.
        if copy.entry.id == *original_id {
            std::mem::swap(&mut game_that_counts.entry.id, &mut copy.entry.id);
        }
        if !copy.is_finished() {
            game_that_counts.add_copy(copy);
            continue;
        }
        let identical_game =
            games.iter_mut().find(|game| game.record.seeded_game == copy.record.seeded_game);
        if let Some(game) = identical_game {
            game.add_copy(copy);
        } else {
            copy.entry.origin = SeedOrigin::Practice;
            copy.record.origin = SeedOrigin::Practice;
            games.push(copy);
        }
    }
    games
}
