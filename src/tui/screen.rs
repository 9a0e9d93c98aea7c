//! What the app asks of a screen, and how one stack holds screens whose commands differ in type.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Position, Rect};

use super::context::Context;
use super::keys::{Binding, Clicks};
use super::route::Go;
use crate::text::Topic;

/// How a screen looks, and what it does with the player's keys and clicks.
pub trait Component {
    type Command: Clone + 'static;

    /// The keys that work now. Dispatch, the footer and help all read this one table.
    fn keys(&self, context: &Context) -> Vec<Binding<Self::Command>>;

    /// Draws on `page`, which is at least 78×23, and returns where a click gives a command.
    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Self::Command>;

    fn handle(&mut self, command: Self::Command, context: &mut Context) -> Option<Go>;
}

/// How a screen lives on the stack, whatever its commands.
pub trait Screen {
    /// Lets time pass and takes in finished work. The app calls it around every input.
    fn advance(&mut self, _elapsed: Duration, _context: &mut Context) -> Option<Go> {
        None
    }

    /// How soon `advance` is next needed, if anything is moving.
    fn wake_in(&self) -> Option<Duration> {
        None
    }

    /// Skips to the end of whatever is moving.
    fn hurry(&mut self) {}

    /// The app calls this when the screen comes back to the top of the stack.
    fn on_return(&mut self, _context: &Context) {}

    /// Whether a game that reaches this screen stops the keys that the player is still tapping.
    fn stops_presses(&self) -> bool {
        false
    }

    /// Whether the screen has a field, so that letters are text and not commands.
    fn takes_text(&self) -> bool {
        false
    }

    /// Adds what was typed or pasted to the screen's field.
    fn write(&mut self, _text: &str) {}

    /// The topic that `?` explains here.
    fn help(&self) -> Option<Topic> {
        Some(Topic::Joute)
    }
}

/// A screen as the stack holds it. The app passes in keys and places, and the screen's own commands
/// never leave it, so they keep their type.
pub trait Layer {
    fn screen(&self) -> &dyn Screen;

    fn screen_mut(&mut self) -> &mut dyn Screen;

    fn keys(&self, context: &Context) -> Vec<Binding<()>>;

    fn draw(&mut self, frame: &mut Frame, page: Rect, context: &Context);

    fn press(&mut self, key: KeyCode, context: &mut Context) -> Option<Go>;

    fn click(&mut self, position: Position, context: &mut Context) -> Option<Go>;
}

struct Mounted<S: Component> {
    screen: S,
    /// Where the last frame can be clicked.
    clicks: Clicks<S::Command>,
}

/// Makes `screen` ready for the stack.
pub fn mount<S: Component + Screen + 'static>(screen: S) -> Box<dyn Layer> {
    Box::new(Mounted { screen, clicks: Clicks::new() })
}

impl<S: Component + Screen> Layer for Mounted<S> {
    fn screen(&self) -> &dyn Screen {
        &self.screen
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        &mut self.screen
    }

    fn keys(&self, context: &Context) -> Vec<Binding<()>> {
        self.screen.keys(context).into_iter().map(Binding::erased).collect()
    }

    fn draw(&mut self, frame: &mut Frame, page: Rect, context: &Context) {
        self.clicks = self.screen.draw(frame, page, context);
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> Option<Go> {
        let command = self.screen.keys(context).iter().find_map(|it| it.command(key))?;
        self.screen.handle(command, context)
    }

    fn click(&mut self, position: Position, context: &mut Context) -> Option<Go> {
        let (_, command) = self.clicks.iter().rfind(|(area, _)| area.contains(position))?;
        self.screen.handle(command.clone(), context)
    }
}
