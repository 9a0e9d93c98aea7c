//! `recent.txt`: the order in which unfinished games were last played here. Unlike their dates, it
//! doesn't depend on any clock.

use crate::store::{GameId, Store, fs};

const FILE: &str = "recent.txt";
/// How many games the file lists. Any others are ordered by their dates.
const KEPT: usize = 200;

impl Store {
    /// Returns the unfinished games, the last played first.
    pub(super) fn recent(&self) -> Vec<GameId> {
        let text = self.data(FILE).ok().and_then(|path| fs::read_regular(&path).ok());
        text.unwrap_or_default().lines().take(KEPT).map(GameId::typed).collect()
    }

    /// Puts a game first or, once it is over, takes it out. A failure costs only the order.
    pub(super) fn note_played(&self, id: &GameId, is_over: bool) {
        let before = self.recent();
        let others = before.iter().filter(|&other| other != id);
        let after: Vec<_> = (!is_over).then_some(id).into_iter().chain(others).collect();
        if let Some(path) = self.data(FILE).ok().filter(|_| !after.iter().copied().eq(&before)) {
            let _ = fs::write(&path, after.iter().map(|id| format!("{id}\n")).collect::<String>());
        }
    }
}
