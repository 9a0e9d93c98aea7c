//! The log of a finished game, on a page of its own.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

use crate::rules::{Duel, Setup};
use crate::text::Topic;
use crate::tui::arena::Arena;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::screen::{Screen, Transition};
use crate::tui::widgets::page;
use crate::tui::widgets::words::Title;

pub struct LogScreen {
    setup: Setup,
    arena: Arena,
}

#[derive(Clone, Copy)]
pub struct Scroll(isize);

impl LogScreen {
    pub fn new(duel: &Duel) -> Self {
        Self { setup: duel.setup(), arena: Arena::new(duel) }
    }
}

fn body(page: Rect) -> Rect {
    page::wide_column(page::below(page, 2))
}

impl Screen for LogScreen {
    type Command = Scroll;

    fn keys(&self, context: &Context) -> Vec<Binding<Scroll>> {
        let lang = context.lang();
        let ends = [(KeyCode::Home, Scroll(-isize::MAX)), (KeyCode::End, Scroll(isize::MAX))];
        // An event may take two rows, and a page must skip none.
        let page = body(context.page).height / 2;
        vec![Binding::scrolling(lang.to_scroll(), page, Scroll), Binding::new(lang.to_ends(), ends)]
    }

    fn handle(&mut self, Scroll(by): Scroll, context: &mut Context) -> Option<Transition> {
        self.arena.scroll(by, self.setup, body(context.page), context.lang());
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Scroll> {
        let lang = context.lang();
        frame.render_widget(
            Title::new(
                format!("{} · {}", lang.log_of(self.setup.kind()), lang.say(self.setup)),
                "",
            ),
            page,
        );
        frame.render_widget(self.arena.log(body(page), self.setup, lang), body(page));
        Clicks::new()
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.setup.kind()))
    }
}
