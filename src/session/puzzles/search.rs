//! Searches the player's finished games for mistakes to turn into puzzles.

use std::time::{Duration, Instant};

use super::{PuzzleKinds, PuzzleSession};
use crate::coach::{Mistake, Verdict};
use crate::session::lock;
use crate::store::{HistoryEntry, ProgressUpdate, PuzzleProgress};

/// How long one search may take. The next search carries on with the remaining games.
const SEARCH_TIME_LIMIT: Duration = Duration::from_secs(3);

impl PuzzleSession {
    /// Searches the games, newest first, until a suitable new mistake turns up or time runs out.
    /// Returns the games searched and all their new mistakes, or `None` if no game was searched.
    pub(super) fn search_games_for_mistakes(
        &self,
        progress: &PuzzleProgress,
        is_suitable: impl Fn(&Mistake) -> bool,
    ) -> Option<ProgressUpdate> {
        let mut cached_list = lock(&self.games_to_search);
        let remaining_games = cached_list.get_or_insert_with(|| self.list_games_to_search());
        let already_searched_ids = progress.searched_game_set();
        let mut newly_searched_ids = Vec::new();
        let mut new_mistakes = Vec::new();
        let start = Instant::now();
        while !new_mistakes.iter().any(&is_suitable) && start.elapsed() < SEARCH_TIME_LIMIT {
            let Some(entry) = remaining_games.pop() else { break };
            if already_searched_ids.contains(&entry.id) {
                continue;
            }
            // The game may have been deleted since it was listed.
            let Ok(record) = entry.read_record() else { continue };
            for mistake in Mistake::all_in(&record.seeded_game, self.services.solvers()) {
                if !progress.has_mistake(&mistake) {
                    new_mistakes.push(mistake);
                }
            }
            newly_searched_ids.push(entry.id);
        }
        if newly_searched_ids.is_empty() {
            return None;
        }
        Some(ProgressUpdate::MistakesFound { games: newly_searched_ids, mistakes: new_mistakes })
    }

    /// Lists the games oldest first, so that `pop` gives the newest.
    fn list_games_to_search(&self) -> Vec<HistoryEntry> {
        let newest_first = self.services.store().history().entries;
        let mut games: Vec<_> = newest_first.into_iter().rev().collect();
        games.retain(may_hold_a_puzzle);
        if self.filter.kinds == PuzzleKinds::Doors {
            // A puzzle about doors can only come from a quest, which is the game with a map.
            games.retain(|game| game.setup.kind().has_a_map());
        }
        games
    }
}

fn may_hold_a_puzzle(game: &HistoryEntry) -> bool {
    let may_have_a_mistake = match game.points_lost {
        // Each choice loses zero or more percentage points of the chance of winning, so a small
        // total rules out a mistake.
        Some(total_points_lost) => total_points_lost >= Verdict::Mistake.min_points_lost(),
        // The game hasn't been reviewed yet.
        None => true,
    };
    let is_finished = game.ending.is_some();
    // A retry plays a finished game again, so the player had already seen its dice.
    is_finished && !game.is_retry && game.setup.kind().has_choices() && may_have_a_mistake
}
