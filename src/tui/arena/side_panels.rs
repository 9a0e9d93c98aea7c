//! The column beside the fight on a large page: a quest's road, the log and the win chance.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use crate::odds::Chance;
use crate::rules::GameKind;
use crate::rules::quest::{LAIR, Quest};
use crate::text::Lang;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::road::UprightRoad;
use crate::tui::widgets::text::Label;

/// The most columns that one action takes on the curve.
const WIDEST_POINT: usize = 8;

/// The column's panels.
#[derive(Clone, Copy)]
pub struct SidePanelAreas {
    road: Rect,
    log: Rect,
    curve: Rect,
}

impl SidePanelAreas {
    pub fn new(area: Rect, kind: GameKind) -> Self {
        let road = match kind {
            GameKind::Quest => u16::from(LAIR) + panel::EXTRA_ROWS,
            GameKind::Monsters | GameKind::Dragon | GameKind::Tactics | GameKind::Joust => 0,
        };
        // An odd number of rows puts the axis's middle on one of them.
        let curve = (((area.height - road) / 4) | 1) + panel::EXTRA_ROWS;
        let heights = [road.into(), Constraint::Fill(1), curve.into()];
        let [road, log, curve] = area.layout(&Layout::vertical(heights));
        Self { road, log, curve }
    }

    /// The log's panel, which takes the curve's room too where there is none.
    fn log_panel(self, has_curve: bool) -> Rect {
        if has_curve { self.log } else { self.log.union(self.curve) }
    }

    /// The room for the log's lines. Their arrows go in the panel's margin.
    pub fn log_with(self, has_curve: bool) -> Rect {
        let inside = panel::inside(self.log_panel(has_curve));
        Rect { width: inside.width + 1, ..inside }
    }
}

/// The column's panels, its road and its curve. The log is drawn apart.
pub struct SidePanels<'a> {
    pub parts: SidePanelAreas,
    pub kind: GameKind,
    pub quest: Option<&'a Quest>,
    /// The win chance so far, in percent.
    pub chances: Option<&'a [u8]>,
    pub lang: Lang,
}

impl Widget for SidePanels<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let Self { parts, kind, quest, chances, lang } = self;
        if let Some(quest) = quest {
            Panel::new(lang.road_heading()).render(parts.road, buffer);
            UprightRoad { quest, lang }.render(panel::inside(parts.road), buffer);
        }
        Panel::new(lang.log_of(kind)).render(parts.log_panel(chances.is_some()), buffer);
        if let Some(chances) = chances {
            Panel::new(lang.curve_heading()).render(parts.curve, buffer);
            ChanceLine { chances, lang }.render(panel::inside(parts.curve), buffer);
        }
    }
}

/// A line half a row thick. In a game too long for it to show every
/// chance, they are picked evenly, the first and the last among them.
struct ChanceLine<'a> {
    chances: &'a [u8],
    lang: Lang,
}

impl Widget for ChanceLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { chances, lang } = self;
        let [axis, plot] = area.layout(&Layout::horizontal([7.into(), Constraint::Fill(1)]));
        let marks = [Chance::Certain, Chance::Open(0.5), Chance::Impossible];
        for (row, chance) in [0, area.height / 2, area.height - 1].into_iter().zip(marks) {
            Label::styled(lang.say(chance) + " ┤", theme::FAINT)
                .right_aligned()
                .render(page::row(axis, row), buffer);
        }
        let stretch = (usize::from(plot.width) / chances.len().max(1)).clamp(1, WIDEST_POINT);
        let columns = (chances.len() * stretch).min(plot.width.into());
        let points = columns / stretch;
        // In half rows from the top.
        let depth = |column: usize| {
            let chance = chances[column / stretch * (chances.len() - 1) / (points - 1).max(1)];
            (u16::from(100 - chance) * (2 * plot.height - 1) + 50) / 100
        };
        for (column, strip) in plot.columns().take(columns).enumerate() {
            let (from, to) = (depth(column.saturating_sub(1)), depth(column));
            let line = if from < to { from + 1..=to } else { to..=to.max(from.saturating_sub(1)) };

            for row in line.start() / 2..=line.end() / 2 {
                let glyph = match [2 * row, 2 * row + 1].map(|half| line.contains(&half)) {
                    [true, true] => "█",
                    [true, false] => "▀",
                    [false, _] => "▄",
                };
                Label::styled(glyph, theme::CHART).render(page::row(strip, row), buffer);
            }
        }
    }
}
