//! A turn with a choice. The buttons are those of whoever is to choose: the hero's actions or, in a
//! joust, the dragon's moves.

use std::collections::VecDeque;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::Command;
use super::view::{GameView, Hint, first_selection};
use crate::odds::Unwinnable;
use crate::rules::fight::ACTIONS;
use crate::rules::{Action, Setup, Side};
use crate::session::Next;
use crate::store::Note;
use crate::text::{Answer, Lang};
use crate::tui::arena::Rows;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;
use crate::tui::widgets::actions;
use crate::tui::widgets::buttons::{self, Button, Buttons};

/// What is kept while a fight's turns are played.
pub struct Turn {
    /// Whether this is the player's first fight of its kind, whose first turns explain it.
    is_introduction: bool,
    /// The actions that a person has chosen while a rival had yet to play.
    early_choices: VecDeque<Action>,
}

impl Turn {
    pub fn new(view: &GameView, context: &Context) -> Self {
        let game = view.duel().game();
        let can_introduce = game.fight().is_some() && game.seats().is_none();
        Self {
            is_introduction: can_introduce && context.library.note(Note::Introduced).is_none(),
            early_choices: VecDeque::new(),
        }
    }

    pub fn choose(&mut self, action: Action, view: &mut GameView, context: &mut Context) {
        let place = own_actions(view).iter().position(|&own| own == action);
        self.early_choices.push_back(action);
        self.play_early_choices(view, context);

        // The selection never rests on a button that the action has disabled.
        let stays = is_open(view, action) || view.duel().game().seats().is_some();
        view.selected = first_selection(view.duel()).and(if stays { place } else { Some(0) });
        let turns_played = view.duel().game().turns_played() as usize;
        if self.is_introduction && turns_played == context.lang().introduction().len() {
            context.library.set_note(Note::Introduced, Some(1));
        }
    }

    /// Plays what a person has chosen, with any rival's move before it hurried along.
    pub fn play_early_choices(&mut self, view: &mut GameView, context: &mut Context) {
        while let Some(&action) = self.early_choices.front() {
            view.play_unasked(context);
            if view.session.next() == Next::RivalsMove {
                // Its solver isn't ready yet.
                return;
            }
            self.early_choices.pop_front();
            view.play(action, context);
        }
    }

    pub fn draw(
        &self,
        view: &GameView,
        frame: &mut Frame,
        page: Rect,
        context: &Context,
    ) -> Clicks<Command> {
        let lang = context.lang();
        let rows = rows(view, page, lang);
        view.draw_arena(frame, page, rows, self.hints(view, rows.log.width, lang), context);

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
    fn hints(&self, view: &GameView, width: u16, lang: Lang) -> Vec<Hint> {
        let mut hints = Vec::new();
        // While a turn plays out, the log tells it.
        if view.arena.is_moving() || view.session.next() == Next::RivalsMove {
            return hints;
        }
        let game = view.known();
        if self.is_introduction
            && let Some(words) = lang.introduction().into_iter().nth(game.turns_played() as usize)
        {
            hints.push((words, theme::ACCENT));
        }
        let selected = selected_place(view).and_then(|place| game.offered().get(place).copied());
        let selected_move = selected.and_then(Action::laid);
        if let Some(unwinnable) = unwinnable(view) {
            hints.push((lang.say(unwinnable), theme::STRONG));
        } else if let Some(dragons_move) = selected_move {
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
}

pub fn rows(view: &GameView, page: Rect, lang: Lang) -> Rows {
    let least = if is_face_up(view) { Rows::BUTTONS } else { Rows::BUTTONS - 1 };
    Rows::new(page, view.kind(), buttons::height(&buttons(view, lang), least))
}

pub fn keys(view: &GameView, context: &Context) -> Vec<Binding<Command>> {
    let lang = context.lang();
    let actions = own_actions(view);
    let extras = extra_buttons(view, lang);
    let coach = view.coach_key(actions.len() + extras.len(), lang);

    // What Enter does at each place that the arrows reach.
    let mut places = Vec::new();
    for &action in actions {
        places.push(is_open(view, action).then_some(Command::Act(action)));
    }
    places.extend(extras.iter().map(|button| button.enabled.then_some(button.command)));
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
            acting.push(actions::hotkey(action, view.duel().setup(), Command::Act(action), lang));
        }
    }

    let mut keys = vec![arrows(view, &places, lang)];
    // With the dice face up, every turn is a new choice, which a held key must not make.
    keys.extend(acting.into_iter().map(|binding| binding.deliberate_if(is_face_up(view))));
    keys.extend(extras.iter().filter_map(Button::hotkey));
    keys.push(rows(view, context.page, lang).scroll_key(Command::ScrollLog, lang));
    keys.extend(coach);
    keys
}

/// In a joust the arrows pass over what can't be played, since up to three moves may be spent.
fn arrows(view: &GameView, places: &[Option<Command>], lang: Lang) -> Binding<Command> {
    let is_joust = view.duel().game().seats().is_some();
    let stops: Vec<usize> =
        (0..places.len()).filter(|&place| !is_joust || places[place].is_some()).collect();
    let [left, right] = match selected_place(view) {
        Some(from) => [
            stops.iter().copied().rfind(|&stop| stop < from).unwrap_or(from),
            stops.iter().copied().find(|&stop| stop > from).unwrap_or(from),
        ],
        None => [stops.first().copied().unwrap_or_default(); 2],
    };
    Binding::horizontal(lang.to_choose(), Command::Select(left), Command::Select(right))
}

fn is_face_up(view: &GameView) -> bool {
    view.known().fight().is_some()
}

/// The actions of the person who plays next, after any rival.
fn own_actions(view: &GameView) -> &'static [Action] {
    match (view.duel().setup(), view.session.next()) {
        (Setup::Joust(bout), Next::RivalsMove) => match bout.seats.player() {
            Side::Hero => &ACTIONS,
            Side::Foe => bout.pairing.lays(),
        },
        // The game has gone on to its doors, but this fight is still on screen.
        _ if view.has_finished_a_stage() => view.known().offered(),
        _ => view.duel().game().offered(),
    }
}

/// Whether a person may choose `action` now or, while a rival has yet to play, straight after.
fn is_open(view: &GameView, action: Action) -> bool {
    if view.session.next() != Next::RivalsMove {
        return view.can_play(action);
    }
    match (view.duel().game().fight(), action.laid()) {
        // A last move lays itself, and then the whole hand comes back.
        (Some(fight), Some(laid)) => {
            fight.held().count() <= 1 || fight.held().any(|held| held == laid)
        }
        _ => true,
    }
}

/// The selected place. In a joust it moves on if its button can't be played.
fn selected_place(view: &GameView) -> Option<usize> {
    let place = view.selected?;
    let actions = own_actions(view);
    let is_closed = actions.get(place).is_some_and(|&action| !is_open(view, action));
    if is_closed && view.duel().game().seats().is_some() {
        return Some(actions.iter().position(|&action| is_open(view, action)).unwrap_or_default());
    }
    Some(place)
}

/// The button to light. While a choice plays out, it is that choice's.
fn lit_place(view: &GameView) -> Option<usize> {
    if view.known() != view.duel().game() {
        let played = view.duel().actions().last()?;
        return view.known().offered().iter().position(|action| action == played);
    }
    if view.session.next() == Next::RivalsMove { None } else { selected_place(view) }
}

fn buttons(view: &GameView, lang: Lang) -> Vec<Button<Command>> {
    let mut buttons = view.action_buttons(lang);
    buttons.extend(extra_buttons(view, lang));
    buttons
}

fn unwinnable(view: &GameView) -> Option<Unwinnable> {
    view.solver.as_ref()?.unwinnable(view.known())
}

/// The ways out of a fight in which no die falls.
fn extra_buttons(view: &GameView, lang: Lang) -> Vec<Button<Command>> {
    if is_face_up(view) {
        return Vec::new();
    }
    if unwinnable(view).is_some() {
        let roll = Button::lettered('n', lang.new_champion(), Command::Concede { draft: false });
        let pick = Button::lettered('d', lang.draft(), Command::Concede { draft: true });
        return vec![
            roll.about(&lang.concede_and_roll(), theme::PLAIN),
            pick.about(&lang.concede_and_pick(), theme::PLAIN),
        ];
    }
    let finish = Button::answer(Answer::Finish, Command::FinishTheFight, lang);
    let finish = finish.about(&lang.coach_plays_it_out(), theme::FAINT);
    vec![finish.enabled_if(view.session.can_be_finished())]
}
