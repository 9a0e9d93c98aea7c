//! Where a screen asks to go. Screens name a [`Route`], and `screens::open` builds what it names.

use super::keys::Binding;
use crate::coach::Whose;
use crate::rules::{Class, Duel, Ending, Kind};
use crate::session::{Library, Outset, Session, Syllabus, Task, TwoGames};
use crate::store::{History, Ladder, Origin, Record, StoreError};
use crate::text::Topic;

/// A screen, named by what it shows.
pub enum Route {
    Menu,
    Setup(Kind),
    /// The setup of a quest by difficulty, with a class selected.
    UnrankedQuest(Class),
    /// The wait for a ranked quest's dragon to be fitted.
    Fitting(Outset),
    Daily,
    /// With a seed, only that seed's puzzle is shown.
    Puzzles(Syllabus),
    History,
    /// The statistics of a history, open at one game's tab.
    Statistics(History, Ladder, Option<Kind>),
    Settings,
    /// Help on a topic, with the keys of the screen underneath.
    Help(Topic, Vec<Binding<()>>),
    /// The screen for the phase that a game is in, which may be its end.
    Game(Session),
    /// What a quest's last stage gave.
    Spoils(Session),
    /// The ending at the top of the ladder, before the results.
    Legend(Record, Ending),
    Results(Record, Ending),
    Review(Record, Whose),
    Replay(Record),
    Log(Duel),
    /// A finished game's code, to send to a friend.
    Code(Record),
    /// The field that takes a friend's code.
    Accept,
    Comparison(TwoGames),
}

/// What a screen asks of the stack.
pub enum Go {
    /// Stays on this screen, whose game has moved on under the player's finger.
    MovedOn,
    /// Opens a screen on top of this one, to which Esc returns.
    Push(Route),
    /// Opens a screen in place of this one, as its game moves on.
    Replace(Route),
    /// Opens a screen in place of all the others, over a fresh menu.
    Restart(Route),
    /// Goes where some work in the background says, or else tells the player what went wrong.
    Later(Task<Result<Option<Go>, StoreError>>),
    Back,
    Menu,
    Quit,
}

impl Go {
    /// Starts a game, in place of all the screens.
    pub fn play(duel: Duel, origin: Origin, library: &Library) -> Self {
        Self::Restart(Route::Game(library.start(duel, origin)))
    }

    /// Starts a ranked quest, by way of a wait if its dragon isn't fitted yet.
    pub fn set_out(outset: Outset, library: &Library) -> Self {
        match library.is_ready_for(outset) {
            true => Self::resume(library, move |library| library.set_out(outset)),
            false => Self::Push(Route::Fitting(outset)),
        }
    }

    /// Goes to a game that must first be read from the disk.
    pub fn resume(
        library: &Library,
        open: impl FnOnce(&Library) -> Result<Session, StoreError> + Send + 'static,
    ) -> Self {
        Self::Later(library.spawn(|library| Ok(Some(Self::Restart(Route::Game(open(library)?))))))
    }
}
