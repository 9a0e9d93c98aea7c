//! The menu: the games, and a picture and a line about the highlighted entry.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use strum::VariantArray;

use super::daily::Daily;
use super::history::HistoryScreen;
use super::puzzle::PuzzleScreen;
use super::settings::SettingsScreen;
use super::{or_notify, play, setup};
use crate::rules::daily::Challenge;
use crate::rules::{Class, Element, Kind, Side};
use crate::session::Library;
use crate::store::{DailyStatus, Entry, GameId, Unfinished};
use crate::text::{About, Lang, Topic};
use crate::tui::keys::neighbours;
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{Figure, Pose, Sprite};
use crate::tui::{Binding, Canvas, Clicks, Context, Go, Pending, Screen, View, theme};

const TITLE: &str = include_str!("../../../assets/title.txt");
/// The logo and the line under it, each after a blank row.
const TITLE_ROWS: u16 = 8;
const LIST_WIDTH: u16 = 32;
/// With every entry, and the gap before the history.
const LIST_ROWS: u16 = Kind::VARIANTS.len() as u16 + 7;
/// Where a newcomer is sent first.
const FIRST_GAME: Item = Item::Game(Kind::Tactics);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    Game(Kind),
    Daily,
    Puzzles,
    History,
    Settings,
    Quit,
}

/// The latest unfinished game. Finding it reads every record, so the menu opens on a guess.
enum Latest {
    Guessed(bool),
    Sought(bool, Pending<(Unfinished, [DailyStatus; 2])>),
    Known(Option<Entry>),
}

pub struct Menu {
    latest: Latest,
    today: Date,
    /// At today's challenges, once they are known.
    attempts: [DailyStatus; 2],
    /// None is whichever comes first.
    selected: Option<Item>,
    is_newcomer: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(Item),
    Open(Item),
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        let is_newcomer = context.library.store().is_new();
        Self {
            latest: Latest::Guessed(context.library.store().seems_to_have_unfinished()),
            today: context.library.today(),
            attempts: [DailyStatus::Unplayed; 2],
            selected: is_newcomer.then_some(FIRST_GAME),
            is_newcomer,
        }
    }

    fn items(&self) -> Vec<Item> {
        let can_continue = match &self.latest {
            Latest::Guessed(guess) | Latest::Sought(guess, _) => *guess,
            Latest::Known(entry) => entry.is_some(),
        };
        let games = Kind::VARIANTS.iter().copied().map(Item::Game);
        let rest = [Item::Daily, Item::Puzzles, Item::History, Item::Settings, Item::Quit];
        can_continue.then_some(Item::Continue).into_iter().chain(games).chain(rest).collect()
    }

    fn index(&self) -> usize {
        self.items().iter().position(|&item| Some(item) == self.selected).unwrap_or_default()
    }

    fn latest(&self) -> Option<&Entry> {
        if let Latest::Known(entry) = &self.latest { entry.as_ref() } else { None }
    }

    fn about(&self, item: Item, lang: Lang) -> String {
        match item {
            Item::Continue => self
                .latest()
                .map(|it| lang.about_continue(lang.game_of(it), it.turns + 1))
                .unwrap_or_default(),
            Item::Game(kind) => lang.say(About(kind)),
            Item::Daily => lang.about_todays(self.today, self.attempts),
            Item::Puzzles => lang.about_puzzles(),
            Item::History => lang.about_history(),
            Item::Settings => lang.about_settings(),
            Item::Quit => lang.about_quit(),
        }
    }

    /// Only a `wide` picture has room for two.
    fn picture(&self, item: Item, wide: bool) -> Vec<(Figure, Pose)> {
        let alone = |figure, pose| vec![(figure, pose)];
        let game = |kind| {
            let [fire, water] = [Element::Fire, Element::Water].map(Figure::elemental);
            let (pair, chief) = match kind {
                Kind::Monsters => ([fire, water], 0),
                Kind::Dragon => ([Figure::Hero(Class::Knight), Figure::Dragon(None)], 0),
                Kind::Tactics => ([Figure::Hero(Class::Mage), Figure::Dragon(None)], 1),
                Kind::Quest => {
                    ([Figure::Hero(Class::Thief), Figure::Dragon(Some(Element::Fire))], 1)
                }
            };
            let pair = pair.map(|it| (it, Pose::Healthy));
            if wide { pair.into() } else { vec![pair[chief]] }
        };
        match item {
            Item::Continue => match self.latest().map(|it| (it.setup.class(), it.setup.kind())) {
                Some((Some(class), _)) => alone(Figure::Hero(class), Pose::Healthy),
                Some((None, kind)) => game(kind),
                None => Vec::new(),
            },
            Item::Game(kind) => game(kind),
            Item::Daily => alone(Figure::Dragon(None), Pose::Victory),
            Item::Puzzles => alone(Figure::Dragon(Some(Element::Water)), Pose::Healthy),
            Item::History => alone(Figure::Hero(Class::Thief), Pose::Victory),
            Item::Settings => alone(Figure::Hero(Class::Mage), Pose::Victory),
            Item::Quit => alone(Figure::Camp, Pose::Healthy),
        }
    }

    fn draw_items(&self, canvas: &mut Canvas, area: Rect, lang: Lang) -> Clicks<Command> {
        let (mut rows, mut clicks) = (area.rows().rev(), Clicks::new());
        for (index, item) in self.items().into_iter().enumerate().rev() {
            let row = rows.next().unwrap_or_default();
            canvas.line(row, 0, page::list_row(&name(item, lang), index == self.index()));
            if let Item::Game(kind) = item {
                let star = if self.is_newcomer && item == FIRST_GAME { "★ " } else { "" };
                let length = [
                    Span::styled(star, theme::CAUTION),
                    Span::styled(lang.length(kind), theme::FAINT),
                ];
                canvas.line(row, 0, Line::from(length.to_vec()).right_aligned());
            }
            clicks.push((row, Command::Open(item)));
            if item == Item::History {
                rows.next();
            }
        }
        clicks
    }
}

fn search(library: &Library) -> (Unfinished, [DailyStatus; 2]) {
    let attempt = |challenge| match library.load(&GameId::daily(challenge, library.today())) {
        Ok(record) => DailyStatus::at(record.duel.ending()),
        Err(_) => DailyStatus::Unplayed,
    };
    (library.unfinished(), [Challenge::Tactics, Challenge::Quest].map(attempt))
}

fn name(item: Item, lang: Lang) -> String {
    match item {
        Item::Continue => lang.continue_game(),
        Item::Game(kind) => lang.say(kind),
        Item::Daily => lang.daily_challenge(),
        Item::Puzzles => lang.puzzles(),
        Item::History => lang.history(),
        Item::Settings => lang.settings(),
        Item::Quit => lang.quit(),
    }
}

impl View for Menu {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let items = self.items();
        let [up, down] = neighbours(self.index(), items.len()).map(|it| Command::Select(items[it]));
        vec![
            Binding::vertical(context.lang().to_choose(), up, down),
            Binding::confirm(context.lang().to_open(), Command::Open(items[self.index()])),
        ]
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let (Command::Select(item) | Command::Open(item)) = command;
        self.selected = Some(item);
        let session = match item {
            _ if matches!(command, Command::Select(_)) => return None,
            Item::Continue => {
                let latest = self.latest().cloned().or_else(|| context.library.unfinished().latest);
                context.library.open(latest?.id)
            }
            Item::Daily => return Some(Go::open(Daily::new(context))),
            Item::Game(kind) => return Some(setup::open(kind, context)),
            Item::Puzzles => return Some(Go::open(PuzzleScreen::new(None, context))),
            Item::History => return Some(Go::open(HistoryScreen::new(context))),
            Item::Settings => return Some(Go::open(SettingsScreen::default())),
            Item::Quit => return Some(Go::Quit),
        };
        Some(Go::Start(play(or_notify(session, context)?, context)))
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, item) = (context.lang(), self.items()[self.index()]);
        let body = page::wide_column(page::middle(page, TITLE_ROWS + LIST_ROWS + 4));
        let logo = page::centre(body, Text::from(TITLE).width() as u16);
        for (row, line) in (1..).zip(TITLE.lines()) {
            canvas.line(logo, row, Span::styled(line, theme::ACCENT.not_bold()));
        }
        canvas.line(body, TITLE_ROWS - 1, Line::styled(lang.tagline(), theme::FAINT).centered());

        let heights =
            [TITLE_ROWS.into(), LIST_ROWS.into(), Constraint::Fill(1), 2.into(), 1.into()];
        let [_, stage, _, about, advice] = body.layout(&Layout::vertical(heights));
        let [list, mut picture] = stage
            .inner(Margin::new(2, 0))
            .layout(&Layout::horizontal([LIST_WIDTH.into(), Constraint::Fill(1)]));
        let figures = self.picture(item, picture.width >= 64);
        // A figure alone faces the list.
        let sides = Side::BOTH.into_iter().skip(2 - figures.len().max(1));
        let figures = figures.into_iter().zip(sides);
        let sprites: Vec<_> =
            figures.map(|((figure, pose), side)| Sprite::new(figure, pose, side)).collect();
        let spare = picture.width.saturating_sub(sprites.iter().map(|sprite| sprite.width()).sum());
        for sprite in &sprites {
            let width = sprite.width() + spare / sprites.len() as u16;
            sprite.draw(canvas, Rect { width, ..picture }, stage);
            picture.x += width;
        }
        canvas.text(page::column(about), &self.about(item, lang), theme::PLAIN, Alignment::Center);
        if self.is_newcomer {
            let words = Line::styled(lang.start_here(), theme::CAUTION.not_bold());
            canvas.line(advice, 0, words.centered());
        }
        self.draw_items(canvas, list, lang)
    }
}

impl Screen for Menu {
    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Go> {
        if self.today != context.library.today() {
            self.on_show(context);
        }
        if let Latest::Guessed(guess) = self.latest {
            self.latest = Latest::Sought(guess, context.spawn(search));
        }
        if let Latest::Sought(_, pending) = &mut self.latest
            && let Some((Unfinished { latest, damaged, .. }, attempts)) = pending.take()
        {
            (self.latest, self.attempts) = (Latest::Known(latest), attempts);
            damaged.iter().for_each(|fault| context.notices.add_once(context.lang().say(fault)));
        }
        None
    }

    fn on_show(&mut self, context: &Context) {
        // A game that has only just begun may not be on disk yet.
        if self.is_newcomer {
            context.library.flush();
        }
        // Whoever has just left a first game is no longer sent to start one.
        let menu = Self::new(context);
        let selected = self.selected.filter(|_| menu.is_newcomer == self.is_newcomer);
        *self = Self { selected, ..menu };
    }

    fn help(&self) -> Option<Topic> {
        Some(match self.items()[self.index()] {
            Item::Game(kind) => Topic::Game(kind),
            Item::Daily => Topic::Daily,
            Item::History => Topic::History,
            _ => Topic::Joute,
        })
    }
}
