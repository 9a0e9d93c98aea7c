//! The history as a list: games under their days, then those never played, then unreadable files.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::store::{Entry, History, StoreError};
use crate::text::Lang;
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::page::{self, Scroller};
use crate::tui::widgets::words::Label;

/// The widths of the marker, the result, the game and its marks.
const COLUMNS: [Constraint; 4] =
    [Constraint::Length(2), Constraint::Length(22), Constraint::Fill(1), Constraint::Length(18)];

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

    pub fn at(&self, place: usize) -> Option<Result<&Entry, &StoreError>> {
        let game = self.games.get(place).map(|&index| Ok(&self.history.entries[index]));
        game.or_else(|| self.history.faults.get(place - self.games.len()).map(Err))
    }

    pub fn place_of(&self, entry: &Entry) -> Option<usize> {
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
    fn draw_place(&self, place: usize, area: Rect, buffer: &mut Buffer) {
        let (lang, is_selected) = (self.lang, place == self.selected);
        let [marker, result, game, marks] = area.layout(&Layout::horizontal(COLUMNS));
        let mut put = |words: String, style: Style, area| {
            Label::styled(words, if is_selected { theme::STRONG } else { style })
                .render(area, buffer)
        };
        put(page::list_marker(is_selected).0.into(), theme::PLAIN, marker);
        match self.listing.at(place) {
            Some(Ok(entry)) => {
                let (sign, result_style, style) = match entry.ending {
                    Some(_) if entry.is_a_victory() => ("★", theme::GOOD, theme::STRONG),
                    Some(_) => (" ", theme::PLAIN, theme::PLAIN),
                    None if entry.is_unplayed() => (" ", theme::FAINT, theme::FAINT),
                    None => (" ", theme::CAUTION.not_bold(), theme::PLAIN),
                };
                put(format!("{sign} {}", lang.outcome(entry)), result_style, result);
                put(lang.game_in_brief(entry), style, game);
                put(
                    lang.marks(
                        entry.setup.kind(),
                        entry.origin,
                        entry.answers_a_friend,
                        entry.coached,
                    ),
                    theme::FAINT,
                    marks,
                );
            }
            Some(Err(fault)) => {
                let name =
                    lang.bad_file(fault).chars().take((area.width - 4).into()).collect::<String>();
                put(format!("  {name}"), theme::FAINT, result.union(marks));
            }
            None => {}
        }
        if is_selected {
            buffer.set_style(area, theme::ACCENT.reversed());
        }
    }
}

impl StatefulWidget for List<'_> {
    type State = Clicks<usize>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<usize>) {
        let (lang, rows) = (self.lang, &self.listing.rows);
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
            let rule = format!("{:─<1$}", heading + " ", area.width.into());
            Label::styled(rule, theme::FAINT).render(area, buffer);
        }
        Scroller { first, rows: rows.len() }.render(area, buffer);
    }
}
