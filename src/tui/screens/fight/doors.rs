//! The screen where the player picks a quest's next door.
//!
//! A quest's map is a series of stages. Each stage has two doors, with a room behind each door.
//! The cursor is the selected room. The player can move the cursor to any stage, to look around.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::Command;
use super::view::{GameView, Hint};
use crate::odds::Solver;
use crate::rules::Event;
use crate::rules::quest::{DOOR_ACTIONS, Quest};
use crate::text::{Answer, Lang, PreciseChance};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;
use crate::tui::widgets::actions;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::door_choice::{self, DoorChoice};
use crate::tui::widgets::page;
use crate::tui::widgets::road::{RoomPosition, UPPER_DOOR};
use crate::tui::widgets::text::Title;

const NEW_MAP_BUTTON_WIDTH: u16 = 19;
const NEW_MAP_BUTTON_HEIGHT: u16 = 3;

pub fn keys(
    view: &GameView,
    cursor: Option<RoomPosition>,
    context: &Context,
) -> Vec<Binding<Command>> {
    let lang = context.lang();
    let (selected_stage, selected_door) = match cursor {
        Some(room) => (room.stage, Some(room.door)),
        None => (quest(view).progress.stage, None),
    };

    let arrows = door_choice::selection_keys(selected_stage, selected_door, move_cursor_to, lang);
    let mut keys = Vec::from(arrows);
    // A key that has been held down since the previous screen must not open a door.
    if is_cursor_at_another_stage(view, cursor) {
        let clear_cursor = Command::MoveMapCursor(None);
        keys.push(Binding::confirm(lang.back_key_label(), clear_cursor).ignoring_repeats());
    } else if let Some(door) = selected_door {
        let open_door = Command::Play(DOOR_ACTIONS[door]);
        keys.push(Binding::confirm(lang.enter_door_key_label(), open_door).ignoring_repeats());
    }
    for hotkey in actions::hotkeys(view.seeded_game(), Command::Play, lang) {
        keys.push(hotkey.ignoring_repeats());
    }
    let button_count = DOOR_ACTIONS.len();
    if let Some(ask_coach_binding) = view.ask_coach_binding(button_count, lang) {
        keys.push(ask_coach_binding);
    }
    if offers_new_map(view) {
        keys.extend(new_map_button(lang).hotkey());
    }
    keys
}

pub fn draw(
    view: &GameView,
    cursor: Option<RoomPosition>,
    frame: &mut Frame,
    page_area: Rect,
    context: &Context,
) -> Clicks<Command> {
    let lang = context.lang();
    let bottom_area = door_choice::text_area(page_area);

    draw_title(view, frame, page_area, context);
    let mut clicks = draw_map_and_doors(view, cursor, frame, page_area, lang);
    if offers_new_map(view) {
        let columns = Layout::horizontal([Fill(1), Length(NEW_MAP_BUTTON_WIDTH)]).spacing(1);
        let [messages_area, button_area] = bottom_area.layout(&columns);
        clicks.extend(draw_new_map_button(frame, button_area, lang));
        draw_messages(view, cursor, frame, messages_area, lang);
    } else {
        draw_messages(view, cursor, frame, bottom_area, lang);
    }
    clicks
}

/// Whether `cursor` is on a room that the hero can't enter now.
pub fn is_cursor_at_another_stage(view: &GameView, cursor: Option<RoomPosition>) -> bool {
    cursor.is_some_and(|room| room.stage != quest(view).progress.stage)
}

fn quest(view: &GameView) -> &Quest {
    view.game().quest().expect("only a quest has doors")
}

fn move_cursor_to(room: RoomPosition) -> Command {
    Command::MoveMapCursor(Some(room))
}

/// A new map is offered only before the first door, and only if this map is unusually hard to win.
fn offers_new_map(view: &GameView) -> bool {
    let is_too_hard = view.solver.as_deref().is_some_and(|solver| solver.is_map_too_hard());
    is_too_hard && view.session.can_change_map()
}

fn new_map_button(lang: Lang) -> Button<Command> {
    Button::answer(Answer::NewMap, Command::NewMap, lang)
}

fn draw_title(view: &GameView, frame: &mut Frame, page_area: Rect, context: &Context) {
    let lang = context.lang();
    let difficulty = quest(view).progress.difficulty;
    let difficulty_text = match difficulty.rank() {
        Some(rank) => lang.rank_and_title(rank),
        None => lang.say(difficulty),
    };
    let name = format!("{} · {difficulty_text}", view.game_name(lang));
    let odds = match odds_text(view, view.solver_if_chance_is_shown(context), lang) {
        Some(text) => vec![Span::styled(text, theme::STRONG)],
        None => Vec::new(),
    };
    frame.render_widget(Title::new(name, odds), page_area);
}

/// The odds to show in the title. `solver` is `None` when the player's own chance is hidden.
fn odds_text(view: &GameView, solver: Option<&Solver>, lang: Lang) -> Option<String> {
    let quest = quest(view);
    let is_first_stage = quest.doors_taken.is_empty();
    if is_first_stage && let Some(rank) = quest.progress.difficulty.rank() {
        // A rank's difficulty is how often a simulated player wins at that rank. It gives nothing
        // away about this map, so it is always shown.
        return Some(lang.describe_rank_difficulty(rank));
    }
    let solver = solver?;
    if is_first_stage {
        Some(lang.best_play_on_this_map(PreciseChance(solver.starting_chance())))
    } else {
        Some(lang.describe_win_chance(view.game(), solver.chance(view.game())))
    }
}

fn draw_map_and_doors(
    view: &GameView,
    cursor: Option<RoomPosition>,
    frame: &mut Frame,
    page_area: Rect,
    lang: Lang,
) -> Clicks<Command> {
    let door_choice = DoorChoice {
        quest: quest(view),
        last_reward: lang.stage_rewards(view.seeded_game().latest_events()),
        selected_room: cursor,
        buttons: view.action_buttons(lang),
        select_room: move_cursor_to,
        lang,
    };
    let mut clicks = Clicks::new();
    frame.render_stateful_widget(door_choice, page_area, &mut clicks);
    clicks
}

fn draw_new_map_button(frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
    let button = new_map_button(lang);
    let button_area = Rect { height: NEW_MAP_BUTTON_HEIGHT, ..area };
    let mut clicks = Clicks::new();
    frame.render_stateful_widget(
        Buttons::single(&button, lang).without_selection(),
        button_area,
        &mut clicks,
    );
    clicks
}

/// Draws the coach's advice if it was asked for, and otherwise the hints.
fn draw_messages(
    view: &GameView,
    cursor: Option<RoomPosition>,
    frame: &mut Frame,
    area: Rect,
    lang: Lang,
) {
    if let Some(callout) = view.coach_callout(lang) {
        frame.render_widget(callout, area);
        return;
    }
    let paragraphs = view.hints_that_fit(area, hints(view, cursor, lang), lang).centered();
    let height = paragraphs.height(area.width);
    frame.render_widget(paragraphs, page::center_vertically(area, height));
}

/// Lists the hints from the most important to the least, since the last ones may not fit.
fn hints(view: &GameView, cursor: Option<RoomPosition>, lang: Lang) -> Vec<Hint> {
    let quest = quest(view);
    let has_just_started = quest.doors_taken.is_empty() && cursor.is_none();
    let mut hints = Vec::new();
    if offers_new_map(view) {
        hints.push((lang.harsh_map_warning(), theme::CAUTION));
    }
    // An omen is a special rule of a map. It is announced at the start, with a reminder after that.
    let omen_text = if has_just_started {
        lang.omen_announcement(quest.map)
    } else {
        quest.map.omen().map(|omen| lang.explain_omen(omen))
    };
    if let Some(text) = omen_text {
        hints.push((text, theme::OMEN));
    }
    if cursor.is_none() {
        for event in view.seeded_game().latest_events() {
            if let Event::Relic { relic, .. } = *event {
                hints.push((lang.explain_relic(relic), theme::RELIC));
            }
        }
        hints.push((lang.how_to_pick_a_door(), theme::REGULAR));
    }
    // On the first stage, a thief gets both relics whichever door is taken, so one door is checked.
    let can_steal_relic = quest.progress.relic_stolen(&quest.map, UPPER_DOOR).is_some();
    if can_steal_relic && !is_cursor_at_another_stage(view, cursor) {
        hints.push((lang.thief_takes_both_relics(), theme::REGULAR));
    }
    if let Some(room) = cursor
        && let Some(encounter) = room.encounter(quest)
    {
        for text in lang.explain_moves(encounter.foe) {
            hints.push((text, theme::FAINT));
        }
    }
    // A foe's power is a bonus to the damage that it deals.
    if has_just_started && quest.progress.foe_power() > 0 {
        hints.push((lang.power_explained(), theme::FAINT));
    }
    hints
}
