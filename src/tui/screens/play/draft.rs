//! A draft: three champions to pick from.

use ratatui::layout::Rect;

use super::InPlay;
use crate::rules::Action;
use crate::tui::arena::Rows;
use crate::tui::widgets::buttons;
use crate::tui::{Binding, Canvas, Clicks, Context, Go, View, theme};

pub struct Draft;

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Pick(Action),
    Coach,
}

impl View for InPlay<Draft> {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let picks = self.known().offered();
        let confirm = picks.get(self.selected).map_or(Command::Coach, |&it| Command::Pick(it));
        let arrows = buttons::arrows(self.selected, picks.len() + 1, Command::Select, lang);
        let keys = [arrows, Binding::confirm(lang.to_act(), confirm)].into_iter();
        keys.chain(self.hotkeys(Command::Pick, lang))
            .chain(self.coach_key(Command::Coach, picks.len(), lang))
            .collect()
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let rows = Rows::new(page, self.kind(), 4);
        self.draw_arena(canvas, page, rows, vec![(lang.draft_hint(), theme::STRONG)], context);
        buttons::draw(
            canvas,
            rows.buttons,
            &self.action_buttons(Command::Pick, lang),
            self.selected,
            lang,
        )
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Select(index) => self.selected = index,
            Command::Pick(pick) => return self.play(pick, context).then_some(Go::NextPhase),
            Command::Coach => self.ask_coach(context.lang()),
        }
        None
    }
}
