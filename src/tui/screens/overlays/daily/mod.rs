//! The screen of daily challenges. The selected day's two games are at the top. The calendar and the
//! streak of days played are below.

mod month;

use std::time::Duration;

use crossterm::event::KeyCode;
use jiff::civil::Date;
use jiff::{Span as TimeSpan, ToSpan};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use strum::VariantArray;

use crate::rules::daily::DailyGame;
use crate::rules::{Class, Side};
use crate::session::{Calendar, DailyStatus, Task, daily_rank};
use crate::text::{Count, HelpTopic, Lang, ShortGameName};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{Character, Facing, Pose};
use crate::tui::widgets::text::{Label, Paragraphs, Title};
use month::MonthGrid;

/// The screen on which a day, and one of its two games, are chosen.
pub struct DailyScreen {
    calendar_task: Task<Calendar>,
    /// The calendar is empty until `calendar_task` has read the history.
    calendar: Calendar,
    today: Date,
    selected_date: Date,
    selected_game: DailyGame,
}

/// What the player can ask of this screen.
#[derive(Clone, Copy)]
pub enum Command {
    SelectDate(Date),
    SelectGame(DailyGame),
    Play(DailyGame),
}

impl Screen for DailyScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let select_tactics = Command::SelectGame(DailyGame::Tactics);
        let select_quest = Command::SelectGame(DailyGame::Quest);
        let previous_day = Command::SelectDate(self.date_moved_by(-1.day()));
        let next_day = Command::SelectDate(self.date_moved_by(1.day()));
        let month_keys = [
            (KeyCode::PageUp, Command::SelectDate(self.date_moved_by(-1.month()))),
            (KeyCode::PageDown, Command::SelectDate(self.date_moved_by(1.month()))),
        ];
        let mut bindings = vec![
            Binding::horizontal(lang.game_key_label(), select_tactics, select_quest),
            Binding::vertical(lang.day_key_label(), previous_day, next_day),
            Binding::confirm(lang.open_key_label(), Command::Play(self.selected_game)),
            Binding::new(lang.month_key_label(), month_keys).hidden_from_footer(),
        ];
        for &game in DailyGame::VARIANTS {
            if let Some(hotkey) = self.button(game, lang).hotkey() {
                bindings.push(hotkey);
            }
        }
        bindings
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let rows = Layout::vertical([Fill(1), Length(month::HEIGHT)]);
        let [games_area, bottom_area] = page::padded_body(page_area).layout(&rows);
        let [tactics_area, quest_area] = games_area.layout(&Layout::horizontal([Fill(1); 2]));
        let month_width = month::MIN_WIDTH.max(tactics_area.width);
        let bottom_columns = Layout::horizontal([Length(month_width), Fill(1)]);
        let [month_area, streak_area] = bottom_area.layout(&bottom_columns);

        frame.render_widget(
            Title::new(lang.daily_challenge_label(), lang.format_date(self.selected_date)),
            page_area,
        );
        let mut clicks = self.draw_game(frame, tactics_area, DailyGame::Tactics, lang);
        clicks.extend(self.draw_game(frame, quest_area, DailyGame::Quest, lang));
        clicks.extend(self.draw_month(frame, month_area, lang));
        self.draw_streak(frame, streak_area, lang);
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::SelectDate(date) => self.selected_date = date,
            Command::SelectGame(game) => self.selected_game = game,
            Command::Play(game) => return Some(self.start_game(game, context)),
        }
        None
    }

    fn tick(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        if let Some(calendar) = self.calendar_task.take_if_ready() {
            self.calendar = calendar;
        }
        // The date may change while the screen is open, at midnight or when the clock is set back.
        let was_today_selected = self.selected_date == self.today;
        self.today = context.services.today();
        if was_today_selected || self.selected_date > self.today {
            self.selected_date = self.today;
        }
        None
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::Daily)
    }
}

impl DailyScreen {
    pub fn new(context: &Context) -> Self {
        let today = context.services.today();
        let calendar_task = context
            .services
            .spawn(|services| Calendar::of(&services.history_without_slow_grading()));
        Self {
            calendar_task,
            calendar: Calendar::default(),
            today,
            selected_date: today,
            selected_game: DailyGame::default(),
        }
    }

    /// The selected date plus `offset`, but no later than today.
    fn date_moved_by(&self, offset: TimeSpan) -> Date {
        self.selected_date.saturating_add(offset).min(self.today)
    }

    fn status(&self, game: DailyGame) -> DailyStatus {
        self.calendar.status(self.selected_date, game)
    }

    fn hero_class(&self, game: DailyGame) -> Class {
        let date = self.selected_date;
        let (class, _seed) = game.class_and_seed(date.year(), date.month(), date.day());
        class
    }

    fn start_game(&self, game: DailyGame, context: &Context) -> Transition {
        let date = self.selected_date;
        Transition::start_after_loading(context, move |services| services.open_daily(game, date))
    }

    fn button(&self, game: DailyGame, lang: Lang) -> Button<Command> {
        let digit = match game {
            DailyGame::Tactics => '1',
            DailyGame::Quest => '2',
        };
        let status = self.status(game);
        Button {
            // A blank description moves the label into the border, which frees the inside for the picture.
            description: vec![Line::default()],
            note: Some(Line::styled(format!(" {} ", lang.say(status)), status_style(status))),
            ..Button::with_char_key(digit, lang.say(game), Command::Play(game))
        }
    }

    /// The dragon for Tactics, and the hero for the quest. The pose shows who won.
    fn picture(&self, game: DailyGame) -> CharacterScene {
        let dragon_element = None;
        let (character, side) = match game {
            DailyGame::Tactics => (Character::Dragon(dragon_element), Side::Foe),
            DailyGame::Quest => (Character::Hero(self.hero_class(game)), Side::Hero),
        };
        let pose = match self.status(game) {
            DailyStatus::Over(ending) if ending.winner() == side => Pose::Victory,
            DailyStatus::Over(_) => Pose::Fallen,
            DailyStatus::Unplayed | DailyStatus::Begun => Pose::Healthy,
        };
        // The dragon is on the left here, unlike in a fight, so both characters turn round.
        CharacterScene { character, pose, facing: Facing::in_a_fight(side.other()) }
    }

    fn caption(&self, game: DailyGame, lang: Lang) -> Label<'static> {
        let game_name = lang.say(ShortGameName(game.kind()));
        let hero = lang.class_and_rank(self.hero_class(game), daily_rank(game, self.selected_date));
        Label::new(format!("{game_name} · {hero}"))
    }

    /// Draws a large button with the game's picture and caption inside it.
    fn draw_game(
        &self,
        frame: &mut Frame,
        area: Rect,
        game: DailyGame,
        lang: Lang,
    ) -> Clicks<Command> {
        let inside = area.inner(Margin::new(1, 1));
        let [picture_area, caption_area] = inside.layout(&Layout::vertical([Fill(1), Length(1)]));

        let button = self.button(game, lang);
        let is_selected = game == self.selected_game;
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Buttons::single(&button, lang).selected_if(is_selected),
            area,
            &mut clicks,
        );
        frame.render_widget(self.picture(game), picture_area);
        frame.render_widget(self.caption(game, lang).centered(), caption_area);
        clicks
    }

    fn draw_month(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let grid = MonthGrid {
            calendar: &self.calendar,
            selected_date: self.selected_date,
            today: self.today,
            lang,
        };
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(grid, area, &mut clicks);
        clicks.into_iter().map(|(cell, date)| (cell, Command::SelectDate(date))).collect()
    }

    fn draw_streak(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let inside = panel::inside(area);
        let text = Paragraphs::those_that_fit(self.streak_paragraphs(lang), inside).centered();
        let text_height = text.height(inside.width);
        frame.render_widget(
            Panel::new(lang.format_date_or_today(self.selected_date, self.today)),
            area,
        );
        frame.render_widget(text, page::center_vertically(inside, text_height));
    }

    /// The current and best streaks, followed by advice for today or a note on missed days.
    fn streak_paragraphs(&self, lang: Lang) -> Vec<(String, Style)> {
        let streak = self.calendar.streak(self.today);
        let best_streak = self.calendar.best_streak();
        let mut paragraphs = Vec::new();
        if streak > 0 {
            paragraphs.push((lang.short_daily_streak(Count::Days(streak)), theme::PROGRESS));
        }
        if best_streak > streak {
            paragraphs.push((lang.your_best_streak(Count::Days(best_streak)), theme::FAINT));
        }
        if self.selected_date == self.today {
            paragraphs.push((lang.streak_advice(&self.calendar, self.today), theme::REGULAR));
            paragraphs.push((format!("\n{}", lang.daily_rules_reminder()), theme::FAINT));
        } else {
            paragraphs.push((format!("\n{}", lang.missed_day_is_practice()), theme::REGULAR));
        }
        paragraphs
    }
}

fn status_style(status: DailyStatus) -> Style {
    match status {
        DailyStatus::Unplayed => theme::STRONG,
        DailyStatus::Begun => theme::CAUTION,
        DailyStatus::Over(ending) if ending.won => theme::GOOD,
        DailyStatus::Over(_) => theme::DANGER,
    }
}
