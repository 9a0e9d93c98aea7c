//! `recent.txt` lists the unfinished games, starting with the game most recently played on this
//! machine. Sorting the games by date wouldn't be reliable, since a clock may be wrong.

use crate::store::{GameId, Store, fs};

const FILE_NAME: &str = "recent.txt";
const MAX_LINES_READ: usize = 200;

impl Store {
    /// Returns the unfinished games, the most recently played first.
    pub(super) fn recent_games(&self) -> Vec<GameId> {
        let Ok(path) = self.data_path(FILE_NAME) else { return Vec::new() };
        let text = fs::read_regular_file(&path).unwrap_or_default();
        text.lines().take(MAX_LINES_READ).map(GameId::from_name).collect()
    }

    pub(super) fn put_first_in_recent_games(&self, id: &GameId) {
        self.change_recent_games(|ids| {
            ids.retain(|listed_id| listed_id != id);
            ids.insert(0, id.clone());
        });
    }

    pub(super) fn remove_from_recent_games(&self, id: &GameId) {
        self.change_recent_games(|ids| ids.retain(|listed_id| listed_id != id));
    }

    /// Applies `change` to the list, and writes the file if the list is now different.
    fn change_recent_games(&self, change: impl FnOnce(&mut Vec<GameId>)) {
        let ids_before = self.recent_games();
        let mut ids_after = ids_before.clone();
        change(&mut ids_after);
        if ids_after != ids_before
            && let Ok(path) = self.data_path(FILE_NAME)
        {
            let text: String = ids_after.iter().map(|id| format!("{id}\n")).collect();
            // A failure is ignored, because the games themselves are saved in other files.
            let _ = fs::write(&path, text);
        }
    }
}
