//! The screens, a file each.

mod choose;
mod daily;
mod draft;
mod epilogue;
mod help;
mod history;
mod live;
mod log;
mod map;
mod menu;
mod puzzle;
mod replay;
mod results;
mod review;
mod settings;
mod setup;
mod sharing;
mod spoils;
mod statistics;
mod watch;

pub use help::Help;
pub use menu::Menu;
pub use puzzle::PuzzleScreen;
pub use replay::Replay;

use super::context::Context;
use super::screen::{Go, Screen};
use crate::rules::{Duel, Offer, Phase, Setup};
use crate::session::Session;
use crate::store::{Origin, StoreError};
use live::Live;

/// The screen for the phase that a session's game is in.
pub fn play(session: Session, context: &mut Context) -> Box<dyn Screen> {
    match session.duel().game().phase() {
        Phase::Pick(Offer::Doors) => Box::new(map::MapScreen::new(Live::new(session, context))),
        Phase::Pick(Offer::Champions) => Box::new(draft::Draft(Live::new(session, context))),
        Phase::Choose => Box::new(choose::Choose::new(Live::new(session, context), context)),
        Phase::Watch => Box::new(watch::Watch(Live::new(session, context))),
        Phase::Over(ending) => match epilogue::Epilogue::of(session.record()) {
            Some(epilogue) => Box::new(epilogue),
            None => Box::new(results::Results::new(session.record().clone(), ending, context)),
        },
    }
}

fn fresh_game(setup: Setup, context: &mut Context) -> Go {
    new_game(Duel::new(setup, (context.seeds)()), Origin::Fresh, context)
}

fn new_game(duel: Duel, origin: Origin, context: &mut Context) -> Go {
    Go::Start(play(context.library.start(duel, origin), context))
}

/// Tells the player why, and stays on the same screen.
fn or_notify<T>(result: Result<T, StoreError>, context: &mut Context) -> Option<T> {
    result.map_err(|error| context.notify(context.lang().say(&error))).ok()
}
