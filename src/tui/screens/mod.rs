//! The screens, a file each, and what the app asks of them.

mod fight;
mod help;
mod history;
mod menu;
mod replay;
mod results;
mod review;
mod settings;
mod setup;
mod statistics;

use std::time::Duration;

use ratatui::layout::Rect;

pub use help::Help;
pub use menu::Menu;
pub use replay::Replay;

use super::canvas::Canvas;
use super::context::Context;
use super::keys::{Binding, Command};
use crate::rules::{Duel, Setup};
use crate::session::Session;
use crate::store::{Origin, StoreError};
use crate::text::Topic;

pub trait Screen {
    /// The keys that work now. Dispatch, the footer and help all read this one table.
    fn keys(&self, context: &Context) -> Vec<Binding>;

    /// Carries out a command from that table, or from a click on something that `draw` offered.
    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go>;

    /// `page` is at least 78×23.
    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context);

    /// Lets time pass and takes in finished work. Called around every input.
    fn advance(&mut self, _elapsed: Duration, _context: &mut Context) -> Option<Go> {
        None
    }

    /// When `advance` is next needed, if anything is moving.
    fn wake_in(&self) -> Option<Duration> {
        None
    }

    /// Called when the screen comes to the top of the stack.
    fn on_show(&mut self, _context: &Context) {}

    /// What `?` explains here.
    fn help(&self) -> Option<Topic> {
        Some(Topic::Joute)
    }
}

/// A change of screen.
pub enum Go {
    /// The same screen, but the game has moved on under the player's finger.
    MovedOn,
    /// On top of this one, to which Esc returns.
    Open(Box<dyn Screen>),
    /// In place of all the others, over a fresh menu.
    Start(Box<dyn Screen>),
    Back,
    Menu,
    Quit,
}

impl Go {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    fn fresh_game(setup: Setup, context: &mut Context) -> Self {
        Self::new_game(Duel::new(setup, (context.seeds)()), Origin::Fresh, context)
    }

    fn new_game(duel: Duel, origin: Origin, context: &mut Context) -> Self {
        Self::Start(play(context.library.start(duel, origin), context))
    }
}

/// The fight of a session, or its results if it is over.
pub fn play(session: Session, context: &mut Context) -> Box<dyn Screen> {
    match session.duel().ending() {
        Some(ending) => Box::new(results::Results::new(session.record().clone(), ending, context)),
        None => Box::new(fight::Fight::new(session, context)),
    }
}

/// Tells the player why, and stays on the same screen.
fn or_notify<T>(result: Result<T, StoreError>, context: &mut Context) -> Option<T> {
    result.map_err(|error| context.notify(context.lang().say(&error))).ok()
}
