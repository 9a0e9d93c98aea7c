//! A fight with no choices, as in Knight vs Dragon. The player rolls a turn at a time, turns on
//! auto-play, or skips to the end.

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

const BUTTONS_HEIGHT: u16 = 3;

pub fn keys(view: &GameView, context: &Context) -> Vec<Binding<Command>> {
    let lang = context.lang();
    let buttons = make_buttons(view, lang);
    let selected = selected_button_index(view);
    let confirm_key = Binding::confirm(lang.act_key_label(), buttons[selected].command);
    let letter_keys_for_roll = actions::hotkeys(view.seeded_game(), Command::Play, lang);

    let mut keys = vec![buttons::arrow_keys(selected, buttons.len(), Command::Select, lang)];
    keys.extend(buttons.iter().filter_map(Button::hotkey));
    keys.push(confirm_key.with_unlisted_key(KeyCode::End, Command::SkipToTheEnd));
    keys.extend(letter_keys_for_roll);
    keys.push(layout(view, context.page_area).scroll_keys(Command::ScrollLog, lang));
    keys
}

pub fn draw(
    view: &GameView,
    frame: &mut Frame,
    page_area: Rect,
    context: &Context,
) -> Clicks<Command> {
    let lang = context.lang();
    let layout = layout(view, page_area);
    let hints = view.introduction_hint(lang).into_iter().collect();

    view.draw_arena(frame, page_area, layout, hints, context);
    draw_buttons(view, frame, layout.buttons, lang)
}

pub fn layout(view: &GameView, page_area: Rect) -> ArenaLayout {
    ArenaLayout::new(page_area, view.kind(), BUTTONS_HEIGHT)
}

fn selected_button_index(view: &GameView) -> usize {
    view.selected_button.unwrap_or(0)
}

fn make_buttons(view: &GameView, lang: Lang) -> [Button<Command>; 3] {
    let auto_play_label =
        if view.arena.is_auto_playing() { lang.pause_label() } else { lang.auto_play_label() };
    [
        Button::with_char_key(' ', lang.say(Action::Roll), Command::Play(Action::Roll)),
        Button::with_char_key('p', auto_play_label, Command::ToggleAutoPlay),
        // An `Answer` is a reply to a `--plain` prompt. The button borrows its letter and name.
        Button::answer(Answer::SkipToEnd, Command::SkipToTheEnd, lang),
    ]
}

fn draw_buttons(view: &GameView, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
    let buttons = make_buttons(view, lang);
    let selected = selected_button_index(view);
    let mut clicks = Clicks::new();
    frame.render_stateful_widget(Buttons::new(&buttons, selected, lang), area, &mut clicks);
    clicks
}
