//! A turn with a choice. The buttons are those of whoever is to choose: the hero's actions or, in a
//! joust, the dragon's moves.

use std::collections::VecDeque;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::Command;
use super::view::{GameView, Hint, first_selection};
use crate::rules::fight::ACTIONS;
use crate::rules::{Action, Setup, Side};
use crate::session::NextStep;
use crate::text::{Answer, Lang};
use crate::tui::arena::ArenaLayout;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;
use crate::tui::widgets::actions;
use crate::tui::widgets::buttons::{self, Button, Buttons};

/// What is kept while a fight's turns are played.
#[derive(Default)]
pub struct Turn {
    /// The actions that a person has chosen while a rival had yet to play.
    early_choices: VecDeque<Action>,
}

impl Turn {
    pub fn choose(&mut self, action: Action, view: &mut GameView, context: &mut Context) {
        let place = own_actions(view).iter().position(|&own| own == action);
        self.early_choices.push_back(action);
        self.play_early_choices(view, context);

        // A joust's selection moves on by itself, since what is open changes with each rival's move.
        let can_stay = is_open(view, action) || is_joust(view);
        let is_between_two_people = view.seeded_game().setup().is_between_two_people();
        view.selected = if can_stay && !is_between_two_people {
            place
        } else {
            first_selection(view.seeded_game())
        };
    }

    /// Plays what a person has chosen, with any rival's move before it hurried along.
    pub fn play_early_choices(&mut self, view: &mut GameView, context: &mut Context) {
        while let Some(&action) = self.early_choices.front() {
            view.play_unasked(context);
            if view.session.next() == NextStep::RivalsMove {
                // Its solver isn't ready yet.
                return;
            }
            self.early_choices.pop_front();
            view.play(action, context);
        }
    }
}

pub fn draw(view: &GameView, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
    let lang = context.lang();
    let rows = rows(view, page, lang);
    view.draw_arena(frame, page, rows, hints(view, rows.log.width, lang), context);

    let buttons = buttons(view, lang);
    let lit = lit_place(view).unwrap_or(buttons.len());
    let mut clicks = Clicks::new();
    frame.render_stateful_widget(Buttons::new(&buttons, lit, lang), rows.buttons, &mut clicks);
    // A rival's buttons are only there to be seen.
    clicks.retain(|(_, command)| match command {
        Command::Act(action) => own_actions(view).contains(action),
        _ => true,
    });
    clicks
}

/// A line for the turn, and the working of the selected action's numbers.
fn hints(view: &GameView, width: u16, lang: Lang) -> Vec<Hint> {
    let mut hints = Vec::new();
    // While a turn plays out, the log tells it.
    if view.arena.is_moving() || view.session.next() == NextStep::RivalsMove {
        return hints;
    }
    let game = view.known();
    // No map stands between the last stage and the lair, so its spoils are told here.
    hints.extend(
        lang.spoils(view.seeded_game().latest_events()).map(|spoils| (spoils, theme::GOOD)),
    );
    hints.extend(view.introduction(lang));
    let selected =
        selected_place(view).and_then(|place| game.offered_actions().get(place).copied());
    let selected_move = selected.and_then(Action::dragon_move);
    if let Some(dragons_move) = selected_move {
        hints.push((lang.card_explained(dragons_move), theme::PLAIN));
    } else if let Some(hint) = lang.hint(game) {
        hints.push((hint, theme::PLAIN));
    }

    let (Some(fight), Some(action)) = (game.fight(), selected) else { return hints };
    if let Some(answers) = selected_move.and_then(|laid| lang.answers(fight, laid)) {
        hints.push((answers, theme::CHART));
    }
    let workings = lang.workings(fight, action);
    let on_one_row = workings.join(" · ");
    if (1..=width.into()).contains(&on_one_row.chars().count()) {
        hints.push((on_one_row, theme::CHART));
    } else {
        // What the hero takes matters most, so it comes first where there may be one row.
        hints.extend(workings.into_iter().rev().map(|working| (working, theme::CHART)));
    }
    hints
}

pub fn rows(view: &GameView, page: Rect, lang: Lang) -> ArenaLayout {
    let button_height = buttons::height(&buttons(view, lang), ArenaLayout::BUTTONS);
    if view.coach_callout(lang).is_some() {
        ArenaLayout::with_room_for_a_reason(page, view.kind(), button_height)
    } else {
        ArenaLayout::new(page, view.kind(), button_height)
    }
}

pub fn keys(view: &GameView, context: &Context) -> Vec<Binding<Command>> {
    let lang = context.lang();
    let actions = own_actions(view);
    let repeat = repeat_button(view, lang);
    let coach = view.coach_key(actions.len() + usize::from(repeat.is_some()), lang);

    // What Enter does at each place that the arrows reach.
    let mut places = Vec::new();
    for &action in actions {
        places.push(is_open(view, action).then_some(Command::Act(action)));
    }
    if let Some(button) = &repeat {
        places.push(button.enabled.then_some(button.command));
    }
    if coach.is_some() {
        places.push(Some(Command::AskCoach));
    }

    let mut acting = Vec::new();
    match selected_place(view).and_then(|place| *places.get(place)?) {
        Some(command) => acting.push(Binding::confirm(lang.to_act(), command)),
        None if view.arena.is_moving() => {
            acting.push(Binding::confirm(lang.to_act(), Command::SkipAnimation));
        }
        None => {}
    }
    for &action in actions {
        if is_open(view, action) {
            acting.push(actions::hotkey(
                action,
                view.seeded_game().setup(),
                Command::Act(action),
                lang,
            ));
        }
    }

    let mut keys = vec![arrows(view, &places, lang)];
    // With the dice face up, every turn is a new choice, which a held key must not make.
    keys.extend(acting.into_iter().map(|binding| binding.deliberate_if(is_face_up(view))));
    keys.extend(repeat.and_then(|button| button.hotkey()));
    keys.push(rows(view, context.page, lang).scroll_key(Command::ScrollLog, lang));
    keys.extend(coach);
    keys
}

/// In a joust the arrows pass over what can't be played, since up to three moves may be spent.
fn arrows(view: &GameView, places: &[Option<Command>], lang: Lang) -> Binding<Command> {
    let stops: Vec<usize> =
        (0..places.len()).filter(|&place| !is_joust(view) || places[place].is_some()).collect();
    let [left, right] = match selected_place(view) {
        Some(from) => [
            stops.iter().copied().rfind(|&stop| stop < from).unwrap_or(from),
            stops.iter().copied().find(|&stop| stop > from).unwrap_or(from),
        ],
        None => [stops.first().copied().unwrap_or_default(); 2],
    };
    Binding::horizontal(lang.to_choose(), Command::Select(left), Command::Select(right))
}

fn is_joust(view: &GameView) -> bool {
    view.seeded_game().setup().seats().is_some()
}

fn is_face_up(view: &GameView) -> bool {
    view.known().fight().is_some()
}

/// The actions of the person who plays next, after any rival.
fn own_actions(view: &GameView) -> &'static [Action] {
    match (view.seeded_game().setup(), view.session.next()) {
        (Setup::Joust(joust_setup), NextStep::RivalsMove) => match joust_setup.seats.player() {
            Side::Hero => &ACTIONS,
            Side::Foe => joust_setup.pairing.lays(),
        },
        // The game has gone on to its doors, but this fight is still on screen.
        _ if view.has_finished_a_stage() => view.known().offered_actions(),
        _ => view.seeded_game().game().offered_actions(),
    }
}

/// Whether a person may choose `action` now or, while a rival has yet to play, straight after.
fn is_open(view: &GameView, action: Action) -> bool {
    if view.session.next() != NextStep::RivalsMove {
        return view.can_play(action);
    }
    match (view.seeded_game().game().fight(), action.dragon_move()) {
        // A last move lays itself, and then the whole hand comes back.
        (Some(fight), Some(laid)) => {
            fight.moves_in_hand().count() <= 1 || fight.moves_in_hand().any(|held| held == laid)
        }
        _ => true,
    }
}

/// The selected place. In a joust it moves on if its button can't be played.
fn selected_place(view: &GameView) -> Option<usize> {
    let place = view.selected?;
    let actions = own_actions(view);
    let is_closed = actions.get(place).is_some_and(|&action| !is_open(view, action));
    if is_closed && is_joust(view) {
        return Some(actions.iter().position(|&action| is_open(view, action)).unwrap_or_default());
    }
    Some(place)
}

/// The button to light. While a choice plays out, it is that choice's.
fn lit_place(view: &GameView) -> Option<usize> {
    if view.known() != view.seeded_game().game() && view.session.next() != NextStep::RepeatedOrder {
        let played = view.seeded_game().actions().last()?;
        return view.known().offered_actions().iter().position(|action| action == played);
    }
    if view.session.next() == NextStep::RivalsMove { None } else { selected_place(view) }
}

fn buttons(view: &GameView, lang: Lang) -> Vec<Button<Command>> {
    let mut buttons = view.action_buttons(lang);
    buttons.extend(repeat_button(view, lang));
    buttons
}

/// The shortcut through a fight in which no die falls. It says what it will do, or why it can't.
fn repeat_button(view: &GameView, lang: Lang) -> Option<Button<Command>> {
    if is_face_up(view) {
        return None;
    }
    let button = Button::answer(Answer::Repeat, Command::Repeat, lang);
    Some(match view.session.order_to_repeat() {
        _ if view.session.next() == NextStep::RepeatedOrder => {
            button.about(&lang.any_key_stops(), theme::STRONG)
        }
        // While a turn plays out, the words for the next one would give it away.
        order if view.arena.is_moving() => {
            button.about(" ", theme::FAINT).enabled_if(order.is_ok())
        }
        Ok(order) => button.about(&lang.repeating(order), theme::PLAIN),
        Err(why) => button.about(&lang.say(why), theme::FAINT).enabled_if(false),
    })
}
