//! `recent.txt` lists the unfinished games, starting with the game most recently played on this
//! machine. Sorting the games by date wouldn't be reliable, since a clock may be wrong.

use crate::store::{GameId, Store, fs};

const FILE_NAME: &str = "recent.txt";
/// Only this many lines of the file are read.
const MAX_RECENT_GAMES: usize = 200;

impl Store {
    /// Returns the unfinished games, the most recently played first.
    pub(super) fn recent_games(&self) -> Vec<GameId> {
        let Ok(path) = self.data_path(FILE_NAME) else { return Vec::new() };
        let text = fs::read_regular_file(&path).unwrap_or_default();
        text.lines().take(MAX_RECENT_GAMES).map(GameId::from_name).collect()
    }

    pub(super) fn put_first_in_recent_games(&self, id: &GameId) {
        self.change_recent_games(|games| {
            games.retain(|game| game != id);
            games.insert(0, id.clone());
        });
    }

    pub(super) fn remove_from_recent_games(&self, id: &GameId) {
        self.change_recent_games(|games| games.retain(|game| game != id));
    }

    /// Applies `change` to the list, and writes the file if the list is now different.
    fn change_recent_games(&self, change: impl FnOnce(&mut Vec<GameId>)) {
        let old_games = self.recent_games();
        let mut new_games = old_games.clone();
        change(&mut new_games);
        if new_games != old_games
            && let Ok(path) = self.data_path(FILE_NAME)
        {
            let text: String = new_games.iter().map(|id| format!("{id}\n")).collect();
            // A failure is ignored, because the games themselves are saved in other files.
            let _ = fs::write(&path, text);
        }
    }
}
