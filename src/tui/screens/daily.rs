//! The daily challenges: today's duel and quest, the streak, and a calendar of past days.

use std::time::Duration;

use crossterm::event::KeyCode;
use jiff::civil::Date;
use jiff::{Span as Stretch, ToSpan};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::rules::daily::Challenge;
use crate::rules::{Class, Side};
use crate::session::{Calendar, DailyStatus, Outset, Task};
use crate::text::{Lang, Topic};
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Character, Pose, Sprite};
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::{Binding, Clicks, Component, Context, Go, Screen, theme};

/// A day's number and its two marks, with a space on each side.
const DAY_WIDTH: u16 = 6;

pub struct Daily {
    loading: Task<Calendar>,
    calendar: Calendar,
    today: Date,
    date: Date,
    challenge: Challenge,
}

#[derive(Clone, Copy)]
pub enum Command {
    Date(Date),
    Select(Challenge),
    Play(Challenge),
}

impl Daily {
    pub fn new(context: &Context) -> Self {
        let (today, challenge) = (context.library.today(), Challenge::default());
        let loading = context.library.spawn(|library| library.quick_history().calendar());
        Self { loading, calendar: Calendar::default(), today, date: today, challenge }
    }

    fn class(&self, challenge: Challenge) -> Class {
        let (class, _) = challenge.draw(self.date.year(), self.date.month(), self.date.day());
        class
    }

    fn moved(&self, by: Stretch) -> Command {
        Command::Date(self.date.saturating_add(by).min(self.today))
    }

    fn button(&self, challenge: Challenge, lang: Lang) -> Button<Command> {
        let rank = (challenge == Challenge::Quest).then(|| Outset::daily(self.date).rank);
        let hero = lang.hero_at(self.class(challenge), rank);
        let attempt = self.calendar.attempt(self.date, challenge);
        let state = Line::styled(lang.say(attempt), mark(attempt).style);
        let number = char::from(b'1' + challenge as u8);
        let button = Button::lettered(number, lang.say(challenge), Command::Play(challenge));
        let game = format!("{} · {}", lang.say(challenge.kind()), hero);
        Button { lines: vec![game.into(), state], ..button }
    }

    fn draw_month(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let [name, weekdays, weeks] = area.layout(&Layout::vertical([2, 2, 12]));
        let columns = |row: Rect| row.layout::<7>(&Layout::horizontal([DAY_WIDTH; 7]));
        frame.render_widget(Label::styled(lang.month(self.date), theme::STRONG).centered(), name);
        for (weekday, column) in lang.weekdays().split(' ').zip(columns(weekdays)) {
            frame.render_widget(Label::styled(weekday, theme::FAINT), column);
        }
        let first = self.date.first_of_month();
        let cells = weeks.layout::<6>(&Layout::vertical([2; 6])).into_iter().flat_map(columns);
        let cells = cells.skip(first.weekday().to_monday_zero_offset() as usize);
        let mut clicks = Clicks::new();
        for (day, cell) in first.series(1.day()).take(first.days_in_month() as usize).zip(cells) {
            let style = match day {
                _ if day == self.date => theme::ACCENT.reversed(),
                _ if day == self.today => theme::ACCENT,
                _ if day > self.today => theme::FAINT,
                _ => theme::PLAIN,
            };
            let attempts = Challenge::VARIANTS.iter().map(|&it| self.calendar.attempt(day, it));
            let is_played = attempts.clone().any(|it| it != DailyStatus::Unplayed);
            let marks = attempts.filter(|_| is_played).map(mark);
            let number = Span::styled(format!("{:>2}", day.day()), style);
            frame.render_widget(
                Label::new(Line::from_iter([number].into_iter().chain(marks))),
                cell,
            );
            clicks.extend((day <= self.today).then_some((cell, Command::Date(day))));
        }
        clicks
    }
}

fn mark(attempt: DailyStatus) -> Span<'static> {
    match attempt {
        DailyStatus::Unplayed => Span::styled("·", theme::FAINT),
        DailyStatus::Begun => Span::styled("○", theme::CAUTION),
        DailyStatus::Over(ending) if ending.won => Span::styled("★", theme::GOOD),
        DailyStatus::Over(_) => Span::styled("×", theme::DANGER),
    }
}

impl Component for Daily {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let months =
            [(KeyCode::PageUp, self.moved(-1.month())), (KeyCode::PageDown, self.moved(1.month()))];
        let mut keys = vec![
            Binding::vertical(
                lang.to_game(),
                Command::Select(Challenge::Tactics),
                Command::Select(Challenge::Quest),
            ),
            Binding::horizontal(lang.to_day(), self.moved(-1.day()), self.moved(1.day())),
            Binding::confirm(lang.to_open(), Command::Play(self.challenge)),
            Binding::new(lang.to_month(), months).help_only(),
        ];
        keys.extend(Challenge::VARIANTS.iter().filter_map(|&it| self.button(it, lang).hotkey()));
        keys
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let streaks = Span::styled(lang.streaks(&self.calendar, self.today), theme::STRONG);
        frame.render_widget(Title::new(lang.daily_challenge(), streaks), page);
        let body = page::column(page::middle(page::body(page), 20));
        let [main, _, remark] = body.layout(&Layout::vertical([18, 1, 1]));
        let [games, month] = main
            .layout(&Layout::horizontal([Constraint::Fill(1), (7 * DAY_WIDTH).into()]).spacing(3));
        let [picture, first, second] = games.layout(&Layout::vertical([sprite::HEIGHT, 4, 4]));

        let hero = Character::Hero(self.class(self.challenge));
        frame.render_widget(Sprite::new(hero, Pose::Healthy, Side::Hero), picture);
        let mut clicks = self.draw_month(frame, month, lang);
        frame.render_widget(
            Label::styled(lang.calendar_legend(), theme::FAINT),
            page::row(month, month.height - 1),
        );
        for (&challenge, slot) in Challenge::VARIANTS.iter().zip([first, second]) {
            let button = self.button(challenge, lang);
            frame.render_stateful_widget(
                Buttons::single(&button, challenge == self.challenge, lang),
                slot,
                &mut clicks,
            );
        }
        let words =
            if self.date == self.today { lang.today_remark() } else { lang.past_day_remark() };
        frame.render_widget(Prose::new(&words, theme::PLAIN).centered(), remark);
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Date(date) => self.date = date,
            Command::Select(challenge) => self.challenge = challenge,
            Command::Play(Challenge::Quest) => {
                return Some(Go::set_out(Outset::daily(self.date), &context.library));
            }
            Command::Play(challenge @ Challenge::Tactics) => {
                let date = self.date;
                return Some(Go::resume(&context.library, move |it| it.challenge(challenge, date)));
            }
        }
        None
    }
}

impl Screen for Daily {
    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Go> {
        if let Some(calendar) = self.loading.take() {
            self.calendar = calendar;
        }
        let today = context.library.today();
        if std::mem::replace(&mut self.today, today) == self.date || self.date > today {
            self.date = today;
        }
        context.prepare(Outset::daily(if self.challenge == Challenge::Quest {
            self.date
        } else {
            today
        }));
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Daily)
    }
}
