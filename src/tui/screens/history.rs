//! The history: every stored game, to continue, replay, review or delete.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Cell, Row, Table};

use crate::rules::{Matchup, Setup};
use crate::session::{Library, Task};
use crate::store::{Entry, History, Ladder, Record, StoreError};
use crate::text::{Lang, Topic};
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::widgets::page;
use crate::tui::widgets::page::Scroller;
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::{Binding, Clicks, Component, Context, Go, Route, Screen, theme};

pub struct HistoryScreen {
    loading: Task<(History, Ladder)>,
    history: Option<History>,
    ladder: Ladder,
    /// The games come first, then the files that can't be read.
    row: usize,
    selected: usize,
    confirming: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Row(usize),
    Scroll(isize),
    Select(usize),
    Continue,
    Replay,
    Review,
    AskToDelete,
    Delete,
    Keep,
    Statistics,
}

impl HistoryScreen {
    pub fn new(context: &Context) -> Self {
        let loading = context.library.spawn(read);
        Self {
            loading,
            history: None,
            ladder: Ladder::default(),
            row: 0,
            selected: 0,
            confirming: false,
        }
    }

    fn count(&self) -> usize {
        self.history.as_ref().map_or(0, |history| history.entries.len() + history.faults.len())
    }

    fn at(&self, row: usize) -> Option<Result<&Entry, &StoreError>> {
        let History { entries, faults } = self.history.as_ref()?;
        entries.get(row).map(Ok).or_else(|| faults.get(row - entries.len()).map(Err))
    }

    fn entry(&self) -> Option<&Entry> {
        self.at(self.row)?.ok()
    }

    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        if self.confirming {
            let keep = Button::new(KeyCode::Esc, lang.keep(), Command::Keep);
            // Keep takes the place of the button that asked, so a double click deletes nothing.
            return vec![Button::lettered(lang.yes_letter(), lang.delete(), Command::Delete), keep];
        }
        let is_game = self.entry().is_some();
        let first = match self.entry() {
            Some(Entry { ending: None, .. }) => {
                Button::lettered('c', lang.continue_game(), Command::Continue)
            }
            _ => Button::review(Command::Review, lang),
        };
        vec![
            first.enabled_if(is_game),
            Button::lettered('p', lang.replay(), Command::Replay).enabled_if(is_game),
            Button::lettered('d', lang.delete(), Command::AskToDelete).enabled_if(is_game),
            Button::lettered('s', lang.statistics(), Command::Statistics),
        ]
    }

    fn ask(&mut self, confirming: bool) {
        (self.confirming, self.selected) = (confirming, confirming.into());
    }

    /// Reads the selected game, and then opens the screen that `route` names for it.
    fn open(&mut self, route: fn(Record) -> Route, context: &Context) -> Option<Go> {
        let id = self.entry()?.id.clone();
        Some(Go::Later(context.library.spawn(move |it| Ok(Some(Go::Push(route(it.load(&id)?)))))))
    }

    fn delete(&mut self, context: &mut Context) -> Option<()> {
        self.ask(false);
        or_notify(context.library.delete(self.entry()?, context.library.today()), context)?;
        self.history.as_mut()?.entries.remove(self.row);
        self.row = self.row.min(self.count().saturating_sub(1));
        // The game comes back if it couldn't be deleted.
        self.on_return(context);
        Some(())
    }

    /// Only the rows in sight are put into words, however long the history.
    fn draw_list(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let [area, legend] = area.layout(&Layout::vertical([Constraint::Fill(1), 1.into()]));
        let list = page::below(area, 1);
        let first = page::first_in_sight(self.row, self.count(), list);
        let shown = (first..self.count()).take(list.height.into());
        let rows = shown.clone().filter_map(|index| {
            let (marker, style) = page::list_marker(index == self.row);
            let row = match self.at(index)? {
                Ok(entry) => row(marker, lang.history_row(entry)),
                Err(fault) => Row::new([
                    Cell::new(format!("{marker} {}", lang.bad_file(fault))).column_span(6)
                ]),
            };
            Some(row.style(style))
        });
        let heading = row(" ", lang.history_heading()).style(theme::FAINT);
        frame.render_widget(
            Table::new(rows, widths(lang)).flex(Flex::SpaceBetween).header(heading),
            area,
        );
        frame.render_widget(Scroller { first, rows: self.count() }, list);
        let signs = lang.signs_legend(shown.clone().filter_map(|index| self.at(index)?.ok()));
        let signs = Line::styled(signs.unwrap_or_default(), theme::FAINT);
        frame.render_widget(Label::new(signs).right_aligned(), legend);
        list.rows().zip(shown.map(Command::Row)).collect()
    }

    /// What goes under the list: the question, a bad file's fault, or how this kind of game has been going.
    fn detail(&self, history: &History, lang: Lang) -> (String, Style) {
        match self.at(self.row) {
            _ if self.confirming => (lang.delete_for_good(), theme::DANGER),
            Some(Ok(entry)) => {
                let kind = entry.setup.kind();
                let standing = history.standing(kind, entry.setup.difficulty());
                let trends = lang.trends(history, kind).map(|(name, it)| lang.labelled(name, it));
                let lines = [lang.say(standing)].into_iter().chain(trends);
                (lines.map(|line| line + ".").collect::<Vec<_>>().join("\n"), theme::FAINT)
            }
            Some(Err(fault)) => (lang.say(fault), theme::STRONG),
            None => Default::default(),
        }
    }
}

/// Every promotion is counted before its game can be deleted.
fn read(library: &Library) -> (History, Ladder) {
    let history = library.history();
    let ladder = library.ladder_of(&history);
    (history, ladder)
}

/// Tells the player what went wrong, if anything did.
fn or_notify(result: Result<(), StoreError>, context: &mut Context) -> Option<()> {
    result.map_err(|error| context.notices.add(context.lang().say(&error))).ok()
}

/// The columns' widths, which fit every value so that they don't move as the list scrolls.
fn widths(lang: Lang) -> [Constraint; 6] {
    let setups = Matchup::all().flat_map(|it| Setup::Dragon(it.into()).with_each_class());
    let longest = setups.map(|(_, setup)| lang.choices(setup).chars().count()).max();
    let [mistakes, accuracy] = [lang.mistakes(), lang.accuracy()].map(|it| it.chars().count());
    [18, 9, longest.unwrap_or_default(), 10, mistakes, accuracy]
        .map(|it| Constraint::Length(it as u16))
}

fn row(marker: &str, [date, game, setup, result, mistakes, accuracy]: [String; 6]) -> Row<'_> {
    let grades =
        [Line::from(mistakes), Line::styled(accuracy, theme::FAINT)].map(Line::right_aligned);
    let words = [format!("{marker} {date}"), game, setup, result].map(Line::from);
    Row::new(words.into_iter().chain(grades))
}

impl Component for HistoryScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (lang, mut keys) = (context.lang(), Vec::new());
        if self.count() == 0 {
            return keys;
        }
        if !self.confirming {
            let ends =
                [(KeyCode::Home, Command::Row(0)), (KeyCode::End, Command::Row(self.count() - 1))];
            keys.extend([
                Binding::scrolling(lang.to_games(), 10, Command::Scroll),
                Binding::new(lang.to_ends(), ends).help_only(),
            ]);
        }
        keys.extend(buttons::keys(&self.buttons(lang), self.selected, Command::Select, lang));
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Replay => return self.open(Route::Replay, context),
            Command::Review => return self.open(|record| Route::Review(record.duel), context),
            Command::Continue => {
                let id = self.entry()?.id.clone();
                return Some(Go::resume(&context.library, |library| library.open(id)));
            }
            Command::Statistics => {
                let kind = self.entry().map(|entry| entry.setup.kind());
                let entries = self.history.as_ref()?.entries.clone();
                return Some(Go::Push(Route::Statistics(
                    History { entries, faults: Vec::new() },
                    self.ladder.clone(),
                    kind,
                )));
            }
            Command::Row(row) if !self.confirming => self.row = row,
            Command::Scroll(by) => {
                self.row = self.row.saturating_add_signed(by).min(self.count() - 1)
            }
            Command::Select(index) => self.selected = index,
            Command::AskToDelete => {
                or_notify(self.entry()?.check_deletable(context.library.today()), context)?;
                self.ask(true);
            }
            Command::Keep => self.ask(false),
            Command::Delete if self.confirming => self.delete(context)?,
            Command::Row(_) | Command::Delete => {}
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let place = (self.count() > 0).then(|| format!("{} / {}", self.row + 1, self.count()));
        frame.render_widget(Title::new(lang.history(), place.unwrap_or_default()), page);
        let body = page::body(page);
        let Some(history) = self.history.as_ref().filter(|_| self.count() > 0) else {
            let words =
                if self.history.is_some() { lang.no_games_yet() } else { lang.one_moment() };
            frame.render_widget(Label::new(words).centered(), page::row(body, body.height / 2));
            return Clicks::new();
        };
        let heights = [1.into(), Constraint::Fill(1), 4.into(), 3.into()];
        let [_, list, detail, choices] = page::wide_column(body).layout(&Layout::vertical(heights));
        let mut clicks = self.draw_list(frame, list, lang);
        let (words, style) = self.detail(history, lang);
        frame.render_widget(Prose::new(&words, style), detail);
        let buttons = self.buttons(lang);
        frame.render_stateful_widget(
            Buttons::new(&buttons, self.selected, lang),
            choices,
            &mut clicks,
        );
        clicks
    }
}

impl Screen for HistoryScreen {
    /// A retry may have added a game.
    fn on_return(&mut self, context: &Context) {
        self.loading = context.library.spawn(read);
    }

    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Go> {
        let history;
        (history, self.ladder) = self.loading.take()?;
        let place = |entry: &Entry| history.entries.iter().position(|it| it.id == entry.id);
        let row = self.entry().and_then(place).unwrap_or(self.row);
        self.history = Some(history);
        self.row = row.min(self.count().saturating_sub(1));
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::History)
    }
}
