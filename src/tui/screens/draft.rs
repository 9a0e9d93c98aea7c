//! A draft: three champions to pick from.

use std::time::Duration;

use ratatui::layout::Rect;

use super::Live;
use crate::rules::Action;
use crate::text::Topic;
use crate::tui::arena::Rows;
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screen::{Go, Screen, View};
use crate::tui::theme;
use crate::tui::widgets::buttons;

pub struct Draft(pub Live);

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Pick(Action),
    Coach,
}

impl View for Draft {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (Self(live), lang) = (self, context.lang());
        let picks = live.known().offered();
        let confirm = picks.get(live.selected).map_or(Command::Coach, |&it| Command::Pick(it));
        let arrows = buttons::arrows(live.selected, picks.len() + 1, Command::Select, lang);
        let keys = [arrows, Binding::confirm(lang.to_act(), confirm)].into_iter();
        keys.chain(live.hotkeys(Command::Pick, lang))
            .chain(live.coach_key(Command::Coach, picks.len(), lang))
            .collect()
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command> {
        let (Self(live), lang) = (self, context.lang());
        let rows = Rows::new(page, live.kind(), 4);
        live.draw(canvas, page, rows, vec![(lang.draft_hint(), theme::STRONG)], context);
        buttons::draw(canvas, rows.buttons, &live.buttons(Command::Pick, lang), live.selected, lang)
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Select(index) => self.0.selected = index,
            Command::Pick(pick) => return self.0.play(pick, context).then_some(Go::NextPhase),
            Command::Coach => self.0.ask_coach(context.lang()),
        }
        None
    }
}

impl Screen for Draft {
    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.0.advance(elapsed, context)
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::of(self.0.session.duel()))
    }

    fn into_next(self: Box<Self>, context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(self.0.into_next(context))
    }
}
