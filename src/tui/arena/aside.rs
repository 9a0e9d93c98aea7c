//! The column beside the fight on a large page: a quest's road, the log and the win chance.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Sparkline, SparklineBar};

use crate::odds::Chance;
use crate::rules::Kind;
use crate::rules::quest::{LAIR, Quest};
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::road;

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
            return heading(canvas, self.log.union(self.curve), lang.log_heading());
        };
        let area = heading(canvas, self.curve, lang.curve_heading());
        curve(canvas, area, chances, lang);
        heading(canvas, self.log, lang.log_heading())
    }
}

/// Returns the room under it.
fn heading(canvas: &mut Canvas, area: Rect, words: String) -> Rect {
    let rule = Block::new().borders(Borders::TOP).border_style(theme::FAINT);
    let under = rule.inner(area);
    canvas.render(area, rule.title(Span::styled(words + " ", theme::STRONG)));
    under
}

/// A bar for each chance. In a game too long for that, they are picked evenly, first and last too.
fn curve(canvas: &mut Canvas, area: Rect, chances: &[u8], lang: Lang) {
    let [axis, plot] = area.layout(&Layout::horizontal([7.into(), Constraint::Fill(1)]));
    let marks = [Chance::Certain, Chance::Open(0.5), Chance::Impossible];
    for (row, chance) in [0, area.height / 2, area.height - 1].into_iter().zip(marks) {
        canvas.line(axis, row, Line::styled(lang.say(chance) + " ┤", theme::FAINT).right_aligned());
    }
    let count = chances.len().min(plot.width.into());
    let gap = usize::from(2 * count <= plot.width.into());
    let bars = (0..count).flat_map(|index| {
        let chance = chances[index * (chances.len() - 1) / (count - 1).max(1)];
        let style = if index + 1 == count { theme::ACCENT.not_bold() } else { theme::PAST };
        // A sliver shows that the turn was played, even with no chance left.
        let bar = SparklineBar::from(u64::from(chance.max(2))).style(style);
        [bar, SparklineBar::from(0)].into_iter().take(1 + gap)
    });
    canvas.render(plot, Sparkline::default().data(bars).max(100));
}
