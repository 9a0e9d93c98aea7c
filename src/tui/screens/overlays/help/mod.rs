//! The help. The first tab explains the screen that the help was opened from, and lists that screen's
//! keys. The other tabs explain the rules.

mod panels;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};

use crate::rules::Class;
use crate::text::{HelpTopic, Lang};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, previous_and_next};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::sprite::{self, Character, Facing, Pose};
use crate::tui::widgets::text::{Label, Title};
use crate::tui::widgets::{page, panel};
use panels::{TableSpacing, TextPanel};

/// On a small page, the keys are listed above the text, in this many columns.
const KEY_COLUMN_COUNT: usize = 3;
/// On a large page, the keys are listed beside the text, in a panel of this width.
const SIDEBAR_WIDTH: u16 = 42;

/// The help on one topic, with a tab for each of its sections.
pub struct HelpScreen {
    topic: HelpTopic,
    /// The keys of the screen that the help was opened from. They are only listed, so they carry
    /// no command.
    explained_keys: Vec<Binding<()>>,
    open_tab: usize,
    scrolled_rows: usize,
}

/// What the player can do in the help.
#[derive(Clone, Copy)]
pub enum Command {
    OpenTab(usize),
    ScrollBy(isize),
    Close,
}

/// Where the parts of the page go.
#[derive(Clone, Copy)]
struct Areas {
    /// This is empty if the topic has only one section.
    tabs: Rect,
    text: Rect,
    /// Only a large page has a sidebar, which holds the keys and a picture.
    sidebar: Option<Rect>,
}

impl HelpScreen {
    pub fn new(topic: HelpTopic, explained_keys: Vec<Binding<()>>) -> Self {
        Self { topic, explained_keys, open_tab: 0, scrolled_rows: 0 }
    }

    fn tab_count(&self, lang: Lang) -> usize {
        lang.help_sections(self.topic).len()
    }

    fn areas(&self, page_area: Rect, lang: Lang) -> Areas {
        let shows_tabs = self.tab_count(lang) > 1;
        let tabs_height = if shows_tabs { 1 + page::gap_height(page_area) } else { 0 };
        let rows = Layout::vertical([Constraint::Length(tabs_height), Constraint::Fill(1)]);
        let [tabs, body] = page::padded_body(page_area).layout(&rows);
        if !page::is_large(page_area) {
            return Areas { tabs, text: body, sidebar: None };
        }
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(SIDEBAR_WIDTH)]);
        let [text, sidebar] = body.layout(&columns.spacing(1));
        Areas { tabs, text, sidebar: Some(sidebar) }
    }

    /// The panels of the open tab. A small page has no sidebar, so its first tab starts with the
    /// keys.
    fn text_panels(&self, areas: Areas, lang: Lang) -> Vec<TextPanel> {
        let border_and_padding_width = panel::EXTRA_COLUMNS;
        let text_width = areas.text.width - border_and_padding_width;
        let is_large_page = areas.sidebar.is_some();
        let mut text_panels = Vec::new();
        if self.open_tab == 0 && !is_large_page {
            text_panels.push(panels::for_keys(
                &self.explained_keys,
                KEY_COLUMN_COUNT,
                text_width,
                lang,
            ));
        }
        let open_section = lang.help_sections(self.topic).remove(self.open_tab);
        let spacing = if is_large_page { TableSpacing::Loose } else { TableSpacing::Compact };
        text_panels.extend(panels::for_section(open_section, text_width, spacing, lang));
        text_panels.retain(|text_panel| !text_panel.is_empty());
        text_panels
    }

    fn max_scrolled_rows(&self, page_area: Rect, lang: Lang) -> usize {
        let areas = self.areas(page_area, lang);
        let text_height = panels::total_height(&self.text_panels(areas, lang));
        text_height.saturating_sub(areas.text.height).into()
    }

    fn draw_tabs(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let mut clicks = Clicks::new();
        let mut x = area.x;
        for (index, section) in lang.help_sections(self.topic).into_iter().enumerate() {
            let name = format!(" {} ", section.name);
            let width = name.chars().count() as u16;
            let tab_area = Rect { x, width, ..area }.intersection(area);
            let style =
                if index == self.open_tab { theme::ACCENT.reversed() } else { theme::REGULAR };
            frame.render_widget(Label::styled(name, style), tab_area);
            clicks.push((tab_area, Command::OpenTab(index)));
            x = tab_area.right() + 1;
        }
        clicks
    }

    /// Draws the keys, and a picture under them if there is room.
    fn draw_sidebar(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let column_count = 1;
        let keys_panel =
            panels::for_keys(&self.explained_keys, column_count, panel::inside(area).width, lang);
        let picture_area = page::without_top_rows(area, keys_panel.height());
        if picture_area.height < sprite::HEIGHT {
            frame.render_widget(keys_panel, area);
            return;
        }
        let keys_area = Rect { height: area.height - picture_area.height, ..area };
        frame.render_widget(keys_panel, keys_area);
        frame.render_widget(self.picture(), picture_area.inner(Margin::new(1, 0)));
    }

    /// The foe that the player is fighting, or else the knight.
    fn picture(&self) -> CharacterScene {
        let pose = Pose::Healthy;
        if let HelpTopic::Fight(_, encounter) = self.topic {
            CharacterScene {
                character: Character::of_foe(encounter.foe),
                pose,
                facing: Facing::Left,
            }
        } else {
            CharacterScene {
                character: Character::Hero(Class::Knight),
                pose,
                facing: Facing::Right,
            }
        }
    }
}

impl Screen for HelpScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let mut bindings = Vec::new();
        let tab_count = self.tab_count(lang);
        if tab_count > 1 {
            let [previous, next] =
                previous_and_next(self.open_tab, tab_count).map(Command::OpenTab);
            let label = lang.page_key_label();
            let change_tab = Binding::horizontal(label, previous, next);
            bindings.push(change_tab.with_unlisted_key(KeyCode::Tab, next));
        }
        if self.max_scrolled_rows(context.page_area, lang) > 0 {
            let visible_height = self.areas(context.page_area, lang).text.height;
            bindings.push(Binding::scrolling(
                lang.scroll_key_label(),
                visible_height,
                Command::ScrollBy,
            ));
        }
        let close = Binding::confirm(lang.back_key_label(), Command::Close);
        bindings
            .push(close.with_unlisted_key(KeyCode::Char('?'), Command::Close).hidden_from_footer());
        bindings
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::OpenTab(tab) => {
                self.open_tab = tab;
                self.scrolled_rows = 0;
            }
            Command::ScrollBy(row_count) => {
                let max_scrolled_rows = self.max_scrolled_rows(context.page_area, context.lang());
                // If the terminal has grown, `scrolled_rows` may now be over the maximum.
                let scrolled_rows = self.scrolled_rows.min(max_scrolled_rows);
                self.scrolled_rows =
                    scrolled_rows.saturating_add_signed(row_count).min(max_scrolled_rows);
            }
            Command::Close => return Some(Transition::Back),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let areas = self.areas(page_area, lang);
        let max_scrolled_rows = self.max_scrolled_rows(page_area, lang);
        let scrolled_rows = self.scrolled_rows.min(max_scrolled_rows);

        let title = format!("{} · {}", lang.help_label(), lang.say(self.topic));
        let scroll_hint =
            if scrolled_rows < max_scrolled_rows { lang.more_below() } else { String::new() };
        frame.render_widget(Title::new(title, scroll_hint), page_area);

        let text_panels = self.text_panels(areas, lang);
        panels::draw_scrolled(frame, areas.text, text_panels, scrolled_rows as u16);
        if let Some(sidebar) = areas.sidebar {
            self.draw_sidebar(frame, sidebar, lang);
        }
        if areas.tabs.is_empty() {
            return Clicks::new();
        }
        self.draw_tabs(frame, areas.tabs, lang)
    }

    /// The help has no help of its own.
    fn help_topic(&self) -> Option<HelpTopic> {
        None
    }
}
