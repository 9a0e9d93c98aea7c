//! A fight left to the dice: a turn at a time, by itself, or straight to its end.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

use super::Command;
use super::view::GameView;
use crate::rules::Action;
use crate::text::{Answer, Lang};
use crate::tui::arena::ArenaLayout;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::widgets::actions;
use crate::tui::widgets::buttons::{self, Button, Buttons};

pub fn rows(view: &GameView, page: Rect) -> ArenaLayout {
    ArenaLayout::new(page, view.kind(), 3)
}

fn buttons(view: &GameView, lang: Lang) -> [Button<Command>; 3] {
    let play_or_pause = if view.arena.is_auto() { lang.pause() } else { lang.auto_play() };
    [
        Button::lettered(' ', lang.say(Action::Roll), Command::Act(Action::Roll)),
        Button::lettered('p', play_or_pause, Command::PlayOrPause),
        Button::answer(Answer::Skip, Command::SkipToTheEnd, lang),
    ]
}

pub fn keys(view: &GameView, context: &Context) -> Vec<Binding<Command>> {
    let lang = context.lang();
    let buttons = buttons(view, lang);
    let selected = view.selected.unwrap_or_default();
    let confirm = Binding::confirm(lang.to_act(), buttons[selected].command);

    let mut keys = vec![buttons::arrows(selected, buttons.len(), Command::Select, lang)];
    keys.extend(buttons.iter().filter_map(Button::hotkey));
    keys.push(confirm.or(KeyCode::End, Command::SkipToTheEnd));
    keys.extend(actions::hotkeys(view.seeded_game(), Command::Act, lang));
    keys.push(rows(view, context.page).scroll_key(Command::ScrollLog, lang));
    keys
}

pub fn draw(view: &GameView, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
    let lang = context.lang();
    let rows = rows(view, page);
    view.draw_arena(frame, page, rows, Vec::from_iter(view.introduction(lang)), context);

    let buttons = buttons(view, lang);
    let buttons = Buttons::new(&buttons, view.selected.unwrap_or_default(), lang);
    let mut clicks = Clicks::new();
    frame.render_stateful_widget(buttons, rows.buttons, &mut clicks);
    clicks
}
