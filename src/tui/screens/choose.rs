//! A fight with choices: the arena, with the player's actions and the coach under it.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Live, fresh_game};
use crate::odds::Unwinnable;
use crate::rules::{Action, Event, Setup};
use crate::store::Note;
use crate::text::{Answer, Lang, Topic};
use crate::tui::arena::Rows;
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screen::{Go, Screen, View};
use crate::tui::theme;
use crate::tui::widgets::buttons::{self, Button};

pub struct Choose {
    live: Live,
    /// Whether this is the player's first face-up fight.
    is_first: bool,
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
    pub fn new(live: Live, context: &Context) -> Self {
        let is_first =
            live.known().fight().is_some() && context.library.note(Note::Introduced).is_none();
        Self { live, is_first }
    }

    /// With the dice face up, an action must be meant for the dice that are showing.
    fn is_face_up(&self) -> bool {
        self.live.known().fight().is_some()
    }

    /// Only once the animation has brought the opponent on.
    fn unwinnable(&self) -> Option<Unwinnable> {
        let game = self.live.session.duel().game();
        self.live.solver.as_ref().filter(|_| game == self.live.known())?.unwinnable(game)
    }

    fn rows(&self, page: Rect) -> Rows {
        Rows::new(page, self.live.kind(), if self.is_face_up() { 5 } else { 4 })
    }

    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        let mut buttons = self.live.buttons(Command::Act, lang);
        if self.unwinnable().is_some() {
            let ways_out = [
                ('n', lang.new_champion(), lang.concede_and_roll(), false),
                ('d', lang.draft(), lang.concede_and_pick(), true),
            ];
            buttons.extend(ways_out.map(|(letter, label, about, draft)| Button {
                lines: about.lines().map(|line| Line::from(line.to_owned())).collect(),
                ..Button::lettered(letter, label, Command::Concede { draft })
            }));
        } else if self.live.known().fight().is_none() {
            let lines = lang
                .coach_plays_it_out()
                .lines()
                .map(|it| Line::styled(it.to_owned(), theme::FAINT))
                .collect();
            let finish = Button::lettered(
                Answer::Finish.letter(lang),
                lang.finish_the_fight(),
                Command::Finish,
            );
            buttons
                .push(Button { lines, ..finish.enabled_if(self.live.session.can_be_finished()) });
        }
        buttons
    }

    /// A line for the turn, and the working of the selected action's figures.
    fn hints(&self, width: u16, lang: Lang) -> Vec<(String, Style)> {
        let game = self.live.known();
        let hint = self.unwinnable().map(|it| lang.say(it)).or(lang.hint(game));
        let selected = game.fight().zip(game.offered().get(self.live.selected));
        let mut workings =
            selected.map_or(Vec::new(), |(fight, &action)| lang.workings(fight, action));
        let together = workings.join("  ·  ");
        if (1..=width.into()).contains(&together.chars().count()) {
            workings = vec![together];
        }
        let workings = workings.into_iter().map(|it| (it, theme::CHART));
        let introduction = lang.introduction().into_iter().nth(game.turns_played() as usize);
        let introduction = introduction.filter(|_| self.is_first).map(|it| (it, theme::ACCENT));
        let hints =
            introduction.into_iter().chain(hint.map(|it| (it, theme::STRONG))).chain(workings);
        // While a turn plays out, the log tells it.
        hints.filter(|_| !self.live.arena.is_moving()).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let place = self.live.known().offered().iter().position(|&it| it == action);
        let hid_the_dice = self.live.arena.is_moving() && self.is_face_up();
        self.live.arena.hurry();
        if hid_the_dice || !self.live.play(action, context) {
            return None;
        }
        let duel = self.live.session.duel();
        let has_moved_on = duel.latest().iter().any(Event::ends_a_fight);
        if self.is_first
            && duel.game().turns_played() as usize == context.lang().introduction().len()
        {
            context.library.set_note(Note::Introduced, Some(1));
        }
        self.live.selected = place.unwrap_or_default();
        has_moved_on.then_some(Go::MovedOn)
    }
}

impl View for Choose {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (live, lang) = (&self.live, context.lang());
        let buttons = self.buttons(lang);
        let coach = live.coach_key(Command::Coach, buttons.len(), lang);
        let chosen = buttons.get(live.selected).filter(|it| it.enabled).map(|it| it.command);
        let confirm =
            match chosen.or(coach.as_ref().filter(|it| it.selected).map(|_| Command::Coach)) {
                Some(Command::Act(_)) | None if live.arena.is_moving() => Some(Command::Hurry),
                command => command,
            };
        let mut acting = Vec::from_iter(confirm.map(|it| Binding::confirm(lang.to_act(), it)));
        acting.extend(live.hotkeys(Command::Act, lang));
        acting.iter_mut().for_each(|binding| binding.deliberate = self.is_face_up());

        let places = buttons.len() + usize::from(coach.is_some());
        let mut keys = vec![buttons::arrows(live.selected, places, Command::Select, lang)];
        keys.extend(acting);
        keys.extend(buttons[live.known().offered().len()..].iter().filter_map(Button::hotkey));
        keys.push(Binding::scrolling(
            lang.to_log(),
            self.rows(context.page).log_area().height,
            Command::Scroll,
        ));
        keys.extend(coach);
        keys
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, rows) = (context.lang(), self.rows(page));
        self.live.draw(canvas, page, rows, self.hints(rows.log.width, lang), context);
        buttons::draw(canvas, rows.buttons, &self.buttons(lang), self.live.selected, lang)
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let (log, live) = (self.rows(context.page).log_area(), &mut self.live);
        match command {
            Command::Select(index) => live.selected = index,
            Command::Act(action) => return self.act(action, context),
            Command::Hurry => live.arena.hurry(),
            Command::Coach => live.ask_coach(context.lang()),
            Command::Finish => {
                live.finish_the_fight(context);
                live.selected = 0;
                return Some(Go::MovedOn);
            }
            Command::Scroll(by) => live.arena.scroll(by, live.session.duel(), log, context.lang()),
            Command::Concede { draft } => {
                // The loss is certain, so it is recorded instead of left to be continued.
                while live.session.play_first_offer() {}
                return Some(fresh_game(Setup::Monsters { draft }, context));
            }
        }
        None
    }
}

impl Screen for Choose {
    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.live.advance(elapsed, context)
    }

    fn wake_in(&self) -> Option<Duration> {
        self.live.arena.wake_in()
    }

    fn hurry(&mut self) {
        self.live.arena.hurry();
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::of(self.live.session.duel()))
    }

    fn into_next(self: Box<Self>, context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(self.live.into_next(context))
    }
}
