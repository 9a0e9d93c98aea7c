//! The log of a finished game, on a page of its own.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};

use crate::rules::{Duel, Setup};
use crate::text::Topic;
use crate::tui::arena::Arena;
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screen::{Go, Screen, View};
use crate::tui::widgets::page;

pub struct LogScreen {
    setup: Setup,
    arena: Arena,
    /// How many of the latest events have been scrolled out of sight.
    scroll: usize,
}

#[derive(Clone, Copy)]
pub struct Scroll(isize);

impl LogScreen {
    pub fn new(duel: &Duel) -> Self {
        Self { setup: duel.setup(), arena: Arena::new(duel), scroll: 0 }
    }
}

fn body(page: Rect) -> Rect {
    let [_, body] = page.layout(&Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]));
    page::wide_column(body)
}

impl View for LogScreen {
    type Command = Scroll;

    fn keys(&self, context: &Context) -> Vec<Binding<Scroll>> {
        let lang = context.lang();
        let ends = [(KeyCode::Home, Scroll(-isize::MAX)), (KeyCode::End, Scroll(isize::MAX))];
        // An event may take two rows, and a page must skip none.
        let page = body(context.page).height / 2;
        vec![Binding::scrolling(lang.to_scroll(), page, Scroll), Binding::new(lang.to_ends(), ends)]
    }

    fn handle(&mut self, Scroll(by): Scroll, context: &mut Context) -> Option<Go> {
        let most = self.arena.log(self.setup, context.lang()).most_scroll(body(context.page));
        self.scroll = self.scroll.saturating_add_signed(-by).min(most);
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Scroll> {
        let lang = context.lang();
        page::title(canvas, page, &format!("{} · {}", lang.log(), lang.say(self.setup)), "");
        let log = self.arena.log(self.setup, lang);
        log.draw(canvas, body(page), self.scroll.min(log.most_scroll(body(page))));
        Clicks::new()
    }
}

impl Screen for LogScreen {
    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.setup.kind()))
    }
}
