//! What a screen is, and what it can tell the app.
//!
//! An *overlay* is a screen that opens on top of another, such as the help. To add an overlay,
//! write a type that implements [`Screen`] in `screens/overlays/`, and list it in that folder's
//! `mod.rs`. Another screen can then open the overlay by returning [`Transition::open_overlay`].
//! `screens/overlays/log.rs` is a short example. Esc, Q and `?` work on every screen already.

mod any_screen;
mod pending_load;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

pub use any_screen::{AnyCommand, AnyScreen};
pub use pending_load::PendingLoad;

use super::context::Context;
use super::keys::{Binding, Clicks};
use crate::rules::{GameKind, SeededGame};
use crate::session::{Services, Session, TwoGames};
use crate::store::{Record, SeedOrigin, StoreError};
use crate::text::HelpTopic;

/// Something that fills the page, such as the menu, a fight or the help. Only the first three
/// methods are required.
pub trait Screen {
    /// What the player can ask of this screen, by a key or a click.
    type Command: Clone + 'static;

    /// The keys that work now. The footer and the help show this same list.
    fn bindings(&self, context: &Context) -> Vec<Binding<Self::Command>>;

    /// Draws in `page_area`, which is at least 78×23. Returns the clickable areas and their
    /// commands.
    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Self::Command>;

    /// Carries out a command that a key or a click gave.
    fn handle(&mut self, command: Self::Command, context: &mut Context) -> Option<Transition>;

    /// Advances animations, and collects finished background work. The app calls this before and
    /// after every input.
    fn tick(&mut self, _elapsed: Duration, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// How soon `tick` is next needed, if anything is moving.
    fn time_until_next_frame(&self) -> Option<Duration> {
        None
    }

    fn skip_animation(&mut self) {}

    /// The app calls this when the player comes back to this screen with Esc.
    fn on_return(&mut self, _context: &Context) {}

    /// Whether the screen has a text field, so that letters are text and not commands.
    fn has_text_field(&self) -> bool {
        false
    }

    /// Adds what was typed or pasted to the screen's text field.
    fn insert_text(&mut self, _text: &str) {}

    /// The topic that `?` explains here.
    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::Joute)
    }
}

/// What has happened on a screen. `app.rs` decides which screen comes next.
pub enum Transition {
    /// The player chose which game to play.
    ChooseGame(GameKind),
    /// A game was started or resumed.
    Start(Session),
    /// In the review of a finished game, the player chose to play again from an earlier turn.
    Retry(Session),
    /// The game in play is over.
    Finish(Record),
    /// The player accepted a friend's challenge, but had already played a game with the same dice.
    /// That game is compared with the friend's game at once.
    Compare(TwoGames),
    /// The player is done with this game, and wants the menu.
    OpenMenu,
    /// The player asked for this overlay.
    OpenOverlay(Box<dyn AnyScreen>),
    /// The player closed the screen on top.
    Back,
    /// Something must be read from the disk before the next transition is known.
    WaitForDisk(PendingLoad),
    Quit,
}

impl Transition {
    pub fn open_overlay(overlay: impl Screen + 'static) -> Self {
        Self::OpenOverlay(Box::new(overlay))
    }

    pub fn start_new_game(seeded_game: SeededGame, origin: SeedOrigin, context: &Context) -> Self {
        Self::Start(context.services.start_game(seeded_game, origin))
    }

    /// Starts a game that must first be read from the disk.
    pub fn start_after_loading(
        context: &Context,
        load_session: impl FnOnce(&Services) -> Result<Session, StoreError> + Send + 'static,
    ) -> Self {
        let on_loaded = |session, _: &mut Context| Some(Self::Start(session));
        Self::WaitForDisk(PendingLoad::new(context, load_session, on_loaded))
    }
}
