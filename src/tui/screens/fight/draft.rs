//! The draft, in which the player picks one of three champions for Elemental Monsters.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::Command;
use super::view::GameView;
use crate::text::Lang;
use crate::tui::arena::ArenaLayout;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;
use crate::tui::widgets::actions;
use crate::tui::widgets::buttons::{self, Buttons};

const BUTTONS_HEIGHT: u16 = 4;

pub fn keys(view: &GameView, context: &Context) -> Vec<Binding<Command>> {
    let lang = context.lang();
    // A draft's only actions are the picks, one for each champion.
    let champion_picks = view.shown_game().legal_and_illegal_actions();
    let button_count = champion_picks.len();
    let selected_index = selected_index(view);
    // The arrows select each button in turn, and then the "ask the coach" entry in the footer.
    let ask_coach_binding = view.ask_coach_binding(button_count, lang);
    let selectable_count =
        if ask_coach_binding.is_some() { button_count + 1 } else { button_count };
    let is_button_selected = selected_index < button_count;
    let selected_command = if is_button_selected {
        Command::Play(champion_picks[selected_index])
    } else {
        Command::AskCoach
    };

    let mut keys = vec![
        buttons::arrow_keys(selected_index, selectable_count, Command::Select, lang),
        Binding::confirm(lang.act_key_label(), selected_command),
    ];
    keys.extend(actions::hotkeys(view.seeded_game(), Command::Play, lang));
    if let Some(ask_coach_binding) = ask_coach_binding {
        keys.push(ask_coach_binding);
    }
    keys
}

pub fn draw(
    view: &GameView,
    frame: &mut Frame,
    page_area: Rect,
    context: &Context,
) -> Clicks<Command> {
    let lang = context.lang();
    let layout = ArenaLayout::new(page_area, view.kind(), BUTTONS_HEIGHT);
    let hints = vec![(lang.draft_hint(), theme::STRONG)];

    view.draw_arena(frame, page_area, layout, hints, context);
    draw_buttons(view, frame, layout.buttons, lang)
}

fn selected_index(view: &GameView) -> usize {
    view.selected_button.unwrap_or(0)
}

fn draw_buttons(view: &GameView, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
    let buttons = view.action_buttons(lang);
    let selected = selected_index(view);
    let mut clicks = Clicks::new();
    frame.render_stateful_widget(Buttons::new(&buttons, selected, lang), area, &mut clicks);
    clicks
}
