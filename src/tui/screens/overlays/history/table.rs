//! The history as a list: games under their days, then those never played, then unreadable files.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::store::{History, HistoryEntry, StoreError};
use crate::text::Lang;
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::page::{self, PageScrollbar};
use crate::tui::widgets::text::Label;

/// The widths of the marker, the time, the result, the game, the turns and the accuracy.
const COLUMNS: [Constraint; 6] = [
    Constraint::Length(2),
    Constraint::Length(7),
    Constraint::Length(20),
    Constraint::Fill(1),
    Constraint::Length(5),
    Constraint::Length(10),
];

/// The games and files that can be selected, by their place, and the rows that show them.
pub struct Listing {
    pub history: History,
    /// The index of each place's game. The places of unreadable files follow.
    games: Vec<usize>,
    rows: Vec<Row>,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Day(Date),
    NeverPlayed,
    Blank,
    Place(usize),
}

impl Listing {
    pub fn new(history: History) -> Self {
        let History { entries, faults } = &history;
        let mut games = Vec::from_iter(0..entries.len());
        games.sort_by_key(|&index| entries[index].is_unplayed());
        let headings = games.iter().map(|&index| match &entries[index] {
            entry if entry.is_unplayed() => Some(Row::NeverPlayed),
            entry => Some(Row::Day(entry.local_time().date())),
        });
        let (mut rows, mut last) = (Vec::new(), None);
        for (place, heading) in headings.chain(faults.iter().map(|_| None)).enumerate() {
            if std::mem::replace(&mut last, heading) != heading {
                rows.extend((place > 0).then_some(Row::Blank).into_iter().chain(heading));
            }
            rows.push(Row::Place(place));
        }
        Self { history, games, rows }
    }

    pub fn count(&self) -> usize {
        self.games.len() + self.history.faults.len()
    }

    pub fn at(&self, place: usize) -> Option<Result<&HistoryEntry, &StoreError>> {
        let game = self.games.get(place).map(|&index| Ok(&self.history.entries[index]));
        game.or_else(|| self.history.faults.get(place - self.games.len()).map(Err))
    }

    pub fn place_of(&self, entry: &HistoryEntry) -> Option<usize> {
        self.games.iter().position(|&index| self.history.entries[index].id == entry.id)
    }

    pub fn without(mut self, place: usize) -> Self {
        self.history.entries.remove(self.games[place]);
        Self::new(self.history)
    }
}

/// The rows around the `selected` place. Only those are put into words, however long the history.
/// A click gives a place.
pub struct List<'a> {
    pub listing: &'a Listing,
    pub selected: usize,
    pub today: Date,
    pub lang: Lang,
}

impl List<'_> {
    fn draw_headings(&self, area: Rect, buffer: &mut Buffer) {
        let lang = self.lang;
        let [_, time, result, game, turns, accuracy] = area.layout(&Layout::horizontal(COLUMNS));
        for (heading, column) in
            [(lang.time_of_day(), time), (lang.result(), result), (lang.game(), game)]
        {
            Label::styled(heading, theme::FAINT).render(column, buffer);
        }
        for (heading, column) in
            [(lang.turns_heading(), turns), (lang.accuracy_heading(), accuracy)]
        {
            Label::styled(heading, theme::FAINT).right_aligned().render(column, buffer);
        }
    }

    fn draw_place(&self, place: usize, area: Rect, buffer: &mut Buffer) {
        let is_selected = place == self.selected;
        match self.listing.at(place) {
            Some(Ok(entry)) => self.draw_game(entry, area, buffer),
            Some(Err(fault)) => {
                let name: String =
                    self.lang.bad_file(fault).chars().take((area.width - 4).into()).collect();
                Label::styled(format!("  {name}"), theme::FAINT).render(area, buffer);
            }
            None => {}
        }
        if is_selected {
            Label::new(theme::MARKER).render(area, buffer);
            buffer.set_style(area, theme::ACCENT.reversed());
        }
    }

    fn draw_game(&self, entry: &HistoryEntry, area: Rect, buffer: &mut Buffer) {
        let lang = self.lang;
        let [_, time, result, game, turns, accuracy] = area.layout(&Layout::horizontal(COLUMNS));
        Label::styled(lang.time_of(entry), theme::FAINT).render(time, buffer);
        Label::styled(lang.outcome(entry), outcome_style(entry)).render(result, buffer);

        let mut name = Line::from(lang.game_in_brief(entry));
        let marks = Span::styled(format!("  {}", lang.marks_of(entry)), theme::FAINT);
        // The preview has the marks in any case.
        if name.width() + marks.width() <= game.width.into() {
            name.push_span(marks);
        }
        Label::new(name).render(game, buffer);

        if entry.turns > 0 {
            // A very long game's count reaches into the column before.
            Label::new(lang.say(entry.turns)).right_aligned().render(game.union(turns), buffer);
        }
        if let Some(own) = entry.own_accuracy() {
            Label::styled(lang.say(own), theme::CHART).right_aligned().render(accuracy, buffer);
        }
    }
}

/// The colour of a game's result.
pub fn outcome_style(entry: &HistoryEntry) -> Style {
    match entry.ending {
        Some(_) if entry.is_a_victory() => theme::GOOD,
        Some(_) if entry.setup.is_between_two_people() => theme::PLAIN,
        Some(_) => theme::HURT,
        None if entry.is_unplayed() => theme::FAINT,
        None => theme::CAUTION.not_bold(),
    }
}

impl StatefulWidget for List<'_> {
    type State = Clicks<usize>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<usize>) {
        self.draw_headings(area, buffer);
        let area = page::below(area, 1);
        let lang = self.lang;
        let rows = &self.listing.rows;
        let selected = rows.iter().position(|&row| row == Row::Place(self.selected));
        let first = page::first_in_sight(selected.unwrap_or_default(), rows.len(), area);
        for (&row, area) in rows[first..].iter().zip(area.rows()) {
            let heading = match row {
                Row::Day(day) => lang.day_from(day, self.today),
                Row::NeverPlayed => lang.never_played(),
                Row::Blank => continue,
                Row::Place(place) => {
                    self.draw_place(place, area, buffer);
                    clicks.push((area, place));
                    continue;
                }
            };
            Label::styled(heading, theme::STRONG).render(area, buffer);
        }
        PageScrollbar { first, rows: rows.len() }.render(area, buffer);
    }
}
