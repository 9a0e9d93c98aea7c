//! Lets the app hold screens whose commands differ in type. Every [`Screen`] implements
//! [`AnyScreen`] automatically.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{Screen, Transition};
use crate::text::HelpTopic;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};

/// What a key or a click asks a screen to do. Each screen has its own command type, erased here.
pub type AnyCommand = Rc<dyn Any>;

/// The same methods as [`Screen`], with [`AnyCommand`] in place of the screen's own command type.
pub trait AnyScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding<AnyCommand>>;
    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<AnyCommand>;
    fn handle(&mut self, command: &AnyCommand, context: &mut Context) -> Option<Transition>;
    fn tick(&mut self, elapsed: Duration, context: &mut Context) -> Option<Transition>;
    fn time_until_next_frame(&self) -> Option<Duration>;
    fn skip_animation(&mut self);
    fn on_return(&mut self, context: &Context);
    fn has_text_field(&self) -> bool;
    fn insert_text(&mut self, text: &str);
    fn help_topic(&self) -> Option<HelpTopic>;
}

fn erase_type<C: 'static>(command: C) -> AnyCommand {
    Rc::new(command)
}

impl<S: Screen> AnyScreen for S {
    fn bindings(&self, context: &Context) -> Vec<Binding<AnyCommand>> {
        Screen::bindings(self, context).into_iter().map(|binding| binding.map(erase_type)).collect()
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<AnyCommand> {
        let clicks = Screen::draw(self, frame, page_area, context);
        clicks.into_iter().map(|(area, command)| (area, erase_type(command))).collect()
    }

    fn handle(&mut self, command: &AnyCommand, context: &mut Context) -> Option<Transition> {
        let own_command = command.downcast_ref::<S::Command>()?;
        Screen::handle(self, own_command.clone(), context)
    }

    fn tick(&mut self, elapsed: Duration, context: &mut Context) -> Option<Transition> {
        Screen::tick(self, elapsed, context)
    }

    fn time_until_next_frame(&self) -> Option<Duration> {
        Screen::time_until_next_frame(self)
    }

    fn skip_animation(&mut self) {
        Screen::skip_animation(self);
    }

    fn on_return(&mut self, context: &Context) {
        Screen::on_return(self, context);
    }

    fn has_text_field(&self) -> bool {
        Screen::has_text_field(self)
    }

    fn insert_text(&mut self, text: &str) {
        Screen::insert_text(self, text);
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Screen::help_topic(self)
    }
}
