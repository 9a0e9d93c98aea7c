//! The menu: the games, and a picture and a line about the highlighted entry.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use strum::VariantArray;

use super::overlays::{AcceptScreen, Daily, HistoryScreen, PuzzleScreen, SettingsScreen};
use crate::rules::daily::DailyGame;
use crate::rules::{Class, Element, Kind, Side};
use crate::session::{DailyStatus, Library, Outset, Syllabus, Task};
use crate::store::{Entry, GameId, Ladder, Unfinished};
use crate::text::{About, Lang, Topic};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, neighbours};
use crate::tui::screen::{PendingLoad, Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Character, Pose, Sprite};
use crate::tui::widgets::words::{Label, Lines, Prose};

const TITLE: &str = include_str!("../../../assets/title.txt");
/// The logo and the line under it, between two blank rows.
const TITLE_ROWS: u16 = 8;
const LIST_WIDTH: u16 = 30;
/// The picture and the words under it. Beside them, the list has room for five games.
const STAGE_ROWS: u16 = sprite::HEIGHT + 5;
/// The entries that a blank row sets apart from those above.
const GROUP_STARTS: [Item; 2] = [Item::Friend, Item::History];
/// Where a newcomer is sent first.
const FIRST_GAME: Item = Item::Game(Kind::Tactics);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    Game(Kind),
    Friend,
    Daily,
    Puzzles,
    History,
    Settings,
    Quit,
}

/// The latest unfinished game. Finding it reads every record, so the menu opens on a guess.
enum Latest {
    Guessed(bool),
    Sought(bool, Task<(Unfinished, [DailyStatus; 2])>),
    Known(Option<Entry>),
}

pub struct Menu {
    latest: Latest,
    today: Date,
    /// How far today's challenges have gone, once that is known.
    attempts: [DailyStatus; 2],
    /// `None` selects whichever entry comes first.
    selected: Option<Item>,
    is_newcomer: bool,
    /// The ladder and the class last played on it, which tell what the next ranked quest will be.
    climb: Option<Task<(Ladder, Option<Class>)>>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(Item),
    Open(Item),
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        let is_newcomer = context.is_newcomer;
        Self {
            latest: Latest::Guessed(context.library.store().seems_to_have_unfinished()),
            today: context.library.today(),
            attempts: [DailyStatus::Unplayed; 2],
            selected: is_newcomer.then_some(FIRST_GAME),
            is_newcomer,
            climb: None,
        }
    }

    fn items(&self) -> Vec<Item> {
        let can_continue = match &self.latest {
            Latest::Guessed(guess) | Latest::Sought(guess, _) => *guess,
            Latest::Known(entry) => entry.is_some(),
        };
        let games = Kind::VARIANTS.iter().copied().map(Item::Game);
        let rest =
            [Item::Friend, Item::Daily, Item::Puzzles, Item::History, Item::Settings, Item::Quit];
        can_continue.then_some(Item::Continue).into_iter().chain(games).chain(rest).collect()
    }

    fn index(&self) -> usize {
        self.items().iter().position(|&item| Some(item) == self.selected).unwrap_or_default()
    }

    fn latest(&self) -> Option<&Entry> {
        if let Latest::Known(entry) = &self.latest { entry.as_ref() } else { None }
    }

    fn open(&self, item: Item, context: &Context) -> Transition {
        match item {
            Item::Continue => self.continue_latest(context),
            Item::Game(kind) => Transition::Choose(kind),
            Item::Friend => Transition::open(AcceptScreen::new()),
            Item::Daily => Transition::open(Daily::new(context)),
            Item::Puzzles => Transition::open(PuzzleScreen::new(Syllabus::default(), context)),
            Item::History => Transition::open(HistoryScreen::new(context)),
            Item::Settings => Transition::open(SettingsScreen::default()),
            Item::Quit => Transition::Quit,
        }
    }

    fn continue_latest(&self, context: &Context) -> Transition {
        let known = self.latest().cloned();
        let open = |library: &Library| match known.or_else(|| library.unfinished().latest) {
            Some(latest) => library.open(latest.id).map(Some),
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
            Item::Game(kind) => lang.say(About(kind)),
            Item::Friend => lang.about_challenges(),
            Item::Daily => lang.about_todays(self.today, self.attempts),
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
            let [fire, water] = [Element::Fire, Element::Water].map(Character::elemental);
            let (pair, chief) = match kind {
                Kind::Monsters => ([fire, water], 0),
                Kind::Dragon => ([Character::Hero(Class::Knight), Character::Dragon(None)], 0),
                Kind::Tactics => ([Character::Hero(Class::Mage), Character::Dragon(None)], 1),
                Kind::Joust => {
                    ([Character::Hero(Class::Knight), Character::Dragon(Some(Element::Air))], 1)
                }
                Kind::Quest => {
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

    /// Draws the entries in three groups: the games, other ways to play them, and the rest.
    fn draw_items(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let rows =
            |item| GROUP_STARTS.contains(&item).then_some(None).into_iter().chain([Some(item)]);
        let items: Vec<_> = self.items().into_iter().flat_map(rows).collect();
        // The entries stay in place when "Continue" comes or goes.
        let keeps_a_row = items[0] != Some(Item::Continue) && !self.is_newcomer;
        let area = page::below(area, keeps_a_row.into());
        let selected = self.items()[self.index()];
        let line = |item: Item| {
            let mut line = Line::from(page::list_row(&name(item, lang), item == selected));
            if let Item::Game(kind) = item {
                let star = if self.is_newcomer && item == FIRST_GAME { "★ " } else { "" };
                let aside = [
                    Span::styled(star, theme::CAUTION),
                    Span::styled(lang.length(kind), theme::FAINT),
                ];
                let used = line.width() + aside.iter().map(Span::width).sum::<usize>();
                line.push_span(" ".repeat(usize::from(area.width).saturating_sub(used)));
                line.extend(aside);
            }
            line
        };
        frame.render_widget(
            Lines(items.iter().map(|item| item.map(line).unwrap_or_default()).collect()),
            area,
        );
        area.rows().zip(items).filter_map(|(row, item)| Some((row, Command::Open(item?)))).collect()
    }
}

fn search(library: &Library) -> (Unfinished, [DailyStatus; 2]) {
    let attempt = |game| match library.load(&GameId::daily(game, library.today())) {
        Ok(record) => DailyStatus::at(record.duel.ending()),
        Err(_) => DailyStatus::Unplayed,
    };
    (library.unfinished(), [DailyGame::Tactics, DailyGame::Quest].map(attempt))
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
        let (lang, item) = (context.lang(), self.items()[self.index()]);
        let gap = page::gap(page);
        let body = page::wide_column(page::middle(page, TITLE_ROWS + STAGE_ROWS + 2 * gap));
        let logo = page::centre(body, Text::from(TITLE).width() as u16);
        let lines = TITLE.lines().map(|line| Line::styled(line, theme::ACCENT.not_bold()));
        frame.render_widget(Lines(lines.collect()), page::below(logo, 1));
        frame.render_widget(
            Label::styled(lang.tagline(), theme::FAINT).centered(),
            page::row(body, TITLE_ROWS + gap - 2),
        );

        let heights =
            [(TITLE_ROWS + gap).into(), Constraint::Fill(1), u16::from(self.is_newcomer).into()];
        let [_, stage, advice] = body.layout(&Layout::vertical(heights));
        let widths = [1.into(), LIST_WIDTH.into(), 2.into(), Constraint::Fill(1)];
        let [_, list, _, beside] = stage.layout(&Layout::horizontal(widths));
        let mut picture = Rect { height: sprite::HEIGHT, ..beside };
        let cast = self.picture(item, picture.width >= 64);
        // A character alone faces the list.
        let sides = Side::BOTH.into_iter().skip(2 - cast.len().max(1));
        let cast = cast.into_iter().zip(sides);
        let sprites: Vec<_> =
            cast.map(|((character, pose), side)| Sprite::new(character, pose, side)).collect();
        let spare = picture.width.saturating_sub(sprites.iter().map(|sprite| sprite.width()).sum());
        for sprite in &sprites {
            let width = sprite.width() + spare / sprites.len() as u16;
            frame.render_widget(
                sprite.on(Rect { height: sprite::HEIGHT, ..stage }),
                Rect { width, ..picture },
            );
            picture.x += width;
        }
        let about = Prose::new(self.about(item, lang), theme::PLAIN).centered();
        let under = page::below(beside, sprite::HEIGHT);
        // A blank row comes first, unless the words need it.
        frame.render_widget(&about, page::below(under, about.rest(under).height.min(1)));
        if self.is_newcomer {
            let words = Line::styled(lang.start_here(), theme::CAUTION.not_bold());
            frame.render_widget(Label::new(words).centered(), advice);
        }
        self.draw_items(frame, list, lang)
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        if self.today != context.library.today() {
            self.on_return(context);
        }
        if let Latest::Guessed(guess) = self.latest {
            self.latest = Latest::Sought(guess, context.library.spawn(search));
        }
        if let Latest::Sought(_, pending) = &mut self.latest
            && let Some((Unfinished { latest, damaged, .. }, attempts)) = pending.take()
        {
            (self.latest, self.attempts) = (Latest::Known(latest), attempts);
            damaged.iter().for_each(|fault| context.notify_once(context.lang().say(fault)));
        }
        // A player who has never set out is not made to pay for a fit, until the Quest is selected.
        let climb = self.climb.get_or_insert_with(|| context.library.spawn(Library::climb));
        let (ladder, last) = climb.get()?.clone();
        let class =
            last.or((self.items()[self.index()] == Item::Game(Kind::Quest)).then(Class::default))?;
        let next = Outset::fresh(class, ladder.rank(class), ladder.rank(class), context.next_map());
        context.prepare(next);
        None
    }

    fn on_return(&mut self, context: &Context) {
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
