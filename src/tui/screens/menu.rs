//! The menu: the games, and a picture and a line about the highlighted entry.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::overlays::{AcceptScreen, DailyScreen, HistoryScreen, PuzzleScreen, SettingsScreen};
use crate::rules::daily::DailyGame;
use crate::rules::{BySide, Class, Element, GameKind, Side};
use crate::session::{DailyStatus, PuzzleFilter, Services, Task};
use crate::store::{GameId, HistoryEntry, Unfinished};
use crate::text::{GameDescription, Lang, Topic};
use crate::tui::arena::stage::{CharacterPair, TABLEAU};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, neighbours};
use crate::tui::navigation::{PendingLoad, Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{self, Character, Pose, Sprite};
use crate::tui::widgets::text::{Label, Lines, Paragraphs};

const TITLE: &str = include_str!("../../../assets/title.txt");
/// The logo and the line under it, each after a blank row.
const TITLE_ROWS: u16 = 8;
const LIST_WIDTH: u16 = 30;
/// The rows of the list, which has room for five games.
const LIST_ROWS: u16 = 15;
/// The rows of the words under the picture, on a large page.
const ABOUT_ROWS: u16 = 4;
/// The two main games, which come first.
const MAIN_GAMES: [Item; 2] = [Item::Game(GameKind::Monsters), Item::Game(GameKind::Dragon)];
const OTHER_GAMES: [Item; 3] =
    [Item::Game(GameKind::Tactics), Item::Game(GameKind::Quest), Item::Game(GameKind::Joust)];
const THE_REST: [Item; 6] =
    [Item::Friend, Item::Daily, Item::Puzzles, Item::History, Item::Settings, Item::Quit];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    Game(GameKind),
    Friend,
    Daily,
    Puzzles,
    History,
    Settings,
    Quit,
}

/// A row of the list.
enum Row {
    Entry(Item),
    /// The heading of the second group.
    MoreGames,
    Blank,
}

/// The latest unfinished game. Finding it reads every record, so the menu opens on a guess.
enum Latest {
    Guessed(bool),
    Sought(bool, Task<(Unfinished, [DailyStatus; 2])>),
    Known(Option<HistoryEntry>),
}

pub struct Menu {
    latest: Latest,
    /// Reading the time zone is slow, so the first frame does without the date.
    today: Option<Date>,
    /// How far today's challenges have gone, once that is known.
    attempts: [DailyStatus; 2],
    /// `None` selects whichever entry comes first.
    selected: Option<Item>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(Item),
    Open(Item),
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        Self {
            latest: Latest::Guessed(context.services.store().seems_to_have_unfinished()),
            today: None,
            attempts: [DailyStatus::Unplayed; 2],
            selected: None,
        }
    }

    /// The entries stay in place when "Continue" comes or goes.
    fn rows(&self) -> Vec<Row> {
        let can_continue = match &self.latest {
            Latest::Guessed(guess) | Latest::Sought(guess, _) => *guess,
            Latest::Known(entry) => entry.is_some(),
        };
        let mut rows = vec![if can_continue { Row::Entry(Item::Continue) } else { Row::Blank }];
        rows.extend(MAIN_GAMES.map(Row::Entry));
        rows.extend([Row::Blank, Row::MoreGames]);
        rows.extend(OTHER_GAMES.map(Row::Entry));
        rows.push(Row::Blank);
        rows.extend(THE_REST.map(Row::Entry));
        rows
    }

    fn items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        for row in self.rows() {
            if let Row::Entry(item) = row {
                items.push(item);
            }
        }
        items
    }

    fn index(&self) -> usize {
        self.items().iter().position(|&item| Some(item) == self.selected).unwrap_or_default()
    }

    fn latest(&self) -> Option<&HistoryEntry> {
        if let Latest::Known(entry) = &self.latest { entry.as_ref() } else { None }
    }

    fn open(&self, item: Item, context: &Context) -> Transition {
        match item {
            Item::Continue => self.continue_latest(context),
            Item::Game(kind) => Transition::Choose(kind),
            Item::Friend => Transition::open(AcceptScreen::new()),
            Item::Daily => Transition::open(DailyScreen::new(context)),
            Item::Puzzles => Transition::open(PuzzleScreen::new(PuzzleFilter::default(), context)),
            Item::History => Transition::open(HistoryScreen::new(context)),
            Item::Settings => Transition::open(SettingsScreen::default()),
            Item::Quit => Transition::Quit,
        }
    }

    fn continue_latest(&self, context: &Context) -> Transition {
        let known = self.latest().cloned();
        let open = |services: &Services| match known.or_else(|| services.unfinished().latest) {
            Some(latest) => services.open(latest.id).map(Some),
            // The menu had only guessed that there was one.
            None => Ok(None),
        };
        Transition::Wait(PendingLoad::new(context, open, |session, _| {
            session.map(Transition::Start)
        }))
    }

    fn about(&self, item: Item, lang: Lang) -> String {
        match item {
            Item::Continue => self
                .latest()
                .map(|it| lang.about_continue(lang.game_of(it), it.turns + 1))
                .unwrap_or_default(),
            Item::Game(kind) => lang.say(GameDescription(kind)),
            Item::Friend => lang.about_challenges(),
            Item::Daily => match self.today {
                Some(today) => lang.about_todays(today, self.attempts),
                None => String::new(),
            },
            Item::Puzzles => lang.about_puzzles(),
            Item::History => lang.about_history(),
            Item::Settings => lang.about_settings(),
            Item::Quit => lang.about_quit(),
        }
    }

    /// Only a `wide` picture has room for two.
    fn picture(&self, item: Item, wide: bool) -> Vec<(Character, Pose)> {
        let alone = |character, pose| vec![(character, pose)];
        let game = |kind| {
            let [fire, water] =
                [Element::Fire, Element::Water].map(|element| Character::elemental(element, 0));
            let (pair, chief) = match kind {
                GameKind::Monsters => ([fire, water], 0),
                GameKind::Dragon => ([Character::Hero(Class::Knight), Character::Dragon(None)], 0),
                GameKind::Tactics => ([Character::Hero(Class::Mage), Character::Dragon(None)], 1),
                GameKind::Joust => {
                    ([Character::Hero(Class::Knight), Character::Dragon(Some(Element::Air))], 1)
                }
                GameKind::Quest => {
                    ([Character::Hero(Class::Thief), Character::Dragon(Some(Element::Fire))], 1)
                }
            };
            let pair = pair.map(|it| (it, Pose::Healthy));
            if wide { pair.into() } else { vec![pair[chief]] }
        };
        match item {
            Item::Continue => match self.latest().map(|it| (it.setup.class(), it.setup.kind())) {
                Some((Some(class), _)) => alone(Character::Hero(class), Pose::Healthy),
                Some((None, kind)) => game(kind),
                None => Vec::new(),
            },
            Item::Game(kind) => game(kind),
            Item::Friend => alone(Character::Hero(Class::Knight), Pose::Victory),
            Item::Daily => alone(Character::Dragon(None), Pose::Victory),
            Item::Puzzles => alone(Character::Dragon(Some(Element::Water)), Pose::Healthy),
            Item::History => alone(Character::Hero(Class::Thief), Pose::Victory),
            Item::Settings => alone(Character::Hero(Class::Mage), Pose::Victory),
            Item::Quit => alone(Character::Camp, Pose::Healthy),
        }
    }

    fn draw_items(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let selected = self.items()[self.index()];
        let mut clicks = Clicks::new();
        for (index, content) in (0..).zip(self.rows()) {
            let row = page::row(area, index);
            let item = match content {
                Row::Entry(item) => item,
                Row::MoreGames => {
                    frame.render_widget(
                        Label::styled(format!("  {}", lang.more_games()), theme::FAINT),
                        row,
                    );
                    continue;
                }
                Row::Blank => continue,
            };
            let mut label = page::list_row(&name(item, lang), item == selected);
            if MAIN_GAMES.contains(&item) {
                label = label.bold();
            }
            frame.render_widget(Label::new(label), row);
            if let Item::Game(kind) = item {
                frame.render_widget(
                    Label::styled(lang.length(kind), theme::FAINT).right_aligned(),
                    row,
                );
            }
            clicks.push((row, Command::Open(item)));
        }
        clicks
    }
}

/// Draws the logo and the tagline at the top of `area`.
fn draw_logo(frame: &mut Frame, area: Rect, lang: Lang) {
    let logo = page::centre(area, Text::from(TITLE).width() as u16);
    let lines = TITLE.lines().zip(theme::LOGO).map(|(line, style)| Line::styled(line, style));
    frame.render_widget(Lines(lines.collect()), page::below(logo, 1));
    let tagline = Label::styled(lang.tagline(), theme::FAINT).centered();
    frame.render_widget(tagline, page::row(area, TITLE_ROWS - 1));
}

fn search(services: &Services) -> (Unfinished, [DailyStatus; 2]) {
    let attempt = |game| match services.load(&GameId::daily(game, services.today())) {
        Ok(record) => DailyStatus::at(record.seeded_game.ending()),
        Err(_) => DailyStatus::Unplayed,
    };
    (services.unfinished(), [DailyGame::Tactics, DailyGame::Quest].map(attempt))
}

fn name(item: Item, lang: Lang) -> String {
    match item {
        Item::Continue => lang.continue_game(),
        Item::Game(kind) => lang.say(kind),
        Item::Friend => lang.friends_challenge(),
        Item::Daily => lang.daily_challenge(),
        Item::Puzzles => lang.puzzles(),
        Item::History => lang.history(),
        Item::Settings => lang.settings(),
        Item::Quit => lang.quit(),
    }
}

impl Screen for Menu {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let items = self.items();
        let [up, down] = neighbours(self.index(), items.len()).map(|it| Command::Select(items[it]));
        vec![
            Binding::vertical(context.lang().to_choose(), up, down),
            Binding::confirm(context.lang().to_open(), Command::Open(items[self.index()])),
        ]
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Select(item) => {
                self.selected = Some(item);
                None
            }
            Command::Open(item) => {
                self.selected = Some(item);
                Some(self.open(item, context))
            }
        }
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let item = self.items()[self.index()];
        let about = Paragraphs::new(self.about(item, lang), theme::PLAIN).centered();
        if !page::is_large(page) {
            let body = page::middle(page, TITLE_ROWS + LIST_ROWS);
            draw_logo(frame, body, lang);
            let widths = [1.into(), LIST_WIDTH.into(), 2.into(), Constraint::Fill(1)];
            let [_, list, _, beside] =
                page::below(body, TITLE_ROWS).layout(&Layout::horizontal(widths));
            if let Some(&(character, pose)) = self.picture(item, false).first() {
                // A character alone faces the list.
                let picture = Rect { height: sprite::HEIGHT, ..beside };
                frame.render_widget(Sprite::new(character, pose, Side::Foe), picture);
            }
            let under = page::below(beside, sprite::HEIGHT);
            // A blank row comes first, unless the words need it.
            frame.render_widget(&about, page::below(under, about.rest(under).height.min(1)));
            return self.draw_items(frame, list, lang);
        }

        let body = page::middle(page, TITLE_ROWS + 1 + TABLEAU + ABOUT_ROWS + panel::EXTRA_ROWS);
        draw_logo(frame, body, lang);
        let widths = [(LIST_WIDTH + panel::EXTRA_COLUMNS).into(), Constraint::Fill(1)];
        let [list, beside] =
            page::below(body, TITLE_ROWS + 1).layout(&Layout::horizontal(widths).spacing(1));
        frame.render_widget(Panel::new(""), list);
        frame.render_widget(Panel::new(name(item, lang)), beside);
        let [picture, words] = panel::inside(beside)
            .layout(&Layout::vertical([Constraint::Fill(1), ABOUT_ROWS.into()]));
        match self.picture(item, true)[..] {
            [hero, foe] => frame
                .render_widget(CharacterPair { cast: BySide { hero, foe }, omen: None }, picture),
            [(character, pose)] => {
                frame.render_widget(CharacterScene { character, pose, side: Side::Foe }, picture)
            }
            _ => {}
        }
        frame.render_widget(about, page::below(words, 1));
        self.draw_items(frame, page::middle(panel::inside(list), LIST_ROWS), lang)
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        let today = context.services.today();
        if self.today.replace(today).is_some_and(|shown| shown != today) {
            self.on_return(context);
        }
        if let Latest::Guessed(guess) = self.latest {
            self.latest = Latest::Sought(guess, context.services.spawn(search));
        }
        if let Latest::Sought(_, pending) = &mut self.latest
            && let Some((Unfinished { latest, damaged, .. }, attempts)) = pending.take()
        {
            (self.latest, self.attempts) = (Latest::Known(latest), attempts);
            damaged.iter().for_each(|fault| context.notify_once(context.lang().say(fault)));
        }
        None
    }

    fn on_return(&mut self, context: &Context) {
        let today = Some(context.services.today());
        *self = Self { selected: self.selected, today, ..Self::new(context) };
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
