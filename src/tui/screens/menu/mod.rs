//! The menu: a list of the games, beside a picture and a description of the selected item.

mod item;

use std::time::Duration;

use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::overlays::{DailyScreen, EnterCodeScreen, HistoryScreen, PuzzleScreen, SettingsScreen};
use crate::rules::GameKind;
use crate::rules::daily::DailyGame;
use crate::session::{DailyStatus, PuzzleFilter, Services, Session, Task};
use crate::store::{GameId, HistoryEntry, UnfinishedGames};
use crate::text::{GameDescription, HelpTopic, Lang};
use crate::tui::arena::scene::{MAX_PAIR_HEIGHT, TwoCharactersPicture};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, previous_and_next};
use crate::tui::navigation::{PendingLoad, Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{self, Facing, Pose, Sprite};
use crate::tui::widgets::text::{Label, Lines, Paragraphs};
use item::{Item, Picture};

const LOGO: &str = include_str!("../../../../assets/title.txt");
/// The header is a blank row, the logo, another blank row and the tagline.
const HEADER_HEIGHT: u16 = 8;
const HEADER_AND_GAP_HEIGHT: u16 = HEADER_HEIGHT + 1;
const LIST_WIDTH: u16 = 30;
/// The number of rows that `MenuScreen::rows` returns.
const LIST_HEIGHT: u16 = 15;
/// The height of the description under the picture, on a large page.
const DESCRIPTION_HEIGHT: u16 = 4;

const MAIN_GAMES: [Item; 2] = [Item::Game(GameKind::Monsters), Item::Game(GameKind::Dragon)];
const MORE_GAMES: [Item; 3] =
    [Item::Game(GameKind::Tactics), Item::Game(GameKind::Quest), Item::Game(GameKind::Joust)];
const OTHER_ITEMS: [Item; 6] =
    [Item::FriendsChallenge, Item::Daily, Item::Puzzles, Item::History, Item::Settings, Item::Quit];

/// The first screen. It opens the games, the history, the settings and so on.
pub struct MenuScreen {
    disk_read: DiskRead,
    /// `None` until the first frame is drawn. The date needs the time zone, which is slow to read.
    today: Option<Date>,
    /// How far today's challenges have been played: first in Tactics, then in the Quest.
    daily_statuses: [DailyStatus; 2],
    /// `None` selects whichever item comes first.
    selected: Option<Item>,
}

/// How far the menu has got in reading the saved games, which is slow. Until the read is done,
/// `seems_to_have_game` is a quick guess at whether the "Continue" item has a game to open.
enum DiskRead {
    NotStarted { seems_to_have_game: bool },
    Running { seems_to_have_game: bool, task: Task<StoredProgress> },
    Done { game_to_continue: Option<HistoryEntry> },
}

/// What the menu reads from the disk in the background.
struct StoredProgress {
    unfinished: UnfinishedGames,
    daily_statuses: [DailyStatus; 2],
}

/// A row of the list.
enum Row {
    Item(Item),
    MoreGamesHeading,
    Blank,
}

/// What the player can ask of the menu.
#[derive(Clone, Copy)]
pub enum Command {
    Select(Item),
    Open(Item),
}

impl Screen for MenuScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let items = self.items();
        let [index_above, index_below] = previous_and_next(self.selected_index(), items.len());
        vec![
            Binding::vertical(
                lang.choose_key_label(),
                Command::Select(items[index_above]),
                Command::Select(items[index_below]),
            ),
            Binding::confirm(lang.open_key_label(), Command::Open(self.selected_item())),
        ]
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        if page::is_large(page_area) {
            self.draw_large_page(frame, page_area, context.lang())
        } else {
            self.draw_small_page(frame, page_area, context.lang())
        }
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

    fn tick(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        let today = context.services.today();
        let has_day_changed = self.today.is_some_and(|shown_day| shown_day != today);
        self.today = Some(today);
        if has_day_changed {
            self.reset_disk_read(context);
        }
        self.start_or_poll_disk_read(context);
        None
    }

    fn on_return(&mut self, context: &Context) {
        self.reset_disk_read(context);
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(match self.selected_item() {
            Item::Game(kind) => HelpTopic::Game(kind),
            Item::Daily => HelpTopic::Daily,
            Item::History => HelpTopic::History,
            _ => HelpTopic::Joute,
        })
    }
}

impl MenuScreen {
    pub fn new(context: &Context) -> Self {
        let seems_to_have_game = context.services.store().seems_to_have_unfinished_game();
        Self {
            disk_read: DiskRead::NotStarted { seems_to_have_game },
            today: None,
            daily_statuses: [DailyStatus::Unplayed; 2],
            selected: None,
        }
    }

    fn reset_disk_read(&mut self, context: &Context) {
        let today = Some(context.services.today());
        *self = Self { selected: self.selected, today, ..Self::new(context) };
    }

    fn start_or_poll_disk_read(&mut self, context: &mut Context) {
        if let DiskRead::NotStarted { seems_to_have_game } = self.disk_read {
            let task = context.services.spawn(read_stored_progress);
            self.disk_read = DiskRead::Running { seems_to_have_game, task };
        }
        if let DiskRead::Running { task, .. } = &mut self.disk_read
            && let Some(progress) = task.take_if_ready()
        {
            self.disk_read = DiskRead::Done { game_to_continue: progress.unfinished.latest };
            self.daily_statuses = progress.daily_statuses;
            for damaged_file_error in &progress.unfinished.damaged_file_errors {
                context.notify_once(context.lang().say(damaged_file_error));
            }
        }
    }

    fn game_to_continue(&self) -> Option<&HistoryEntry> {
        match &self.disk_read {
            DiskRead::Done { game_to_continue } => game_to_continue.as_ref(),
            DiskRead::NotStarted { .. } | DiskRead::Running { .. } => None,
        }
    }

    fn rows(&self) -> Vec<Row> {
        let can_continue = match &self.disk_read {
            DiskRead::NotStarted { seems_to_have_game }
            | DiskRead::Running { seems_to_have_game, .. } => *seems_to_have_game,
            DiskRead::Done { game_to_continue } => game_to_continue.is_some(),
        };
        // The blank row keeps the other items in place when "Continue" comes or goes.
        let first_row = if can_continue { Row::Item(Item::Continue) } else { Row::Blank };
        let mut rows = vec![first_row];
        rows.extend(MAIN_GAMES.map(Row::Item));
        rows.push(Row::Blank);
        rows.push(Row::MoreGamesHeading);
        rows.extend(MORE_GAMES.map(Row::Item));
        rows.push(Row::Blank);
        rows.extend(OTHER_ITEMS.map(Row::Item));
        rows
    }

    fn items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        for row in self.rows() {
            if let Row::Item(item) = row {
                items.push(item);
            }
        }
        items
    }

    fn selected_index(&self) -> usize {
        self.items().iter().position(|&item| Some(item) == self.selected).unwrap_or(0)
    }

    fn selected_item(&self) -> Item {
        self.items()[self.selected_index()]
    }

    fn open(&self, item: Item, context: &Context) -> Transition {
        match item {
            Item::Continue => self.continue_game(context),
            Item::Game(kind) => Transition::ChooseGame(kind),
            Item::FriendsChallenge => Transition::open_overlay(EnterCodeScreen::new()),
            Item::Daily => Transition::open_overlay(DailyScreen::new(context)),
            Item::Puzzles => {
                Transition::open_overlay(PuzzleScreen::new(PuzzleFilter::default(), context))
            }
            Item::History => Transition::open_overlay(HistoryScreen::new(context)),
            Item::Settings => Transition::open_overlay(SettingsScreen::default()),
            Item::Quit => Transition::Quit,
        }
    }

    fn continue_game(&self, context: &Context) -> Transition {
        let entry_if_already_read = self.game_to_continue().cloned();
        let open_game = move |services: &Services| {
            let entry = entry_if_already_read.or_else(|| services.unfinished_games().latest);
            match entry {
                Some(entry) => services.open_game(entry.id).map(Some),
                // The menu had wrongly guessed that there was an unfinished game.
                None => Ok(None),
            }
        };
        let play_if_found =
            |session: Option<Session>, _: &mut Context| session.map(Transition::Start);
        Transition::WaitForDisk(PendingLoad::new(context, open_game, play_if_found))
    }

    fn selected_description(&self, lang: Lang) -> Paragraphs {
        let text = match self.selected_item() {
            Item::Continue => match self.game_to_continue() {
                Some(entry) => {
                    let next_turn = entry.turns_played + 1;
                    lang.unfinished_game_description(lang.stored_game_name(entry), next_turn)
                }
                None => String::new(),
            },
            Item::Game(kind) => lang.say(GameDescription(kind)),
            Item::FriendsChallenge => lang.challenges_description(),
            Item::Daily => match self.today {
                Some(today) => lang.describe_todays_dailies(today, self.daily_statuses),
                None => String::new(),
            },
            Item::Puzzles => lang.puzzles_description(),
            Item::History => lang.history_description(),
            Item::Settings => lang.settings_description(),
            Item::Quit => lang.quit_description(),
        };
        Paragraphs::new(text, theme::REGULAR).centered()
    }

    fn selected_picture(&self) -> Option<Picture> {
        self.selected_item().picture(self.game_to_continue())
    }

    fn draw_small_page(&self, frame: &mut Frame, page_area: Rect, lang: Lang) -> Clicks<Command> {
        let body = page::center_vertically(page_area, HEADER_HEIGHT + LIST_HEIGHT);
        let columns = Layout::horizontal([Length(1), Length(LIST_WIDTH), Length(2), Fill(1)]);
        let [_, list_area, _gap, preview_area] =
            page::without_top_rows(body, HEADER_HEIGHT).layout(&columns);

        draw_header(frame, body, lang);
        self.draw_small_preview(frame, preview_area, lang);
        self.draw_list(frame, list_area, lang)
    }

    fn draw_large_page(&self, frame: &mut Frame, page_area: Rect, lang: Lang) -> Clicks<Command> {
        let picture_height = MAX_PAIR_HEIGHT;
        let panels_height = picture_height + DESCRIPTION_HEIGHT + panel::EXTRA_ROWS;
        let body = page::center_vertically(page_area, HEADER_AND_GAP_HEIGHT + panels_height);
        let columns =
            Layout::horizontal([Length(LIST_WIDTH + panel::EXTRA_COLUMNS), Fill(1)]).spacing(1);
        let [list_area, preview_area] =
            page::without_top_rows(body, HEADER_AND_GAP_HEIGHT).layout(&columns);

        draw_header(frame, body, lang);
        self.draw_large_preview(frame, preview_area, lang);
        frame.render_widget(Panel::new(""), list_area);
        self.draw_list(frame, page::center_vertically(panel::inside(list_area), LIST_HEIGHT), lang)
    }

    /// Draws one character above the description of the selected item.
    fn draw_small_preview(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        if let Some(picture) = self.selected_picture() {
            let (character, pose) = picture.main_character();
            // `Side::Foe` makes any character face left, toward the list.
            let sprite = Sprite::new(character, pose, Facing::Left);
            frame.render_widget(sprite, Rect { height: sprite::HEIGHT, ..area });
        }
        let description = self.selected_description(lang);
        let description_area = page::without_top_rows(area, sprite::HEIGHT);
        let has_spare_row = description.height(description_area.width) < description_area.height;
        let gap_above = if has_spare_row { 1 } else { 0 };
        frame.render_widget(description, page::without_top_rows(description_area, gap_above));
    }

    /// Draws a panel with the whole picture and the description of the selected item.
    fn draw_large_preview(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let rows = Layout::vertical([Fill(1), Length(DESCRIPTION_HEIGHT)]);
        let [picture_area, description_area] = panel::inside(area).layout(&rows);

        frame.render_widget(Panel::new(self.selected_item().name(lang)), area);
        match self.selected_picture() {
            Some(Picture::Pair { fighters, .. }) => {
                let characters = fighters.map(|fighter| (fighter, Pose::Healthy));
                frame.render_widget(TwoCharactersPicture { characters, omen: None }, picture_area);
            }
            Some(Picture::Single(character, pose)) => {
                let scene = CharacterScene { character, pose, facing: Facing::Left };
                frame.render_widget(scene, picture_area);
            }
            None => {}
        }
        frame.render_widget(
            self.selected_description(lang),
            page::without_top_rows(description_area, 1),
        );
    }

    fn draw_list(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let mut clicks = Clicks::new();
        for (index, row) in (0..).zip(self.rows()) {
            let row_area = page::row(area, index);
            match row {
                Row::Item(item) => {
                    self.draw_item(frame, row_area, item, lang);
                    clicks.push((row_area, Command::Open(item)));
                }
                Row::MoreGamesHeading => {
                    let heading = format!("  {}", lang.more_games_label());
                    frame.render_widget(Label::styled(heading, theme::FAINT), row_area);
                }
                Row::Blank => {}
            }
        }
        clicks
    }

    fn draw_item(&self, frame: &mut Frame, area: Rect, item: Item, lang: Lang) {
        let mut name = page::list_row(&item.name(lang), item == self.selected_item());
        if MAIN_GAMES.contains(&item) {
            name = name.bold();
        }
        frame.render_widget(Label::new(name), area);
        if let Item::Game(kind) = item {
            let duration = Label::styled(lang.typical_duration(kind), theme::FAINT);
            frame.render_widget(duration.right_aligned(), area);
        }
    }
}

/// Draws the logo and the tagline at the top of `area`.
fn draw_header(frame: &mut Frame, area: Rect, lang: Lang) {
    let logo_width = Text::from(LOGO).width() as u16;
    let logo_area = page::without_top_rows(page::center_horizontally(area, logo_width), 1);
    let row_styles = theme::LOGO;
    let lines = LOGO.lines().zip(row_styles).map(|(line, style)| Line::styled(line, style));
    frame.render_widget(Lines(lines.collect()), logo_area);

    let tagline = Label::styled(lang.tagline(), theme::FAINT).centered();
    frame.render_widget(tagline, page::row(area, HEADER_HEIGHT - 1));
}

fn read_stored_progress(services: &Services) -> StoredProgress {
    let status_today = |game| match services.load_record(&GameId::daily(game, services.today())) {
        Ok(record) => DailyStatus::from_ending(record.seeded_game.ending()),
        Err(_) => DailyStatus::Unplayed,
    };
    StoredProgress {
        unfinished: services.unfinished_games(),
        daily_statuses: [status_today(DailyGame::Tactics), status_today(DailyGame::Quest)],
    }
}
