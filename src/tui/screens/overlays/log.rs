//! The log of a finished game, on a page of its own.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};

use crate::rules::SeededGame;
use crate::text::Topic;
use crate::tui::arena::Arena;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::{self, CharacterScene};
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::text::{Paragraphs, Title};

/// The columns of the panel that shows how the game ended, on a large page.
const ENDING_WIDTH: u16 = 42;

pub struct LogScreen {
    seeded_game: SeededGame,
    arena: Arena,
}

#[derive(Clone, Copy)]
pub struct Scroll(isize);

impl LogScreen {
    pub fn new(seeded_game: &SeededGame) -> Self {
        Self { seeded_game: seeded_game.clone(), arena: Arena::new(seeded_game) }
    }
}

/// The log's panel, and the one beside it, which is empty on a small page.
fn panels(page: Rect) -> [Rect; 2] {
    let beside = if page::is_large(page) { ENDING_WIDTH } else { 0 };
    page::padded_body(page).layout(&Layout::horizontal([Constraint::Fill(1), beside.into()]))
}

/// The room for the log's lines. Their arrows go in the panel's margin.
fn body(page: Rect) -> Rect {
    let [log, _] = panels(page);
    let inside = panel::inside(log);
    Rect { width: inside.width + 1, ..inside }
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
        self.arena.scroll(by, self.seeded_game.setup(), body(context.page), context.lang());
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Scroll> {
        let lang = context.lang();
        let setup = self.seeded_game.setup();
        frame.render_widget(Title::new(lang.say(setup), ""), page);
        let [log, beside] = panels(page);
        frame.render_widget(Panel::new(lang.log_of(setup.kind())), log);
        frame.render_widget(self.arena.log(body(page), setup, lang), body(page));

        if let Some(ending) = self.seeded_game.ending()
            && !beside.is_empty()
        {
            frame.render_widget(Panel::new(lang.end_of(ending, setup)), beside);
            let inside = panel::inside(beside);
            let summary = Paragraphs::new(lang.summary(setup, ending), theme::PLAIN).centered();
            let heights = [Constraint::Max(backdrop::TALLEST), summary.height(inside.width).into()];
            let [picture, words] =
                inside.layout(&Layout::vertical(heights).spacing(1).flex(Flex::Center));
            let side = ending.winner();
            let character = Character::of(&self.seeded_game, self.seeded_game.game(), side);
            frame.render_widget(CharacterScene { character, pose: Pose::Healthy, side }, picture);
            frame.render_widget(summary, words);
        }
        Clicks::new()
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.seeded_game.setup().kind()))
    }
}
