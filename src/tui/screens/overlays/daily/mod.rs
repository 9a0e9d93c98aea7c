//! The daily challenges: the streak, today's duel and quest, and a calendar of past days.

mod month;
mod streak;

use std::time::Duration;

use crossterm::event::KeyCode;
use jiff::civil::Date;
use jiff::{Span as Stretch, ToSpan};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use strum::VariantArray;

use crate::rules::daily::DailyGame;
use crate::rules::{Class, Side};
use crate::session::{Calendar, DailyStatus, Task, daily_rank};
use crate::text::{Lang, Short, Topic};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::screen::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Character, Pose, Sprite};
use crate::tui::widgets::words::{Label, Prose, Title};
use month::Month;
use streak::Streak;

/// The width of the selected game's hero, on a large page.
const HERO: u16 = 30;

/// The screen, with one day and one of its two games selected.
pub struct Daily {
    loading: Task<Calendar>,
    calendar: Calendar,
    today: Date,
    date: Date,
    game: DailyGame,
}

#[derive(Clone, Copy)]
pub enum Command {
    Date(Date),
    Select(DailyGame),
    Play(DailyGame),
}

impl Daily {
    pub fn new(context: &Context) -> Self {
        let (today, game) = (context.library.today(), DailyGame::default());
        let loading = context.library.spawn(|library| Calendar::of(&library.quick_history()));
        Self { loading, calendar: Calendar::default(), today, date: today, game }
    }

    fn class(&self, game: DailyGame) -> Class {
        let (class, _) = game.draw(self.date.year(), self.date.month(), self.date.day());
        class
    }

    fn moved(&self, by: Stretch) -> Command {
        Command::Date(self.date.saturating_add(by).min(self.today))
    }

    fn button(&self, game: DailyGame, lang: Lang) -> Button<Command> {
        let hero = lang.hero_at(self.class(game), daily_rank(game, self.date));
        let attempt = self.calendar.attempt(self.date, game);
        let style = match attempt {
            DailyStatus::Unplayed => theme::FAINT,
            DailyStatus::Begun => theme::CAUTION,
            DailyStatus::Over(ending) if ending.won => theme::GOOD,
            DailyStatus::Over(_) => theme::DANGER,
        };
        let state = Line::styled(lang.say(attempt), style);
        let number = char::from(b'1' + game as u8);
        let button = Button::lettered(number, lang.say(game), Command::Play(game));
        let about = format!("{} · {}", lang.say(Short(game.kind())), hero);
        Button { lines: vec![about.into(), state], ..button }
    }
}

impl Screen for Daily {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let months =
            [(KeyCode::PageUp, self.moved(-1.month())), (KeyCode::PageDown, self.moved(1.month()))];
        let mut keys = vec![
            Binding::vertical(
                lang.to_game(),
                Command::Select(DailyGame::Tactics),
                Command::Select(DailyGame::Quest),
            ),
            Binding::horizontal(lang.to_day(), self.moved(-1.day()), self.moved(1.day())),
            Binding::confirm(lang.to_open(), Command::Play(self.game)),
            Binding::new(lang.to_month(), months).help_only(),
        ];
        keys.extend(DailyGame::VARIANTS.iter().filter_map(|&it| self.button(it, lang).hotkey()));
        keys
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        frame.render_widget(Title::new(lang.daily_challenge(), ""), page);
        let (calendar, today, gap) = (&self.calendar, self.today, page::gap(page));
        let heights = [1, streak::HEIGHT + 1 + 2 * gap, month::HEIGHT];
        let widths = [if page::is_large(page) { HERO } else { 0 }, page::COLUMN];
        let body = page::middle(page::body(page), heights.iter().sum());
        let [picture, body] =
            page::centre(body, widths.iter().sum()).layout(&Layout::horizontal(widths));
        let [_, streak, main] = body.layout(&Layout::vertical(heights));
        let [games, month] =
            main.layout(&Layout::horizontal([Constraint::Fill(1), month::WIDTH.into()]).spacing(3));
        let [day, first, second, _, remark] = games.layout(&Layout::vertical([1, 4, 4, 1, 3]));

        if !picture.is_empty() {
            let hero =
                Sprite::new(Character::Hero(self.class(self.game)), Pose::Healthy, Side::Hero);
            frame.render_widget(hero, Rect { y: main.y, height: sprite::HEIGHT, ..picture });
        }
        frame.render_widget(Streak { calendar, today, lang }, streak);
        let (grid, mut days) =
            (Month { calendar, selected: self.date, today, lang }, Clicks::new());
        frame.render_stateful_widget(grid, month, &mut days);
        let mut clicks =
            Vec::from_iter(days.into_iter().map(|(area, it)| (area, Command::Date(it))));
        frame.render_widget(
            Label::styled(lang.day_from(self.date, today), theme::STRONG).centered(),
            day,
        );
        for (&game, slot) in DailyGame::VARIANTS.iter().zip([first, second]) {
            let button = self.button(game, lang);
            frame.render_stateful_widget(
                Buttons::single(&button, game == self.game, lang),
                slot,
                &mut clicks,
            );
        }
        let words =
            if self.date == self.today { lang.today_remark() } else { lang.past_day_remark() };
        frame.render_widget(Prose::new(&words, theme::FAINT).centered(), remark);
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Date(date) => self.date = date,
            Command::Select(game) => self.game = game,
            Command::Play(game) => {
                let date = self.date;
                return Some(Transition::start_after_loading(context, move |library| {
                    library.daily_game(game, date)
                }));
            }
        }
        None
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        if let Some(calendar) = self.loading.take() {
            self.calendar = calendar;
        }
        let today = context.library.today();
        if std::mem::replace(&mut self.today, today) == self.date || self.date > today {
            self.date = today;
        }
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Daily)
    }
}
