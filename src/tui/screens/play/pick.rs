//! A draft: three champions to pick from.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::InPlay;
use crate::rules::Action;
use crate::tui::arena::Rows;
use crate::tui::widgets::buttons;
use crate::tui::widgets::buttons::Buttons;
use crate::tui::{Binding, Clicks, Component, Context, Go, theme};

/// The phase in which a champion is picked. It keeps nothing of its own.
pub struct Pick;

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Pick(Action),
    Coach,
}

impl Component for InPlay<Pick> {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let picks = self.known().offered();
        let confirm = picks.get(self.selected).map_or(Command::Coach, |&it| Command::Pick(it));
        let coach = self.coach_key(Command::Coach, picks.len(), lang);
        let places = picks.len() + usize::from(coach.is_some());
        let arrows = buttons::arrows(self.selected, places, Command::Select, lang);
        let keys = [arrows, Binding::confirm(lang.to_act(), confirm)].into_iter();
        keys.chain(self.hotkeys(Command::Pick, lang)).chain(coach).collect()
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let rows = Rows::new(page, self.kind(), 4);
        self.draw_arena(frame, page, rows, vec![(lang.draft_hint(), theme::STRONG)], context);
        let buttons = self.action_buttons(Command::Pick, lang);
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Buttons::new(&buttons, self.selected, lang),
            rows.buttons,
            &mut clicks,
        );
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Select(index) => self.selected = index,
            Command::Pick(pick) => return self.play(pick, context).then(|| self.next_screen()),
            Command::Coach => self.ask_coach(context),
        }
        None
    }
}
