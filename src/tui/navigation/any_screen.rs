//! Lets the app hold screens whose commands differ in type. Every [`Screen`] implements
//! [`AnyScreen`] automatically.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{Screen, Transition};
use crate::text::Topic;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};

/// A command of some screen, with its type erased. Only that screen can read it.
pub type AnyCommand = Rc<dyn Any>;

/// The methods of [`Screen`], with the type of its commands erased.
pub trait AnyScreen {
    fn keys(&self, context: &Context) -> Vec<Binding<AnyCommand>>;
    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<AnyCommand>;
    fn handle(&mut self, command: &AnyCommand, context: &mut Context) -> Option<Transition>;
    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Transition>;
    fn wake_in(&self) -> Option<Duration>;
    fn skip_animation(&mut self);
    fn on_return(&mut self, context: &Context);
    fn takes_text(&self) -> bool;
    fn write(&mut self, text: &str);
    fn help(&self) -> Option<Topic>;
}

fn erase_type<C: 'static>(command: C) -> AnyCommand {
    Rc::new(command)
}

impl<S: Screen> AnyScreen for S {
    fn keys(&self, context: &Context) -> Vec<Binding<AnyCommand>> {
        Screen::keys(self, context).into_iter().map(|binding| binding.map(erase_type)).collect()
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<AnyCommand> {
        let clicks = Screen::draw(self, frame, page_area, context);
        clicks.into_iter().map(|(area, command)| (area, erase_type(command))).collect()
    }

    fn handle(&mut self, command: &AnyCommand, context: &mut Context) -> Option<Transition> {
        let command = command.downcast_ref::<S::Command>()?;
        Screen::handle(self, command.clone(), context)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Transition> {
        Screen::advance(self, elapsed, context)
    }

    fn wake_in(&self) -> Option<Duration> {
        Screen::wake_in(self)
    }

    fn skip_animation(&mut self) {
        Screen::skip_animation(self);
    }

    fn on_return(&mut self, context: &Context) {
        Screen::on_return(self, context);
    }

    fn takes_text(&self) -> bool {
        Screen::takes_text(self)
    }

    fn write(&mut self, text: &str) {
        Screen::write(self, text);
    }

    fn help(&self) -> Option<Topic> {
        Screen::help(self)
    }
}
