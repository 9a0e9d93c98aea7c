//! The column beside the fight on a large page: a quest's road, the fight's log, and a chart.
//!
//! The *road* lists the stages of a quest, one to a row, up to the dragon's lair.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::chance_line::ChanceLine;
use crate::rules::GameKind;
use crate::rules::quest::{LAIR_STAGE, Quest};
use crate::text::Lang;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::road::VerticalRoad;

/// The areas of the three panels, from the top. Outside a quest, `road` has no height.
#[derive(Clone, Copy)]
pub struct SidePanelAreas {
    road: Rect,
    log: Rect,
    chart: Rect,
}

impl SidePanelAreas {
    pub fn new(area: Rect, kind: GameKind) -> Self {
        // Stages are numbered from 1, and the lair is the last.
        let stage_count = u16::from(LAIR_STAGE);
        let road_panel_height = match kind {
            GameKind::Quest => stage_count + panel::EXTRA_ROWS,
            GameKind::Monsters | GameKind::Dragon | GameKind::Tactics | GameKind::Joust => 0,
        };
        let mut chart_inner_height = (area.height - road_panel_height) / 4;
        // An odd height gives the chart a middle row, for 50%.
        if chart_inner_height.is_multiple_of(2) {
            chart_inner_height += 1;
        }
        let [road, log, chart] = area.layout(&Layout::vertical([
            Constraint::Length(road_panel_height),
            Constraint::Fill(1),
            Constraint::Length(chart_inner_height + panel::EXTRA_ROWS),
        ]));
        Self { road, log, chart }
    }

    /// Returns the area for the log's lines, assuming that the chart is shown.
    pub fn log_area_above_chart(self) -> Rect {
        log_area_inside(self.log)
    }
}

/// Draws the three panels, with the road and the chart in them. The caller draws the log's lines.
pub struct SidePanels<'a> {
    pub areas: SidePanelAreas,
    pub kind: GameKind,
    pub quest: Option<&'a Quest>,
    /// The chances of winning so far, in percent, for the chart. `None` hides the chart.
    pub chances: Option<&'a [u8]>,
    pub lang: Lang,
}

impl SidePanels<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        let Self { areas, kind, quest, chances, lang } = *self;
        if let Some(quest) = quest {
            Panel::new(lang.road_heading()).render(areas.road, buffer);
            VerticalRoad { quest, lang }.render(panel::inside(areas.road), buffer);
        }
        Panel::new(lang.log_name(kind)).render(self.log_panel_area(), buffer);
        if let Some(chances) = chances {
            Panel::new(lang.chance_curve_heading()).render(areas.chart, buffer);
            let chart = ChanceLine { percents: chances, lang };
            chart.render(panel::inside(areas.chart), buffer);
        }
    }

    /// Returns the area for the log's lines, with or without a chart.
    pub fn log_area(&self) -> Rect {
        log_area_inside(self.log_panel_area())
    }

    /// If there is no chart, the log's panel covers the chart's area too.
    fn log_panel_area(&self) -> Rect {
        if self.chances.is_some() { self.areas.log } else { self.areas.log.union(self.areas.chart) }
    }
}

/// Returns the inside of the panel, plus one column of its right margin for the scroll arrows.
fn log_area_inside(panel_area: Rect) -> Rect {
    let inside = panel::inside(panel_area);
    Rect { width: inside.width + 1, ..inside }
}
