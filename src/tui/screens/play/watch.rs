//! A fight left to the dice: a turn at a time, by itself, or straight to its end.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

use super::InPlay;
use crate::rules::Action;
use crate::text::{Answer, Lang};
use crate::tui::arena::Rows;
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::{Binding, Clicks, Component, Context, Go};

/// The phase in which the dice decide. It keeps nothing of its own.
pub struct Watch;

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),

    Act(Action),
    PlayOrPause,
    ToEnd,
    Scroll(isize),
}

impl InPlay<Watch> {
    fn rows(&self, page: Rect) -> Rows {
        Rows::new(page, self.kind(), 3)
    }

    fn buttons(&self, lang: Lang) -> [Button<Command>; 3] {
        let auto = if self.arena.is_auto() { lang.pause() } else { lang.auto_play() };
        [
            Button::lettered(' ', lang.say(Action::Roll), Command::Act(Action::Roll)),
            Button::lettered('p', auto, Command::PlayOrPause),
            Button::answer(Answer::Skip, Command::ToEnd, lang),
        ]
    }
}

impl Component for InPlay<Watch> {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let buttons = self.buttons(lang);
        let mut keys = vec![buttons::arrows(self.selected, buttons.len(), Command::Select, lang)];
        keys.extend(buttons.iter().filter_map(Button::hotkey));
        keys.push(
            Binding::confirm(lang.to_act(), buttons[self.selected].command)
                .or(KeyCode::End, Command::ToEnd),
        );
        keys.extend(self.hotkeys(Command::Act, lang));
        keys.push(self.rows(context.page).scroll_key(Command::Scroll, lang));
        keys
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, rows) = (context.lang(), self.rows(page));
        self.draw_arena(frame, page, rows, Vec::new(), context);
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Buttons::new(&self.buttons(lang), self.selected, lang),
            rows.buttons,
            &mut clicks,
        );
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let log = self.rows(context.page).log_area();
        match command {
            Command::Select(index) => self.selected = index,

            Command::Act(action) => {
                let is_over = self.play(action, context) && self.duel().ending().is_some();
                return is_over.then_some(Go::MovedOn);
            }
            Command::PlayOrPause => self.arena.set_auto(!self.arena.is_auto()),
            Command::ToEnd => {
                while self.session.play_first_offer() {}
                self.arena.hurry();
            }
            Command::Scroll(by) => {
                self.arena.scroll(by, self.session.duel().setup(), log, context.lang())
            }
        }
        None
    }
}
