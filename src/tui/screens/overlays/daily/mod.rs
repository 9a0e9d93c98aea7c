//! The daily challenges: a day's duel and quest, over the calendar and the streak.

mod month;

use std::time::Duration;

use crossterm::event::KeyCode;
use jiff::civil::Date;
use jiff::{Span as Stretch, ToSpan};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use strum::VariantArray;

use crate::rules::daily::DailyGame;
use crate::rules::{Class, Side};
use crate::session::{Calendar, DailyStatus, Task, daily_rank};
use crate::text::{Count, Lang, ShortGameName, Topic};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::text::{Label, Paragraphs, Title};
use month::Month;

/// The screen, with one day and one of its two games selected.
pub struct DailyScreen {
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

impl DailyScreen {
    pub fn new(context: &Context) -> Self {
        let (today, game) = (context.services.today(), DailyGame::default());
        let loading = context.services.spawn(|services| Calendar::of(&services.quick_history()));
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
        let attempt = self.calendar.attempt(self.date, game);
        let style = match attempt {
            DailyStatus::Unplayed => theme::STRONG,
            DailyStatus::Begun => theme::CAUTION,
            DailyStatus::Over(ending) if ending.won => theme::GOOD,
            DailyStatus::Over(_) => theme::DANGER,
        };
        let note = Some(Line::styled(format!(" {} ", lang.say(attempt)), style));
        let number = char::from(b'1' + game as u8);
        let button = Button::lettered(number, lang.say(game), Command::Play(game));
        Button { lines: vec![Line::default()], note, ..button }
    }

    /// The duel shows its dragon and the quest its hero, each as the game left them.
    fn picture(&self, game: DailyGame) -> CharacterScene {
        let (character, side) = match game {
            DailyGame::Tactics => (Character::Dragon(None), Side::Foe),
            DailyGame::Quest => (Character::Hero(self.class(game)), Side::Hero),
        };
        let pose = match self.calendar.attempt(self.date, game) {
            DailyStatus::Over(ending) if ending.winner() == side => Pose::Victory,
            DailyStatus::Over(_) => Pose::Fallen,
            DailyStatus::Unplayed | DailyStatus::Begun => Pose::Healthy,
        };
        // The two face each other across the page.
        CharacterScene { character, pose, side: side.other() }
    }

    fn draw_game(
        &self,
        frame: &mut Frame,
        area: Rect,
        game: DailyGame,
        lang: Lang,
    ) -> Clicks<Command> {
        let mut clicks = Clicks::new();
        let button = self.button(game, lang);
        frame.render_stateful_widget(
            Buttons::single(&button, game == self.game, lang),
            area,
            &mut clicks,
        );
        let heights = [Constraint::Fill(1), 1.into()];
        let [picture, caption] = area.inner(Margin::new(1, 1)).layout(&Layout::vertical(heights));
        frame.render_widget(self.picture(game), picture);
        let hero = lang.hero_at(self.class(game), daily_rank(game, self.date));
        let about = format!("{} · {hero}", lang.say(ShortGameName(game.kind())));
        frame.render_widget(Label::new(about).centered(), caption);
        clicks
    }

    /// The streak once there is one, and how the selected day counts.
    fn draw_streak(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let days = self.calendar.streak(self.today);
        let panel = Panel::new(lang.day_from(self.date, self.today));
        let mut paragraphs = Vec::new();
        if days > 0 {
            paragraphs.push((lang.streak_of(Count::Days(days)), theme::PROGRESS));
        }
        if self.calendar.best_streak() > days {
            let best = lang.best_streak_is(Count::Days(self.calendar.best_streak()));
            paragraphs.push((best, theme::FAINT));
        }
        if self.date == self.today {
            paragraphs.push((lang.streak_advice(&self.calendar, self.today), theme::PLAIN));
            paragraphs.push((format!("\n{}", lang.today_remark()), theme::FAINT));
        } else {
            paragraphs.push((format!("\n{}", lang.past_day_remark()), theme::PLAIN));
        }
        frame.render_widget(panel, area);
        let inside = panel::inside(area);
        let words = Paragraphs::fitting(paragraphs, inside).centered();
        frame.render_widget(&words, page::middle(inside, words.height(inside.width)));
    }
}

impl Screen for DailyScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let months =
            [(KeyCode::PageUp, self.moved(-1.month())), (KeyCode::PageDown, self.moved(1.month()))];
        let mut keys = vec![
            Binding::horizontal(
                lang.to_game(),
                Command::Select(DailyGame::Tactics),
                Command::Select(DailyGame::Quest),
            ),
            Binding::vertical(lang.to_day(), self.moved(-1.day()), self.moved(1.day())),
            Binding::confirm(lang.to_open(), Command::Play(self.game)),
            Binding::new(lang.to_month(), months).help_only(),
        ];
        keys.extend(DailyGame::VARIANTS.iter().filter_map(|&it| self.button(it, lang).hotkey()));
        keys
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        frame.render_widget(Title::new(lang.daily_challenge(), lang.day(self.date)), page);
        let heights = [Constraint::Fill(1), month::HEIGHT.into()];
        let [games, bottom] = page::padded_body(page).layout(&Layout::vertical(heights));

        let mut clicks = Clicks::new();
        let cards: [Rect; 2] = games.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
        for (&game, card) in DailyGame::VARIANTS.iter().zip(cards) {
            clicks.extend(self.draw_game(frame, card, game, lang));
        }

        let widths = [month::WIDTH.max(cards[0].width).into(), Constraint::Fill(1)];
        let [month, streak] = bottom.layout(&Layout::horizontal(widths));
        let grid = Month { calendar: &self.calendar, selected: self.date, today: self.today, lang };
        let mut days = Clicks::new();
        frame.render_stateful_widget(grid, month, &mut days);
        clicks.extend(days.into_iter().map(|(area, day)| (area, Command::Date(day))));
        self.draw_streak(frame, streak, lang);
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Date(date) => self.date = date,
            Command::Select(game) => self.game = game,
            Command::Play(game) => {
                let date = self.date;
                return Some(Transition::start_after_loading(context, move |services| {
                    services.daily_game(game, date)
                }));
            }
        }
        None
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        if let Some(calendar) = self.loading.take() {
            self.calendar = calendar;
        }
        let today = context.services.today();
        if std::mem::replace(&mut self.today, today) == self.date || self.date > today {
            self.date = today;
        }
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Daily)
    }
}
