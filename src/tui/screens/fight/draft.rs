//! A draft that has yet to be picked from: three champions.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::Command;
use super::view::GameView;
use crate::tui::arena::ArenaLayout;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;
use crate::tui::widgets::actions;
use crate::tui::widgets::buttons::{self, Buttons};

pub fn keys(view: &GameView, context: &Context) -> Vec<Binding<Command>> {
    let lang = context.lang();
    let picks = view.known().offered_actions();
    let selected = view.selected.unwrap_or_default();
    let confirm = picks.get(selected).map_or(Command::AskCoach, |&pick| Command::Act(pick));
    let coach = view.coach_key(picks.len(), lang);
    let places = picks.len() + usize::from(coach.is_some());

    let mut keys = vec![
        buttons::arrows(selected, places, Command::Select, lang),
        Binding::confirm(lang.to_act(), confirm),
    ];
    keys.extend(actions::hotkeys(view.seeded_game(), Command::Act, lang));
    keys.extend(coach);
    keys
}

pub fn draw(view: &GameView, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
    let lang = context.lang();
    let rows = ArenaLayout::new(page, view.kind(), 4);
    view.draw_arena(frame, page, rows, vec![(lang.draft_hint(), theme::STRONG)], context);

    let buttons = view.action_buttons(lang);
    let buttons = Buttons::new(&buttons, view.selected.unwrap_or_default(), lang);
    let mut clicks = Clicks::new();
    frame.render_stateful_widget(buttons, rows.buttons, &mut clicks);
    clicks
}
