//! Searches the player's finished games for mistakes to turn into puzzles.
//!
//! A mistake is a choice that lost several *points*: percentage points of the chance of winning.

use std::time::{Duration, Instant};

use super::{PuzzleKinds, PuzzleSession};
use crate::coach::{Mistake, Verdict};
use crate::session::lock;
use crate::store::{HistoryEntry, ProgressUpdate, PuzzleProgress};

/// How long one search may take. The next search carries on with the remaining games.
const SEARCH_TIME_LIMIT: Duration = Duration::from_secs(3);

impl PuzzleSession {
    /// Searches the games, newest first, until a suitable new mistake turns up or the time runs out.
    /// Returns what to add to `progress`, or `None` if there was no game left to search.
    pub(super) fn search_games_for_mistakes(
        &self,
        progress: &PuzzleProgress,
        is_suitable: impl Fn(&Mistake) -> bool,
    ) -> Option<ProgressUpdate> {
        let mut games_if_listed = lock(&self.games_to_search);
        let remaining_games = games_if_listed.get_or_insert_with(|| self.list_games_to_search());
        let already_searched = progress.searched_game_set();
        let mut newly_searched = Vec::new();
        let mut mistakes = Vec::new();
        let start = Instant::now();
        while !mistakes.iter().any(&is_suitable) && start.elapsed() < SEARCH_TIME_LIMIT {
            let Some(entry) = remaining_games.pop() else { break };
            if already_searched.contains(&entry.id) {
                continue;
            }
            // The game may have been deleted since it was listed.
            let Ok(record) = entry.read_record() else { continue };
            for mistake in Mistake::all_in(&record.seeded_game, self.services.solvers()) {
                if !progress.has_mistake(&mistake) {
                    mistakes.push(mistake);
                }
            }
            newly_searched.push(entry.id);
        }
        if newly_searched.is_empty() {
            return None;
        }
        Some(ProgressUpdate::Searched { games: newly_searched, mistakes })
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
        // A mistake can't have lost more points than all the game's choices together.
        Some(total_lost) => total_lost >= Verdict::Mistake.min_points_lost(),
        // The game hasn't been reviewed yet.
        None => true,
    };
    let is_finished = game.ending.is_some();
    // A retry is left out, because the player had already seen its dice in an earlier game.
    is_finished && !game.is_retry && game.setup.kind().has_choices() && may_have_a_mistake
}
