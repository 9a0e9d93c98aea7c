//! A fight left to the dice: a turn at a time, by itself, or straight to its end.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Live;
use crate::rules::Action;
use crate::text::{Answer, Lang, Topic};
use crate::tui::arena::Rows;
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screen::{Go, Screen, View};
use crate::tui::widgets::buttons::{self, Button};

pub struct Watch(pub Live);

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    /// Finishes the turn under way or, with none, rolls the next.
    Next,
    Act(Action),
    PlayOrPause,
    ToEnd,
    Scroll(isize),
}

impl Watch {
    fn rows(&self, page: Rect) -> Rows {
        Rows::new(page, self.0.kind(), 3)
    }

    fn buttons(&self, lang: Lang) -> [Button<Command>; 3] {
        let auto = if self.0.arena.is_auto() { lang.pause() } else { lang.auto_play() };
        [
            Button::lettered(' ', lang.say(Action::Roll), Command::Next),
            Button::lettered('p', auto, Command::PlayOrPause),
            Button::lettered(Answer::Skip.letter(lang), lang.skip_to_end(), Command::ToEnd),
        ]
    }
}

impl View for Watch {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (Self(live), lang) = (self, context.lang());
        let buttons = self.buttons(lang);
        let mut keys = vec![buttons::arrows(live.selected, buttons.len(), Command::Select, lang)];
        keys.extend(buttons.iter().filter_map(Button::hotkey));
        keys.push(
            Binding::confirm(lang.to_act(), buttons[live.selected].command)
                .or(KeyCode::End, Command::ToEnd),
        );
        keys.extend(live.hotkeys(Command::Act, lang));
        keys.push(Binding::scrolling(
            lang.to_log(),
            self.rows(context.page).log_area().height,
            Command::Scroll,
        ));
        keys
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, rows) = (context.lang(), self.rows(page));
        self.0.draw(canvas, page, rows, Vec::new(), context);
        buttons::draw(canvas, rows.buttons, &self.buttons(lang), self.0.selected, lang)
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let (log, live) = (self.rows(context.page).log_area(), &mut self.0);
        match command {
            Command::Select(index) => live.selected = index,
            Command::Next if live.arena.is_moving() => live.arena.hurry(),
            Command::Next => return self.handle(Command::Act(Action::Roll), context),
            Command::Act(action) => {
                let is_over = live.play(action, context) && live.session.duel().ending().is_some();
                return is_over.then_some(Go::MovedOn);
            }
            Command::PlayOrPause => live.arena.set_auto(!live.arena.is_auto()),
            Command::ToEnd => {
                while live.session.play_first_offer() {}
                live.arena.hurry();
            }
            Command::Scroll(by) => live.arena.scroll(by, live.session.duel(), log, context.lang()),
        }
        None
    }
}

impl Screen for Watch {
    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.0.advance(elapsed, context)
    }

    fn wake_in(&self) -> Option<Duration> {
        self.0.arena.wake_in()
    }

    fn hurry(&mut self) {
        self.0.arena.hurry();
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::of(self.0.session.duel()))
    }

    fn into_next(self: Box<Self>, context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(self.0.into_next(context))
    }
}
