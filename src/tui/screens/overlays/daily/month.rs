//! A month of daily challenges. The days played are highlighted, so that a streak shows as a band.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use crate::rules::daily::DailyGame;
use crate::session::{Calendar, DailyStatus};
use crate::text::Lang;
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::text::Label;

const DAYS_PER_WEEK: usize = 7;
const MAX_WEEKS: u16 = 6;
/// Fits `[31★★]`. Brackets mark the selected day, and each of its two challenges can earn a star.
const DAY_WIDTH: u16 = 6;
const WEEK_WIDTH: u16 = DAYS_PER_WEEK as u16 * DAY_WIDTH;
pub const MIN_WIDTH: u16 = WEEK_WIDTH + panel::EXTRA_COLUMNS;
/// One row for the names of the weekdays, one for each week, and the panel's border.
pub const HEIGHT: u16 = 1 + MAX_WEEKS + panel::EXTRA_ROWS;
const PLAYED_STYLE: Style = theme::PROGRESS.reversed();

/// The month of the selected date. Any day up to `today` can be clicked.
pub struct MonthGrid<'a> {
    pub calendar: &'a Calendar,
    pub selected_date: Date,
    pub today: Date,
    pub lang: Lang,
}

impl StatefulWidget for MonthGrid<'_> {
    type State = Clicks<Date>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<Date>) {
        let month_name = self.lang.format_month(self.selected_date.first_of_month());
        Panel::new(month_name).with_corner_note(self.legend()).render(area, buffer);

        let grid_area = page::center_horizontally(panel::inside(area), WEEK_WIDTH);
        self.draw_weekday_names(grid_area, buffer);
        self.draw_days(page::without_top_rows(grid_area, 1), buffer, clicks);
    }
}

impl MonthGrid<'_> {
    fn legend(&self) -> Vec<Span<'static>> {
        let colour_swatch = Span::styled("  ", PLAYED_STYLE);
        let played = self.lang.day_played_legend();
        let won = self.lang.game_won_legend();
        vec![colour_swatch, Span::raw(format!(" {played}  ★ {won}"))]
    }

    fn draw_weekday_names(&self, area: Rect, buffer: &mut Buffer) {
        for (name, column) in self.lang.weekday_names().split(' ').zip(day_columns(area)) {
            Label::styled(format!(" {name}"), theme::FAINT).render(column, buffer);
        }
    }

    fn draw_days(&self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<Date>) {
        let first_date = self.selected_date.first_of_month();
        let dates_of_month = first_date.series(1.day()).take(first_date.days_in_month() as usize);
        // The first week is blank from Monday until the month begins.
        let blank_cell_count = first_date.weekday().to_monday_zero_offset() as usize;
        let cells = area.rows().flat_map(day_columns).skip(blank_cell_count);
        for (date, cell) in dates_of_month.zip(cells) {
            let day = Span::styled(self.day_text(date), self.day_style(date));
            Label::new(day).render(cell, buffer);
            if date <= self.today {
                clicks.push((cell, date));
            }
        }
    }

    /// The day's number, and a star for each win. Padding the text to `DAY_WIDTH` makes the highlights
    /// of neighbouring days touch.
    fn day_text(&self, date: Date) -> String {
        let mut day = format!("{:>2}", date.day());
        for &game in DailyGame::VARIANTS {
            if let DailyStatus::Over(ending) = self.calendar.status(date, game)
                && ending.won
            {
                day.push('★');
            }
        }
        let text = if date == self.selected_date { format!("[{day}]") } else { format!(" {day}") };
        format!("{text:width$}", width = usize::from(DAY_WIDTH))
    }

    fn day_style(&self, date: Date) -> Style {
        if date == self.selected_date {
            theme::ACCENT.reversed()
        } else if self.calendar.has_finished_daily(date) {
            PLAYED_STYLE
        } else if date == self.today {
            theme::STRONG
        } else if date > self.today {
            theme::FAINT
        } else {
            theme::REGULAR
        }
    }
}

fn day_columns(area: Rect) -> [Rect; DAYS_PER_WEEK] {
    area.layout(&Layout::horizontal([DAY_WIDTH; DAYS_PER_WEEK]))
}
