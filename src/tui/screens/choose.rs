//! A fight with choices: the arena, with the player's actions and the coach under it.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Live, fresh_game};
use crate::odds::Unwinnable;
use crate::rules::{Action, Event, Setup};
use crate::text::{Lang, Topic};
use crate::tui::arena::Rows;
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screen::{Go, Screen, View};
use crate::tui::theme;
use crate::tui::widgets::buttons::{self, Button};

pub struct Choose(pub Live);

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Act(Action),
    Hurry,
    Coach,
    Scroll(isize),
    Concede { draft: bool },
}

impl Choose {
    /// With the dice face up, an action must be meant for the dice that are showing.
    fn is_face_up(&self) -> bool {
        self.0.known().fight().is_some()
    }

    /// Only once the animation has brought the opponent on.
    fn unwinnable(&self) -> Option<Unwinnable> {
        let game = self.0.session.duel().game();
        self.0.solver.as_ref().filter(|_| game == self.0.known())?.unwinnable(game)
    }

    fn rows(&self, page: Rect) -> Rows {
        Rows::new(page, self.0.kind(), if self.is_face_up() { 5 } else { 4 })
    }

    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        let mut buttons = self.0.buttons(Command::Act, lang);
        if self.unwinnable().is_some() {
            let ways_out = [
                ('n', lang.new_champion(), lang.concede_and_roll(), false),
                ('d', lang.draft(), lang.concede_and_pick(), true),
            ];
            buttons.extend(ways_out.map(|(letter, label, about, draft)| Button {
                lines: about.lines().map(|line| Line::from(line.to_owned())).collect(),
                ..Button::lettered(letter, label, Command::Concede { draft })
            }));
        }
        buttons
    }

    /// A line for the turn, and the working of the selected action's figures.
    fn hints(&self, width: u16, lang: Lang) -> Vec<(String, Style)> {
        let game = self.0.known();
        let hint = self.unwinnable().map(|it| lang.say(it)).or(lang.hint(game));
        let selected = game.fight().zip(game.offered().get(self.0.selected));
        let mut workings =
            selected.map_or(Vec::new(), |(fight, &action)| lang.workings(fight, action));
        let together = workings.join("  ·  ");
        if (1..=width.into()).contains(&together.chars().count()) {
            workings = vec![together];
        }
        let workings = workings.into_iter().map(|it| (it, theme::CHART));
        let hints = workings.chain(hint.map(|it| (it, theme::STRONG)));
        // While a turn plays out, the log tells it.
        hints.filter(|_| !self.0.arena.is_moving()).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let place = self.0.known().offered().iter().position(|&it| it == action);
        let hid_the_dice = self.0.arena.is_moving() && self.is_face_up();
        self.0.arena.hurry();
        if hid_the_dice || !self.0.play(action, context) {
            return None;
        }
        let duel = self.0.session.duel();
        let has_moved_on = duel.latest().iter().any(|it| {
            matches!(it, Event::Opponent { .. } | Event::StageWon { .. } | Event::End(_))
        });
        self.0.selected = place.unwrap_or_default();
        has_moved_on.then_some(Go::MovedOn)
    }
}

impl View for Choose {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (Self(live), lang) = (self, context.lang());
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
            self.rows(context.page).log.height,
            Command::Scroll,
        ));
        keys.extend(coach);
        keys
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, rows) = (context.lang(), self.rows(page));
        self.0.draw(canvas, page, rows, self.hints(rows.log.width, lang), context);
        buttons::draw(canvas, rows.buttons, &self.buttons(lang), self.0.selected, lang)
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let (log, live) = (self.rows(context.page).log, &mut self.0);
        match command {
            Command::Select(index) => live.selected = index,
            Command::Act(action) => return self.act(action, context),
            Command::Hurry => live.arena.hurry(),
            Command::Coach => live.ask_coach(context.lang()),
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
        self.0.advance(elapsed, context)
    }

    fn wake_in(&self) -> Option<Duration> {
        self.0.arena.wake_in()
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::of(self.0.session.duel()))
    }

    fn into_next(self: Box<Self>, context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(self.0.into_next(context))
    }
}
