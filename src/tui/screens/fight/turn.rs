//! The fight screen while the player chooses among the hero's actions or, in a joust, the dragon's.
//!
//! The screen draws `view.shown_game()`, which stays behind `view.game()` until an animation ends.
//! In a joust against the computer, an action chosen during the computer's turn waits in a queue.

use std::collections::VecDeque;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::Command;
use super::view::{GameView, Hint, default_selection};
use crate::rules::fight::{ACTIONS as HERO_ACTIONS, Fight, Move};
use crate::rules::{Action, Setup, Side};
use crate::text::{Answer, Lang};
use crate::tui::arena::ArenaLayout;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;
use crate::tui::widgets::actions;
use crate::tui::widgets::buttons::{self, Button, Buttons};

pub fn keys(view: &GameView, context: &Context) -> Vec<Binding<Command>> {
    let lang = context.lang();
    let repeat_button = repeat_button(view, lang);
    let mut commands = button_commands(view, repeat_button.as_ref());
    let button_count = commands.len();
    let ask_coach_binding = view.ask_coach_binding(button_count, lang);
    if ask_coach_binding.is_some() {
        // The arrows reach "ask the coach" in the footer, as if it were one more button.
        commands.push(Some(Command::AskCoach));
    }
    let mut keys = vec![arrow_keys(view, &commands, lang)];
    for key in action_keys(view, &commands, lang) {
        // With the dice face up, each turn needs its own choice, so a held key plays only once.
        keys.push(if has_dice_face_up(view) { key.ignoring_repeats() } else { key });
    }
    if let Some(hotkey) = repeat_button.and_then(|button| button.hotkey()) {
        keys.push(hotkey);
    }
    keys.push(layout(view, context.page_area, lang).scroll_keys(Command::ScrollLog, lang));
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
    let layout = layout(view, page_area, lang);
    let hints = hints(view, layout.text_area.width, lang);

    view.draw_arena(frame, page_area, layout, hints, context);
    draw_buttons(view, frame, layout.buttons, lang)
}

pub fn layout(view: &GameView, page_area: Rect, lang: Lang) -> ArenaLayout {
    let buttons_height = buttons::required_height(&buttons(view, lang), ArenaLayout::BUTTON_HEIGHT);
    let is_showing_advice = view.coach_callout(lang).is_some();
    if is_showing_advice {
        ArenaLayout::with_full_text_area(page_area, view.kind(), buttons_height)
    } else {
        ArenaLayout::new(page_area, view.kind(), buttons_height)
    }
}

/// Plays `action` as soon as it is the player's turn, and selects a button for the next turn.
pub fn choose(action: Action, queue: &mut ActionQueue, view: &mut GameView, context: &mut Context) {
    let chosen_index = offered_actions(view).iter().position(|&offered| offered == action);
    queue.actions.push_back(action);
    queue.play_all(view, context);

    // In a joust, `effective_selection` replaces a disabled button with an enabled one.
    let can_stay_selected = can_choose(view, action) || is_joust(view);
    let is_same_person_next = !view.setup().is_between_two_people();
    view.selected_button = if can_stay_selected && is_same_person_next {
        chosen_index
    } else {
        default_selection(view.setup())
    };
}

/// The actions that the player chose while waiting for the computer to play.
#[derive(Default)]
pub struct ActionQueue {
    actions: VecDeque<Action>,
}

impl ActionQueue {
    /// Plays the queued actions without waiting for animations. The computer plays in between.
    pub fn play_all(&mut self, view: &mut GameView, context: &mut Context) {
        while let Some(&action) = self.actions.front() {
            view.play_automatic_actions(context);
            if view.is_computers_turn() {
                // The computer can't play until its odds have been worked out.
                return;
            }
            self.actions.pop_front();
            view.try_play(action, context);
        }
    }
}

fn is_joust(view: &GameView) -> bool {
    matches!(view.setup(), Setup::Joust(_))
}

/// Whether the player sees the dice before choosing. Elemental Monsters rolls none in a fight.
fn has_dice_face_up(view: &GameView) -> bool {
    view.shown_game().fight().is_some()
}

/// The actions on the player's buttons, enabled or not. On the computer's turn, these are the actions
/// of the player's next turn.
fn offered_actions(view: &GameView) -> &'static [Action] {
    if let Setup::Joust(joust_setup) = view.setup()
        && view.is_computers_turn()
    {
        return match joust_setup.seats.player_side() {
            Side::Hero => &HERO_ACTIONS,
            Side::Foe => joust_setup.pairing.dragon_actions(),
        };
    }
    if view.has_finished_a_stage() {
        // The quest has moved on to the next doors, but the fight that was won is still on screen.
        return view.shown_game().legal_and_illegal_actions();
    }
    view.game().legal_and_illegal_actions()
}

/// Whether the player may choose `action`. On the computer's turn, a chosen action is queued.
fn can_choose(view: &GameView, action: Action) -> bool {
    if !view.is_computers_turn() {
        return view.can_play(action);
    }
    match (view.game().fight(), action.dragon_move()) {
        (Some(fight), Some(dragon_move)) => will_be_in_hand(dragon_move, fight),
        // A hero's action can always be queued. It is checked when its turn comes.
        _ => true,
    }
}

/// Whether the dragon will hold `dragon_move` at its next choice. Its hand is its unspent moves.
fn will_be_in_hand(dragon_move: Move, fight: &Fight) -> bool {
    // The last move in hand is played automatically, and then the dragon gets all its moves back.
    let is_hand_about_to_refill = fight.moves_in_hand().count() <= 1;
    is_hand_about_to_refill || fight.moves_in_hand().any(|in_hand| in_hand == dragon_move)
}

/// The selected button. In a joust, if that button is disabled, this gives the first enabled button.
fn effective_selection(view: &GameView) -> Option<usize> {
    let index = view.selected_button?;
    let actions = offered_actions(view);
    let is_disabled = actions.get(index).is_some_and(|&action| !can_choose(view, action));
    if is_disabled && is_joust(view) {
        let first_enabled = actions.iter().position(|&action| can_choose(view, action));
        return Some(first_enabled.unwrap_or(0));
    }
    Some(index)
}

/// The button that is drawn as selected. During an animation, that is the button just pressed.
fn highlighted_index(view: &GameView) -> Option<usize> {
    let is_animating_an_action = view.shown_game() != view.game();
    if is_animating_an_action && !view.is_repeating() {
        let last_action = view.seeded_game().actions().last()?;
        return view
            .shown_game()
            .legal_and_illegal_actions()
            .iter()
            .position(|action| action == last_action);
    }
    if view.is_computers_turn() { None } else { effective_selection(view) }
}

/// The command of each button, in order. A disabled button has `None`.
fn button_commands(
    view: &GameView,
    repeat_button: Option<&Button<Command>>,
) -> Vec<Option<Command>> {
    let mut commands = Vec::new();
    for &action in offered_actions(view) {
        commands.push(if can_choose(view, action) { Some(Command::Play(action)) } else { None });
    }
    if let Some(button) = repeat_button {
        commands.push(if button.enabled { Some(button.command) } else { None });
    }
    commands
}

fn action_keys(view: &GameView, commands: &[Option<Command>], lang: Lang) -> Vec<Binding<Command>> {
    let mut keys = Vec::new();
    if let Some(command) = enter_command(view, commands) {
        keys.push(Binding::confirm(lang.act_key_label(), command));
    }
    for &action in offered_actions(view) {
        if can_choose(view, action) {
            keys.push(actions::hotkey(action, view.setup(), Command::Play(action), lang));
        }
    }
    keys
}

/// Enter presses the selected button or, if there is none to press, skips the animation.
fn enter_command(view: &GameView, commands: &[Option<Command>]) -> Option<Command> {
    if let Some(index) = effective_selection(view)
        && let Some(&Some(command)) = commands.get(index)
    {
        return Some(command);
    }
    if view.arena.is_animating() { Some(Command::SkipAnimation) } else { None }
}

fn arrow_keys(view: &GameView, commands: &[Option<Command>], lang: Lang) -> Binding<Command> {
    let mut reachable: Vec<usize> = (0..commands.len()).collect();
    if is_joust(view) {
        // Most of the dragon's buttons may be disabled at once, so the arrows skip them.
        reachable.retain(|&index| commands[index].is_some());
    }
    let first = reachable.first().copied().unwrap_or(0);
    let (left, right) = match effective_selection(view) {
        Some(selected) => {
            let previous = reachable.iter().copied().rfind(|&index| index < selected);
            let next = reachable.iter().copied().find(|&index| index > selected);
            (previous.unwrap_or(selected), next.unwrap_or(selected))
        }
        None => (first, first),
    };
    Binding::horizontal(lang.choose_key_label(), Command::Select(left), Command::Select(right))
}

fn buttons(view: &GameView, lang: Lang) -> Vec<Button<Command>> {
    let mut buttons = view.action_buttons(lang);
    if let Some(button) = repeat_button(view, lang) {
        buttons.push(button);
    }
    buttons
}

/// The button that plays the last action turn after turn, in Elemental Monsters. Its description
/// names that action, or says why the button is disabled.
fn repeat_button(view: &GameView, lang: Lang) -> Option<Button<Command>> {
    if has_dice_face_up(view) {
        return None;
    }
    let button = Button::answer(Answer::Repeat, Command::RepeatAction, lang);
    if view.is_repeating() {
        return Some(button.with_description(&lang.any_key_stops_repeating(), theme::STRONG));
    }
    let action_to_repeat = view.session.action_to_repeat();
    if view.arena.is_animating() {
        // The description is left blank, because it would give away how this turn ends.
        let can_repeat = action_to_repeat.is_ok();
        return Some(button.with_description(" ", theme::FAINT).enabled_if(can_repeat));
    }
    Some(match action_to_repeat {
        Ok(action) => button.with_description(&lang.describe_repeat(action), theme::REGULAR),
        Err(reason) => button.with_description(&lang.say(reason), theme::FAINT).enabled_if(false),
    })
}

fn draw_buttons(view: &GameView, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
    let buttons = buttons(view, lang);
    // An index past the last button highlights none.
    let highlighted = highlighted_index(view).unwrap_or(buttons.len());
    let mut clicks = Clicks::new();
    frame.render_stateful_widget(Buttons::new(&buttons, highlighted, lang), area, &mut clicks);
    // On the computer's turn, the computer's actions are drawn as buttons. Those can't be clicked.
    clicks.retain(|(_, command)| match command {
        Command::Play(action) => offered_actions(view).contains(action),
        _ => true,
    });
    clicks
}

/// The sentences that explain this turn, and how the selected action's damage is calculated.
fn hints(view: &GameView, text_width: u16, lang: Lang) -> Vec<Hint> {
    let mut hints = Vec::new();
    // While a turn plays out, its events are shown in place of the hints.
    if view.arena.is_animating() || view.is_computers_turn() {
        return hints;
    }
    // A quest shows a room's rewards on the map, but no map comes between the last room and the
    // dragon, so that room's rewards are shown here.
    if let Some(rewards) = lang.stage_rewards(view.seeded_game().latest_events()) {
        hints.push((rewards, theme::GOOD));
    }
    if let Some(hint) = view.introduction_hint(lang) {
        hints.push(hint);
    }

    let game = view.shown_game();
    let actions = game.legal_and_illegal_actions();
    let selected_action = effective_selection(view).and_then(|index| actions.get(index).copied());
    let selected_dragon_move = selected_action.and_then(Action::dragon_move);
    if let Some(dragon_move) = selected_dragon_move {
        hints.push((lang.explain_dragon_move(dragon_move), theme::REGULAR));
    } else if let Some(text) = lang.coming_move_hint(game) {
        hints.push((text, theme::REGULAR));
    }

    if let Some(fight) = game.fight()
        && let Some(action) = selected_action
    {
        if let Some(dragon_move) = selected_dragon_move
            && let Some(heros_replies) = lang.describe_heros_replies(fight, dragon_move)
        {
            hints.push((heros_replies, theme::CHART));
        }
        hints.extend(calculation_hints(lang.damage_calculations(fight, action), text_width));
    }
    hints
}

/// Puts the calculations on one row if they fit in `width`, and otherwise on a row each.
fn calculation_hints(calculations: Vec<String>, width: u16) -> Vec<Hint> {
    let one_row = calculations.join(" · ");
    if !one_row.is_empty() && one_row.chars().count() <= usize::from(width) {
        return vec![(one_row, theme::CHART)];
    }
    // The last calculation, of the damage to the hero, matters most. Reversing puts it first, in case
    // only one row fits.
    calculations.into_iter().rev().map(|calculation| (calculation, theme::CHART)).collect()
}
