//! Shares the width of the chart among its bars.

use ratatui::layout::Rect;

/// Bars get gaps between them only if each has at least this many columns, counting its gap.
pub const MIN_SPACED_WIDTH: u16 = 4;
/// The most columns that a bar takes, counting its gap.
const MAX_SPACED_WIDTH: u16 = 14;
const GAP_WIDTH: u16 = 1;

/// Where the bars go. If there is room, the bars are spaced: equally wide, with a blank column
/// between neighbours. Otherwise the bars touch, and fill the whole plot.
#[derive(Clone, Copy)]
pub struct BarLayout {
    /// The area that all the bars share.
    plot: Rect,
    bar_count: u16,
}

impl BarLayout {
    pub fn new(plot: Rect, bar_count: usize) -> Self {
        Self { plot, bar_count: bar_count.max(1) as u16 }
    }

    /// Returns whether there are gaps between the bars.
    pub fn is_spaced(self) -> bool {
        self.plot.width / self.bar_count >= MIN_SPACED_WIDTH
    }

    pub fn bar_area(self, index: usize) -> Rect {
        if self.is_spaced() {
            self.spaced_bar_area(index as u16)
        } else {
            self.touching_bar_area(index as u16)
        }
    }

    fn spaced_bar_area(self, index: u16) -> Rect {
        let Self { plot, bar_count } = self;
        let width_with_gap = (plot.width / bar_count).min(MAX_SPACED_WIDTH);
        Rect { x: plot.x + index * width_with_gap, width: width_with_gap - GAP_WIDTH, ..plot }
    }

    fn touching_bar_area(self, index: u16) -> Rect {
        let Self { plot, bar_count } = self;
        let left = index * plot.width / bar_count;
        let right = (index + 1) * plot.width / bar_count;
        Rect { x: plot.x + left, width: right - left, ..plot }
    }
}

/// Returns the column where a label must start to be centred under a bar.
pub fn centered_x(bar_area: Rect, label_width: u16) -> u16 {
    bar_area.x + bar_area.width.saturating_sub(label_width) / 2
}
