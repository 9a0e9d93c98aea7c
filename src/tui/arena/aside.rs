//! The column beside the fight on a large page: a quest's road, the log and the win chance.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use crate::odds::Chance;
use crate::rules::Kind;
use crate::rules::quest::{LAIR, Quest};
use crate::text::Lang;
use crate::tui::widgets::road;
use crate::tui::{Canvas, theme};

/// The most columns that one action takes on the curve.
const WIDEST_STEP: usize = 2;

/// Each part starts with its heading.
#[derive(Clone, Copy)]
pub struct Aside {
    road: Rect,
    log: Rect,
    curve: Rect,
}

impl Aside {
    pub fn new(area: Rect, kind: Kind) -> Self {
        let road = match kind {
            Kind::Quest => u16::from(LAIR) + 2,
            Kind::Monsters | Kind::Dragon | Kind::Tactics => 0,
        };
        // An odd number of rows puts the axis's middle on one of them.
        let curve = ((area.height / 5) | 1) + 1;
        let heights = [road.into(), Constraint::Fill(1), 1.into(), curve.into(), 1.into()];
        let [road, log, _, curve, _] = area.layout(&Layout::vertical(heights));
        Self { road, log, curve }
    }

    /// The least room that the log has.
    pub fn log(self) -> Rect {
        Block::new().borders(Borders::TOP).inner(self.log)
    }

    /// Draws all but the log's lines, and returns the room for them. `chances` are in percent.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        quest: Option<&Quest>,
        chances: Option<&[u8]>,
        lang: Lang,
    ) -> Rect {
        if let Some(quest) = quest {
            let area = heading(canvas, self.road, lang.road_heading());
            road::draw_upright(canvas, area, quest, lang);
        }
        let Some(chances) = chances else {
            return heading(canvas, self.log.union(self.curve), lang.log());
        };
        let area = heading(canvas, self.curve, lang.curve_heading());
        curve(canvas, area, chances, lang);
        heading(canvas, self.log, lang.log())
    }
}

/// Returns the room under it.
fn heading(canvas: &mut Canvas, area: Rect, words: String) -> Rect {
    let rule = Block::new().borders(Borders::TOP).border_style(theme::FAINT);
    let under = rule.inner(area);
    canvas.render(area, rule.title(Span::styled(words + " ", theme::STRONG)));
    under
}

/// A line half a row thick, which ends in the accent. In a game too long for it to show every
/// chance, they are picked evenly, the first and the last among them.
fn curve(canvas: &mut Canvas, area: Rect, chances: &[u8], lang: Lang) {
    let [axis, plot] = area.layout(&Layout::horizontal([7.into(), Constraint::Fill(1)]));
    let marks = [Chance::Certain, Chance::Open(0.5), Chance::Impossible];
    for (row, chance) in [0, area.height / 2, area.height - 1].into_iter().zip(marks) {
        canvas.line(axis, row, Line::styled(lang.say(chance) + " ┤", theme::FAINT).right_aligned());
    }
    let stretch = (usize::from(plot.width) / chances.len().max(1)).clamp(1, WIDEST_STEP);
    let columns = (chances.len() * stretch).min(plot.width.into());
    let steps = columns / stretch;
    // In half rows from the top.
    let depth = |column: usize| {
        let chance = chances[column / stretch * (chances.len() - 1) / (steps - 1).max(1)];
        (u16::from(100 - chance) * (2 * plot.height - 1) + 50) / 100
    };
    for (column, strip) in plot.columns().take(columns).enumerate() {
        let (from, to) = (depth(column.saturating_sub(1)), depth(column));
        let line = if from < to { from + 1..=to } else { to..=to.max(from.saturating_sub(1)) };
        let is_now = column / stretch + 1 == steps;
        let style = if is_now { theme::ACCENT } else { theme::CHART }.not_bold();
        for row in line.start() / 2..=line.end() / 2 {
            let glyph = match [2 * row, 2 * row + 1].map(|half| line.contains(&half)) {
                [true, true] => "█",
                [true, false] => "▀",
                [false, _] => "▄",
            };
            canvas.line(strip, row, Span::styled(glyph, style));
        }
    }
}
