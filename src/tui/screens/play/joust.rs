//! A joust. The buttons are those of whoever is to choose: the dragon's cards, or the hero's actions.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::InPlay;
use crate::rules::fight::ACTIONS;
use crate::rules::{Action, Setup, Side};
use crate::session::Session;
use crate::text::Lang;
use crate::tui::arena::Rows;
use crate::tui::widgets::actions;
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::{Binding, Clicks, Component, Context, Go, theme};

/// No button is at this place, so Enter plays nothing.
const NOWHERE: usize = usize::MAX;

/// Both phases of a joust. It keeps nothing of its own.
pub struct Jousting;

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Act(Action),
    Hurry,
    Coach,
    Scroll(isize),
}

impl InPlay<Jousting> {
    pub fn jousting(session: Session, context: &Context) -> Self {
        let selected = if session.duel().setup().is_between_two_people() { NOWHERE } else { 0 };
        Self { selected, ..Self::new(Jousting, session, context) }
    }

    /// The actions of the person who plays next, after any rival.
    fn own_actions(&self) -> &'static [Action] {
        match (self.duel().setup(), self.duel().game().rival_to_play()) {
            (Setup::Joust(bout), Some(_)) if bout.seats.player() == Side::Foe => {
                bout.pairing.lays()
            }
            (_, Some(_)) => &ACTIONS,
            (_, None) => self.duel().game().offered(),
        }
    }

    /// Whether a person may choose `action` now or, while a rival has yet to play, straight after.
    fn is_open(&self, action: Action) -> bool {
        let game = self.duel().game();
        match (game.rival_to_play(), game.fight().zip(action.laid())) {
            (None, _) => self.can_play(action),
            // A last card lays itself, and then the whole hand comes back.
            (Some(_), Some((fight, made))) => {
                fight.held().count() <= 1 || fight.held().any(|it| it == made)
            }
            (Some(_), None) => true,
        }
    }

    /// The selected place, moved on if its button can't be played.
    fn place(&self) -> usize {
        let actions = self.own_actions();
        match actions.get(self.selected) {
            Some(&action) if !self.is_open(action) => {
                actions.iter().position(|&it| self.is_open(it)).unwrap_or_default()
            }
            _ => self.selected,
        }
    }

    /// Whether the buttons in sight are a person's, who can press them now.
    fn is_waiting_for_a_person(&self) -> bool {
        !self.arena.is_moving() && self.duel().game().rival_to_play().is_none()
    }

    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        self.action_buttons(Command::Act, lang)
    }

    fn rows(&self, page: Rect, lang: Lang) -> Rows {
        Rows::new(page, self.kind(), buttons::height(&self.buttons(lang), Rows::BUTTONS))
    }

    /// What the selected card does and how the hero can answer it, or the hero's own sums.
    fn hints(&self, width: u16, lang: Lang) -> Vec<(String, Style)> {
        let game = self.known();
        let card = game.offered().get(self.place()).and_then(|it| it.laid());
        let hint = card.map(|made| lang.card_explained(made)).or(lang.hint(game));
        let answers = game.fight().zip(card).and_then(|(fight, made)| lang.answers(fight, made));
        let hints = hint
            .map(|it| (it, theme::PLAIN))
            .into_iter()
            .chain(answers.map(|it| (it, theme::CHART)));
        let hints = hints.chain(self.workings(self.place(), width, lang));
        hints.filter(|_| self.is_waiting_for_a_person()).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let place = self.own_actions().iter().position(|&it| it == action);
        // Between two people, an extra Enter must not make the other's choice.
        self.selected =
            place.filter(|_| !self.duel().setup().is_between_two_people()).unwrap_or(NOWHERE);
        self.pressed_early.push_back(action);
        self.play_in_turn(context);
    }
}

impl Component for InPlay<Jousting> {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (lang, setup, actions) = (context.lang(), self.duel().setup(), self.own_actions());
        let place = self.place();
        let coach = self.coach_key(Command::Coach, actions.len(), lang);

        let chosen = actions.get(place).filter(|&&it| self.is_open(it)).map(|&it| Command::Act(it));
        let confirm = (chosen.or(coach.as_ref().filter(|it| it.selected).map(|_| Command::Coach)))
            .or(self.arena.is_moving().then_some(Command::Hurry));
        let confirm = confirm.map(|it| Binding::confirm(lang.to_act(), it));
        let hotkeys = actions.iter().filter(|&&it| self.is_open(it));
        let hotkeys = hotkeys.map(|&it| actions::hotkey(it, setup, Command::Act(it), lang));

        // The arrows pass over what can't be played.
        let is_a_stop =
            |&place: &usize| actions.get(place).map_or(coach.is_some(), |&it| self.is_open(it));
        let stops = || (0..=actions.len()).filter(is_a_stop);
        let from = Some(place).filter(|&it| it != NOWHERE);
        let [left, right] = match from {
            Some(from) => [stops().rfind(|&it| it < from), stops().find(|&it| it > from)],
            None => [stops().next(); 2],
        };
        let [left, right] = [left, right].map(|it| Command::Select(it.unwrap_or(place)));

        let mut keys = vec![Binding::horizontal(lang.to_choose(), left, right)];
        keys.extend(confirm.into_iter().chain(hotkeys).map(|it| it.deliberate_if(true)));
        keys.push(self.rows(context.page, lang).scroll_key(Command::Scroll, lang));
        keys.extend(coach);
        keys
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, rows) = (context.lang(), self.rows(page, context.lang()));
        self.draw_arena(frame, page, rows, self.hints(rows.log.width, lang), context);

        // While a choice plays out, its button stays lit.
        let chosen =
            self.known().offered().iter().position(|it| Some(it) == self.duel().actions().last());
        let lit = match (self.is_waiting_for_a_person(), self.known() == self.duel().game()) {
            (true, _) => self.place(),
            (false, true) => NOWHERE,
            (false, false) => chosen.unwrap_or(NOWHERE),
        };
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Buttons::new(&self.buttons(lang), lit, lang),
            rows.buttons,
            &mut clicks,
        );
        clicks.retain(
            |(_, command)| matches!(command, Command::Act(it) if self.own_actions().contains(it)),
        );
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Select(index) => self.selected = index,
            Command::Act(action) => self.act(action, context),
            Command::Hurry => self.arena.hurry(),
            Command::Coach => {
                while self.let_rival_play(context) {}
                self.ask_coach(context);
            }
            Command::Scroll(by) => {
                let log = self.rows(context.page, context.lang()).log_area();
                self.arena.scroll(by, self.session.duel().setup(), log, context.lang())
            }
        }
        None
    }
}
