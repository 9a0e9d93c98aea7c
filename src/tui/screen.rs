//! What the app asks of a screen, and how it holds screens that each have their own commands.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::{Binding, Canvas, Clicks, Context};
use crate::text::Topic;

/// How a screen looks, and what it does with the player's keys and clicks.
pub trait View {
    type Command: Clone + 'static;

    /// The keys that work now. Dispatch, the footer and help all read this one table.
    fn keys(&self, context: &Context) -> Vec<Binding<Self::Command>>;

    /// `page` is at least 78×23.
    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Self::Command>;

    fn handle(&mut self, command: Self::Command, context: &mut Context) -> Option<Go>;
}

/// How a screen lives on the stack.
pub trait Screen: AnyView {
    /// Lets time pass and takes in finished work. Called around every input.
    fn advance(&mut self, _elapsed: Duration, _context: &mut Context) -> Option<Go> {
        None
    }

    /// When `advance` is next needed, if anything is moving.
    fn wake_in(&self) -> Option<Duration> {
        None
    }

    /// Skips to the end of whatever is moving.
    fn hurry(&mut self) {}

    /// Called when the screen comes to the top of the stack.
    fn on_show(&mut self, _context: &Context) {}

    /// Whether a game that reaches this screen stops the keys that the player is still tapping.
    fn stops_presses(&self) -> bool {
        false
    }

    /// What `?` explains here.
    fn help(&self) -> Option<Topic> {
        Some(Topic::Joute)
    }

    /// The screen that [`Go::NextPhase`] hands the game on to.
    fn into_next(self: Box<Self>, _context: &mut Context) -> Option<Box<dyn Screen>> {
        None
    }
}

/// A change of screen.
pub enum Go {
    /// The same screen, but the game has moved on under the player's finger.
    MovedOn,
    /// In place of this one, the screen for the phase that its game has reached.
    NextPhase,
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
}

/// What a key or a click asks of the app.
#[derive(Clone)]
pub enum Command {
    Help,
    Back,
    Quit,
    /// A [`View::Command`] of the screen on top.
    Screen(Rc<dyn Any>),
}

/// A [`View`] with the type of its commands hidden, so that one stack can hold them all.
pub trait AnyView {
    fn any_keys(&self, context: &Context) -> Vec<Binding<Command>>;
    fn draw_any(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command>;
    fn handle_any(&mut self, command: &dyn Any, context: &mut Context) -> Option<Go>;
}

impl<V: View> AnyView for V {
    fn any_keys(&self, context: &Context) -> Vec<Binding<Command>> {
        self.keys(context).into_iter().map(|binding| binding.map(hidden)).collect()
    }

    fn draw_any(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command> {
        self.draw(canvas, page, context).into_iter().map(|(at, it)| (at, hidden(it))).collect()
    }

    fn handle_any(&mut self, command: &dyn Any, context: &mut Context) -> Option<Go> {
        self.handle(command.downcast_ref::<V::Command>()?.clone(), context)
    }
}

fn hidden(command: impl Any) -> Command {
    Command::Screen(Rc::new(command))
}
