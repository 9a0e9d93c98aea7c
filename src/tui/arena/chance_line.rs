//! The small line chart of the win chance that is shown beside a fight.
//!
//! The line is drawn with half blocks, so heights are counted in half rows, from the top.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use crate::odds::Chance;
use crate::text::Lang;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::text::Label;

const AXIS_WIDTH: u16 = 7;
/// When there are few chances to plot, each is stretched over several columns, up to this many.
const MAX_COLUMNS_PER_SAMPLE: usize = 8;

/// A line through the win chances. If there are more chances than columns, only an evenly spaced
/// sample is plotted. The sample includes the first chance and the last.
pub struct ChanceLine<'a> {
    /// The win chances, oldest first.
    pub percents: &'a [u8],
    pub lang: Lang,
}

impl Widget for ChanceLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [axis, plot] =
            area.layout(&Layout::horizontal([AXIS_WIDTH.into(), Constraint::Fill(1)]));
        self.draw_axis(axis, buffer);
        let mut previous_half_row = None;
        for (column, percent) in plot.columns().zip(self.percent_per_column(plot.width)) {
            let half_row = half_row_of(percent, plot.height);
            let segment = segment_between(previous_half_row.unwrap_or(half_row), half_row);
            draw_segment(segment, column, buffer);
            previous_half_row = Some(half_row);
        }
    }
}

impl ChanceLine<'_> {
    fn draw_axis(&self, area: Rect, buffer: &mut Buffer) {
        let ticks = [
            (0, Chance::Certain),
            (area.height / 2, Chance::Uncertain(0.5)),
            (area.height - 1, Chance::Impossible),
        ];
        for (row_index, chance) in ticks {
            let label = Label::styled(self.lang.say(chance) + " ┤", theme::FAINT);
            label.right_aligned().render(page::row(area, row_index), buffer);
        }
    }

    fn percent_per_column(&self, plot_width: u16) -> Vec<u8> {
        let plot_width = usize::from(plot_width);
        let chance_count = self.percents.len();
        let sample_count = chance_count.min(plot_width);
        let columns_per_sample =
            (plot_width / chance_count.max(1)).clamp(1, MAX_COLUMNS_PER_SAMPLE);
        let mut percents = Vec::new();
        for sample_index in 0..sample_count {
            let chance_index = chance_index_of_sample(sample_index, sample_count, chance_count);
            percents.extend(std::iter::repeat_n(self.percents[chance_index], columns_per_sample));
        }
        percents
    }
}

/// Picks `sample_count` evenly spaced chances out of `chance_count`, and returns the index of the
/// one at `sample_index`.
fn chance_index_of_sample(sample_index: usize, sample_count: usize, chance_count: usize) -> usize {
    if sample_count == 1 {
        return 0;
    }
    sample_index * (chance_count - 1) / (sample_count - 1)
}

/// Returns the half row that is nearest to `percent`.
fn half_row_of(percent: u8, plot_height: u16) -> u16 {
    let bottom_half_row = 2 * plot_height - 1;
    let percent_from_top = u16::from(100 - percent);
    // Adding 50 makes the division round to the nearest.
    (percent_from_top * bottom_half_row + 50) / 100
}

/// Returns the half rows to fill in a column, to join the half rows `previous` and `current`. The
/// column before has already filled `previous`, so a rising or falling line leaves it out.
fn segment_between(previous: u16, current: u16) -> RangeInclusive<u16> {
    if previous < current {
        previous + 1..=current
    } else if previous > current {
        current..=previous - 1
    } else {
        current..=current
    }
}

fn draw_segment(half_rows: RangeInclusive<u16>, column: Rect, buffer: &mut Buffer) {
    for row_index in half_rows.start() / 2..=half_rows.end() / 2 {
        let has_upper_half = half_rows.contains(&(2 * row_index));
        let has_lower_half = half_rows.contains(&(2 * row_index + 1));
        let glyph = if has_upper_half && has_lower_half {
            "█"
        } else if has_upper_half {
            "▀"
        } else {
            "▄"
        };
        Label::styled(glyph, theme::CHART).render(page::row(column, row_index), buffer);
    }
}
