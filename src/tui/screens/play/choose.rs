//! A fight with choices: the arena, with the player's actions and the coach under it.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::InPlay;
use crate::odds::Unwinnable;
use crate::rules::{Action, Duel, Event, Setup};
use crate::session::Session;
use crate::store::{Note, Origin};
use crate::text::{Answer, Lang};
use crate::tui::arena::Rows;
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::{Binding, Clicks, Component, Context, Go, theme};

/// The phase in which the player chooses an action.
pub struct Choose {
    /// Whether this is the player's first face-up fight.
    is_first: bool,
    /// The button last pressed, which stays lit while its turn plays out.
    pressed: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Act(Action),
    Hurry,
    Coach,
    Finish,
    Scroll(isize),
    Concede { draft: bool },
}

impl Choose {
    pub fn new(session: &Session, context: &Context) -> Self {
        let is_face_up = session.duel().game().fight().is_some();
        Self {
            is_first: is_face_up && context.library.note(Note::Introduced).is_none(),
            pressed: 0,
        }
    }
}

impl InPlay<Choose> {
    /// With the dice face up, every turn is a new choice, which a held key must not make.
    fn is_face_up(&self) -> bool {
        self.known().fight().is_some()
    }

    fn unwinnable(&self) -> Option<Unwinnable> {
        self.solver.as_ref()?.unwinnable(self.known())
    }

    fn rows(&self, page: Rect, lang: Lang) -> Rows {
        let least = Rows::BUTTONS - u16::from(!self.is_face_up());
        Rows::new(page, self.kind(), buttons::height(&self.buttons(lang), least))
    }

    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        let mut buttons = self.action_buttons(Command::Act, lang);
        if self.unwinnable().is_some() {
            let ways_out = [
                ('n', lang.new_champion(), lang.concede_and_roll(), false),
                ('d', lang.draft(), lang.concede_and_pick(), true),
            ];
            buttons.extend(ways_out.map(|(letter, label, about, draft)| {
                Button::lettered(letter, label, Command::Concede { draft })
                    .about(&about, theme::PLAIN)
            }));
        } else if !self.is_face_up() {
            let finish = Button::answer(Answer::Finish, Command::Finish, lang);
            let finish = finish.about(&lang.coach_plays_it_out(), theme::FAINT);
            buttons.push(finish.enabled_if(self.session.can_be_finished()));
        }
        buttons
    }

    /// A line for the turn, and the working of the selected action's numbers.
    fn hints(&self, width: u16, lang: Lang) -> Vec<(String, Style)> {
        let game = self.known();
        let hint = self.unwinnable().map(|it| lang.say(it)).or(lang.hint(game));
        let ink = if self.unwinnable().is_some() { theme::STRONG } else { theme::PLAIN };
        let workings = self.workings(self.selected, width, lang);
        let introduction = lang.introduction().into_iter().nth(game.turns_played() as usize);
        let introduction = introduction.filter(|_| self.own.is_first).map(|it| (it, theme::ACCENT));
        let hints = introduction.into_iter().chain(hint.map(|it| (it, ink))).chain(workings);
        // While a turn plays out, the log tells it.
        hints.filter(|_| !self.arena.is_moving()).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let place = self.known().offered().iter().position(|&it| it == action);
        if !self.play(action, context) {
            return None;
        }
        let duel = self.duel();
        let has_moved_on = duel.latest().iter().any(Event::ends_a_fight);
        if self.own.is_first
            && duel.game().turns_played() as usize == context.lang().introduction().len()
        {
            context.library.set_note(Note::Introduced, Some(1));
        }
        self.own.pressed = place.unwrap_or_default();
        // The selection never rests on a button that the action has disabled.
        self.selected = place.filter(|_| self.can_play(action)).unwrap_or_default();
        has_moved_on.then_some(Go::MovedOn)
    }
}

impl Component for InPlay<Choose> {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let buttons = self.buttons(lang);
        let coach = self.coach_key(Command::Coach, buttons.len(), lang);
        // The buttons are those of the turn being shown, but a press plays the next one.
        let chosen = match self.known().offered().get(self.selected) {
            Some(&action) => self.can_play(action).then_some(Command::Act(action)),
            None => buttons.get(self.selected).filter(|it| it.enabled).map(|it| it.command),
        };
        let confirm = (chosen.or(coach.as_ref().filter(|it| it.selected).map(|_| Command::Coach)))
            .or(self.arena.is_moving().then_some(Command::Hurry));
        let confirm = confirm.map(|it| Binding::confirm(lang.to_act(), it));
        let acting = confirm.into_iter().chain(self.hotkeys(Command::Act, lang));

        let places = buttons.len() + usize::from(coach.is_some());
        let mut keys = vec![buttons::arrows(self.selected, places, Command::Select, lang)];
        keys.extend(acting.map(|it| it.deliberate_if(self.is_face_up())));
        keys.extend(buttons[self.known().offered().len()..].iter().filter_map(Button::hotkey));
        keys.push(self.rows(context.page, context.lang()).scroll_key(Command::Scroll, lang));
        keys.extend(coach);
        keys
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, rows) = (context.lang(), self.rows(page, context.lang()));
        self.draw_arena(frame, page, rows, self.hints(rows.log.width, lang), context);
        let lit = if self.arena.is_moving() { self.own.pressed } else { self.selected };
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Buttons::new(&self.buttons(lang), lit, lang),
            rows.buttons,
            &mut clicks,
        );
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let log = self.rows(context.page, context.lang()).log_area();
        match command {
            Command::Select(index) => self.selected = index,
            Command::Act(action) => return self.act(action, context),
            Command::Hurry => self.arena.hurry(),
            Command::Coach => self.ask_coach(context),
            Command::Finish => {
                self.session.mark_coached();
                self.is_finishing = true;
            }
            Command::Scroll(by) => {
                self.arena.scroll(by, self.session.duel().setup(), log, context.lang())
            }
            Command::Concede { draft } => {
                // The loss is certain, so it is recorded instead of left to be continued.
                while self.session.play_first_offer() {}
                return Some(Go::play(
                    Duel::new(Setup::Monsters { draft }, (context.seeds)()),
                    Origin::Fresh,
                    &context.library,
                ));
            }
        }
        None
    }
}
