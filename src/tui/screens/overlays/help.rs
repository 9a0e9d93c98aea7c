//! Help: the keys of the screen underneath and what is on it, then a tab for each part of the rules.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::rules::{Class, Side};
use crate::text::{Lang, Part, Section, Topic, wrap};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, neighbours};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::page::{self, PageScrollbar};
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{self, Character, Pose};
use crate::tui::widgets::text::{Label, Lines, Title};
use crate::tui::widgets::wheel;

/// How many columns the keys take above the text, and how wide their panel is beside it.
const KEY_COLUMNS: usize = 3;
const KEYS_WIDTH: u16 = 42;
/// The columns between a table's terms and their meanings.
const GUTTER: u16 = 2;
/// The most entries that a table can have and still be spaced out.
const SHORT_TABLE: usize = 4;

pub struct HelpScreen {
    topic: Topic,
    keys: Vec<Binding<()>>,
    tab: usize,
    scroll: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    Tab(usize),
    Scroll(isize),
    Close,
}

impl HelpScreen {
    pub fn new(topic: Topic, keys: Vec<Binding<()>>) -> Self {
        Self { topic, keys, tab: 0, scroll: 0 }
    }

    /// The panels of the open tab. The keys have one of them unless they are beside the tab.
    fn passages(&self, areas: Areas, lang: Lang) -> Vec<Passage> {
        let width = areas.text.width - panel::EXTRA_COLUMNS;
        let Section { name, parts } = lang.sections(self.topic).swap_remove(self.tab);
        let terms = parts.iter().flat_map(Part::terms).map(|term| term.chars().count() as u16);
        let indent = terms.max().unwrap_or_default() + GUTTER;

        let mut passages = Vec::new();
        if self.tab == 0 && areas.keys.is_none() {
            let lines = self.key_lines(KEY_COLUMNS, width, lang);
            passages.push(Passage { heading: lang.keys(), lines });
        }
        let mut passage = Passage { heading: name, lines: Vec::new() };
        for part in parts {
            let lines = match part {
                Part::Heading(heading) => {
                    passages.push(passage);
                    passage = Passage { heading, lines: Vec::new() };
                    continue;
                }
                Part::Text(words) => wrap(&words, width).into_iter().map(Line::from).collect(),
                Part::Table(entries) => table(&entries, indent, width, areas.is_airy),
                Part::Wheel => wheel::illustrated(lang).into_iter().map(Line::centered).collect(),
            };
            if !passage.lines.is_empty() {
                passage.lines.push(Line::default());
            }
            passage.lines.extend::<Vec<_>>(lines);
        }
        passages.push(passage);
        passages.retain(|passage| !passage.lines.is_empty());
        passages
    }

    /// The keys in columns, each of which is read downwards.
    fn key_lines(&self, columns: usize, width: u16, lang: Lang) -> Vec<Line<'static>> {
        let height = self.keys.len().div_ceil(columns);
        let mut lines = vec![Line::default(); height];
        for column in self.keys.chunks(height) {
            let names = column.iter().map(|binding| binding.key_names(lang).chars().count());
            let name_width = names.max().unwrap_or_default() + usize::from(GUTTER);
            let label_width = (usize::from(width) / columns).saturating_sub(name_width);
            for (line, binding) in lines.iter_mut().zip(column) {
                let name = binding.key_names(lang);
                line.push_span(Span::styled(format!("{name:name_width$}"), theme::ACCENT));
                line.push_span(format!("{:label_width$}", binding.label));
            }
        }
        lines
    }

    fn areas(&self, page: Rect, lang: Lang) -> Areas {
        let tab_rows = if lang.sections(self.topic).len() > 1 { 1 + page::gap(page) } else { 0 };
        let [tabs, body] = page::padded_body(page)
            .layout(&Layout::vertical([tab_rows.into(), Constraint::Fill(1)]));
        if !page::is_large(page) {
            return Areas { tabs, text: body, keys: None, is_airy: false };
        }
        let [text, keys] =
            body.layout(&Layout::horizontal([Constraint::Fill(1), KEYS_WIDTH.into()]).spacing(1));
        Areas { tabs, text, keys: Some(keys), is_airy: true }
    }

    fn most_scroll(&self, page: Rect, lang: Lang) -> usize {
        let areas = self.areas(page, lang);
        let height: u16 = self.passages(areas, lang).iter().map(Passage::height).sum();
        height.saturating_sub(areas.text.height).into()
    }

    /// Draws the foe that the player is facing, or else the knight.
    fn draw_picture(&self, frame: &mut Frame, area: Rect) {
        let (character, side) = match self.topic {
            Topic::Fight(_, encounter) => (Character::foe(encounter.foe), Side::Foe),
            _ => (Character::Hero(Class::Knight), Side::Hero),
        };

        frame.render_widget(
            CharacterScene { character, pose: Pose::Healthy, side },
            area.inner(Margin::new(1, 0)),
        );
    }

    fn draw_tabs(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let mut clicks = Clicks::new();
        let mut x = area.x;
        for (index, section) in lang.sections(self.topic).into_iter().enumerate() {
            let name = format!(" {} ", section.name);
            let slot = Rect { x, width: name.chars().count() as u16, ..area }.intersection(area);
            let style = if index == self.tab { theme::ACCENT.reversed() } else { theme::PLAIN };
            frame.render_widget(Label::styled(name, style), slot);
            clicks.push((slot, Command::Tab(index)));
            x = slot.right() + 1;
        }
        clicks
    }
}

/// Where the parts of the page go. Only a large page has the keys beside the text.
#[derive(Clone, Copy)]
struct Areas {
    tabs: Rect,
    text: Rect,
    keys: Option<Rect>,
    /// Whether a short table has a blank row between its entries.
    is_airy: bool,
}

/// What one panel holds.
struct Passage {
    heading: String,
    lines: Vec<Line<'static>>,
}

impl Passage {
    fn height(&self) -> u16 {
        self.lines.len() as u16 + panel::EXTRA_ROWS
    }
}

impl Widget for Passage {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Panel::new(self.heading).render(area, buffer);
        Lines(self.lines).render(panel::inside(area), buffer);
    }
}

/// Draws the passages one under the other, less their first `scroll` rows. The last one takes any
/// rows that are left.
fn draw_passages(frame: &mut Frame, area: Rect, passages: Vec<Passage>, scroll: u16) {
    let height: u16 = passages.iter().map(Passage::height).sum();
    let mut whole = Buffer::empty(Rect { height: height.max(area.height), ..area });
    let mut rest = whole.area;
    let last = passages.len().saturating_sub(1);
    for (index, passage) in passages.into_iter().enumerate() {
        let height = if index == last { rest.height } else { passage.height() };
        passage.render(Rect { height, ..rest }, &mut whole);
        rest = page::below(rest, height);
    }
    for cell in area.positions() {
        frame.buffer_mut()[cell] = whole[(cell.x, cell.y + scroll)].clone();
    }
    frame.render_widget(PageScrollbar { first: scroll.into(), rows: height.into() }, area);
}

/// Terms, with their meanings wrapped beside them from the column `indent`.
fn table(
    entries: &[(String, String)],
    indent: u16,
    width: u16,
    is_airy: bool,
) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (term, meaning) in entries {
        if is_airy && entries.len() <= SHORT_TABLE && !lines.is_empty() {
            lines.push(Line::default());
        }
        for (row, words) in wrap(meaning, width.saturating_sub(indent)).into_iter().enumerate() {
            let term = if row == 0 { term } else { "" };
            let term = Span::styled(format!("{term:0$}", indent.into()), theme::TERM);
            lines.push(Line::from(vec![term, words.into()]));
        }
    }
    lines
}

impl Screen for HelpScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let body = self.areas(context.page, lang).text;
        let count = lang.sections(self.topic).len();
        let [previous, next] = neighbours(self.tab, count).map(Command::Tab);
        let tabs =
            Binding::horizontal(lang.to_turn_the_page(), previous, next).or(KeyCode::Tab, next);
        let scrolling = Binding::scrolling(lang.to_scroll(), body.height, Command::Scroll);
        let close = Binding::confirm(lang.to_go_back(), Command::Close)
            .or(KeyCode::Char('?'), Command::Close);
        let scrolls = self.most_scroll(context.page, lang) > 0;
        let keys =
            [(count > 1).then_some(tabs), scrolls.then_some(scrolling), Some(close.help_only())];
        keys.into_iter().flatten().collect()
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Tab(tab) => (self.tab, self.scroll) = (tab, 0),
            Command::Scroll(by) => {
                let most = self.most_scroll(context.page, context.lang());
                self.scroll = self.scroll.min(most).saturating_add_signed(by).min(most);
            }
            Command::Close => return Some(Transition::Back),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let areas = self.areas(page, lang);
        let most = self.most_scroll(page, lang);
        let name = format!("{} · {}", lang.help(), lang.say(self.topic));
        let more = (self.scroll < most).then(|| lang.more_below());
        frame.render_widget(Title::new(&name, more.unwrap_or_default()), page);
        draw_passages(frame, areas.text, self.passages(areas, lang), self.scroll.min(most) as u16);
        if let Some(area) = areas.keys {
            let lines = self.key_lines(1, panel::inside(area).width, lang);
            let keys = Passage { heading: lang.keys(), lines };
            let picture = page::below(area, keys.height());
            if picture.height >= sprite::HEIGHT {
                frame.render_widget(keys, Rect { height: area.height - picture.height, ..area });
                self.draw_picture(frame, picture);
            } else {
                frame.render_widget(keys, area);
            }
        }
        if areas.tabs.is_empty() {
            return Clicks::new();
        }
        self.draw_tabs(frame, areas.tabs, lang)
    }

    fn help(&self) -> Option<Topic> {
        None
    }
}
