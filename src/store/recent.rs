//! The order in which unfinished games were last played here, which no clock can upset.

use super::{GameId, Store, file};

const FILE: &str = "recent.txt";
/// Older ones go by their dates.
const KEPT: usize = 200;

impl Store {
    /// The latest first.
    pub(super) fn recent(&self) -> Vec<GameId> {
        let text = self.data(FILE).ok().and_then(|path| file::read_plain(&path).ok());
        text.unwrap_or_default().lines().take(KEPT).map(GameId::typed).collect()
    }

    /// Puts a game first or, once it is over, takes it out. A failure costs only the order.
    pub(super) fn note_played(&self, id: &GameId, is_over: bool) {
        let before = self.recent();
        let others = before.iter().filter(|&other| other != id);
        let after: Vec<_> = (!is_over).then_some(id).into_iter().chain(others).collect();
        if let Some(path) = self.data(FILE).ok().filter(|_| !after.iter().copied().eq(&before)) {
            let _ =
                file::write(&path, after.iter().map(|id| format!("{id}\n")).collect::<String>());
        }
    }
}
