//! The screens, and the ways to start a game from them.

mod daily;
mod epilogue;
mod help;
mod history;
mod log;
mod menu;
mod play;
mod puzzle;
mod replay;
mod results;
mod review;
mod settings;
mod setup;
mod sharing;
mod spoils;
mod statistics;

pub use help::Help;
pub use menu::Menu;
pub use play::play;
pub use puzzle::PuzzleScreen;
pub use replay::Replay;

use super::{Context, Go};
use crate::rules::{Duel, Setup};
use crate::store::{Origin, StoreError};

fn fresh_game(setup: Setup, context: &mut Context) -> Go {
    new_game(Duel::new(setup, (context.seeds)()), Origin::Fresh, context)
}

fn new_game(duel: Duel, origin: Origin, context: &mut Context) -> Go {
    Go::Start(play(context.library.start(duel, origin), context))
}

/// Tells the player why, and stays on the same screen.
fn or_notify<T>(result: Result<T, StoreError>, context: &mut Context) -> Option<T> {
    result.map_err(|error| context.notices.add(context.lang().say(&error))).ok()
}
