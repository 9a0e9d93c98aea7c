//! Searches the player's finished games for mistakes to turn into puzzles.

use std::time::{Duration, Instant};

use super::{PuzzleKinds, PuzzleSession};
use crate::coach::{Mistake, Verdict};
use crate::session::lock;
use crate::store::{HistoryEntry, ProgressUpdate, PuzzleProgress};

/// How long games are searched for one puzzle. The search resumes before the next puzzle.
const SEARCH_TIME_LIMIT: Duration = Duration::from_secs(3);

impl PuzzleSession {
    /// Searches from the newest game backwards, until one has a new mistake that is suitable.
    /// Returns `None` if there was no game left to search.
    pub(super) fn search_games_for_mistakes(
        &self,
        progress: &PuzzleProgress,
        is_suitable: impl Fn(&Mistake) -> bool,
    ) -> Option<ProgressUpdate> {
        let mut games_to_search = lock(&self.games_to_search);
        let remaining_games = games_to_search.get_or_insert_with(|| self.list_games_to_search());
        let is_already_searched = progress.searched_game_test();
        let mut searched_games = Vec::new();
        let mut mistakes = Vec::new();
        let start = Instant::now();
        while !mistakes.iter().any(&is_suitable) && start.elapsed() < SEARCH_TIME_LIMIT {
            let Some(entry) = remaining_games.pop() else { break };
            if is_already_searched(&entry.id) {
                continue;
            }
            // The game may have been deleted since it was listed.
            let Ok(record) = entry.read_record() else { continue };
            for mistake in Mistake::all_in(&record.seeded_game, self.services.solvers()) {
                if !progress.has_mistake(&mistake) {
                    mistakes.push(mistake);
                }
            }
            searched_games.push(entry.id);
        }
        if searched_games.is_empty() {
            return None;
        }
        Some(ProgressUpdate::Searched { games: searched_games, mistakes })
    }

    /// The newest game comes last.
    fn list_games_to_search(&self) -> Vec<HistoryEntry> {
        let mut games = self.services.store().history().entries;
        games.retain(may_hold_a_puzzle);
        if self.filter.kinds == PuzzleKinds::Doors {
            games.retain(|game| game.setup.kind().has_a_map());
        }
        games.reverse();
        games
    }
}

fn may_hold_a_puzzle(game: &HistoryEntry) -> bool {
    let may_have_a_mistake = match game.points_lost {
        Some(points_lost) => Verdict::of(points_lost) >= Verdict::Mistake,
        // The game isn't graded yet.
        None => true,
    };
    game.ending.is_some() && !game.is_retry && game.setup.kind().has_choices() && may_have_a_mistake
}
