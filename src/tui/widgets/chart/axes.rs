//! The axes of the bar chart of a game's chances. Percentages are on the left. Turns, or a quest's
//! stages, are along the bottom.
//!
//! A *step* is one action of the game. A bar stands for one step, or for several if space is short.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::ChartSymbol;
use super::bar_layout::{BarLayout, centered_x};
use crate::coach::Step;
use crate::rules::quest::LAIR_STAGE;
use crate::text::Lang;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::text::Label;

const PERCENT_AXIS_WIDTH: u16 = 7;
/// The bottom axis's name, such as "Turn", goes under the percentages. The 2 is the width of the
/// " ┤" that follows each percentage.
const AXIS_NAME_WIDTH: u16 = PERCENT_AXIS_WIDTH - 2;
/// The rows under the bars: one for the labels, and one for the pointer to the selected bar.
const LABELS_HEIGHT: u16 = 2;
/// A plot with fewer rows than this has no 50% label, because no row is close enough to 50%.
const MIN_HEIGHT_FOR_MIDDLE_LABEL: u16 = 7;
/// In a crowded chart, with no gaps between the bars, only one turn in this many is numbered.
const TURNS_PER_LABEL: u32 = 5;
/// A quest's last stage is labelled "lair" if its bars are this wide, and is numbered otherwise.
const MIN_WIDTH_FOR_LAIR_NAME: u16 = 5;

/// The parts of a chart.
#[derive(Clone, Copy)]
pub struct ChartAreas {
    percent_axis: Rect,
    /// Where the bars are drawn.
    pub plot: Rect,
    /// The rows under the bars.
    pub labels: Rect,
}

impl ChartAreas {
    pub fn new(area: Rect) -> Self {
        let columns = Layout::horizontal([Length(PERCENT_AXIS_WIDTH), Fill(1)]);
        let [percent_axis, plot_and_labels] = area.layout(&columns);
        let rows = Layout::vertical([Fill(1), Length(LABELS_HEIGHT)]);
        let [plot, labels] = plot_and_labels.layout(&rows);
        Self { percent_axis, plot, labels }
    }
}

pub fn draw_percent_axis(areas: ChartAreas, buffer: &mut Buffer, lang: Lang) {
    for row_index in 0..areas.plot.height {
        let text = match percent_at_row(row_index, areas.plot.height) {
            Some(percent) => format!("{} ┤", lang.with_percent_sign(lang.say(percent))),
            None => "│".into(),
        };
        let row = page::row(areas.percent_axis, row_index);
        Label::styled(text, theme::FAINT).right_aligned().render(row, buffer);
    }
}

/// Returns the percentage that a row of the plot is labelled with, if any.
fn percent_at_row(row_index: u16, plot_height: u16) -> Option<u8> {
    if row_index == plot_height - 1 {
        Some(0)
    } else if row_index == 0 {
        Some(100)
    } else if row_index == plot_height / 2 && plot_height >= MIN_HEIGHT_FOR_MIDDLE_LABEL {
        Some(50)
    } else {
        None
    }
}

/// The labels under the bars: stage numbers if the chart covers several stages, or else turn numbers.
pub struct HorizontalAxis<'a> {
    /// The first step of each bar. There must be at least one bar.
    pub first_steps: &'a [Step],
    /// Whether one more bar, after the steps, shows who won.
    pub has_result_bar: bool,
    pub bar_layout: BarLayout,
    pub lang: Lang,
}

/// The first bar of a stage.
struct StageStart {
    x: u16,
    step: Step,
}

impl Widget for HorizontalAxis<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let first_stage = self.first_steps[0].stage;
        let last_stage = self.first_steps[self.first_steps.len() - 1].stage;
        if first_stage == last_stage {
            draw_axis_name(self.lang.turn_label(), area, buffer);
            self.draw_turn_labels(area, buffer);
        } else {
            draw_axis_name(self.lang.stage_label(), area, buffer);
            self.draw_stage_labels(area, buffer);
        }
    }
}

impl HorizontalAxis<'_> {
    /// Labels the bars. A label is skipped if it would touch the previous label or overflow `area`.
    fn draw_turn_labels(&self, area: Rect, buffer: &mut Buffer) {
        let mut first_free_x = area.x;
        let result_bar_index = self.first_steps.len();
        for bar_index in 0..=result_bar_index {
            let label = if bar_index == result_bar_index {
                self.result_label()
            } else {
                self.bar_label(bar_index)
            };
            let Some(label) = label else { continue };
            let width = label.width() as u16;
            let x = centered_x(self.bar_layout.bar_area(bar_index), width);
            if x >= first_free_x && x + width <= area.right() {
                label.render(Rect { x, width, height: 1, ..area }, buffer);
                first_free_x = x + width + 1;
            }
        }
    }

    fn bar_label(&self, bar_index: usize) -> Option<Span<'static>> {
        let step = self.first_steps[bar_index];
        if is_door_choice(step) {
            return Some(ChartSymbol::Door.span());
        }
        // A joust's turn has two steps, and only the first is numbered.
        let repeats_a_turn = bar_index > 0 && self.first_steps[bar_index - 1].turn == step.turn;
        let is_crowded = !self.bar_layout.is_spaced();
        let is_skipped_for_space = is_crowded && !step.turn.is_multiple_of(TURNS_PER_LABEL);
        if is_before_first_turn(step) || repeats_a_turn || is_skipped_for_space {
            return None;
        }
        Some(Span::styled(self.lang.say(step.turn), theme::FAINT))
    }

    fn result_label(&self) -> Option<Span<'static>> {
        if self.has_result_bar && self.bar_layout.is_spaced() {
            Some(Span::styled(self.lang.end_label(), theme::FAINT))
        } else {
            None
        }
    }

    /// Draws each stage's number under its first bar.
    fn draw_stage_labels(&self, area: Rect, buffer: &mut Buffer) {
        let starts = self.stage_starts();
        let mut first_free_x = area.x;
        for (index, start) in starts.iter().enumerate() {
            let stage_end_x = match starts.get(index + 1) {
                Some(next_start) => next_start.x,
                None => area.right(),
            };
            // A narrow stage's label can spill over, and then pushes the next label to the right.
            let x = start.x.max(first_free_x).min(stage_end_x);
            let available_width = stage_end_x - x;
            let label = self.stage_label(start.step, available_width);
            first_free_x = x + label.width() as u16 + 1;
            label.render(Rect { x, width: area.right() - x, height: 1, ..area }, buffer);
        }
    }

    fn stage_starts(&self) -> Vec<StageStart> {
        let mut starts = Vec::new();
        for (bar_index, &step) in self.first_steps.iter().enumerate() {
            let begins_a_stage =
                bar_index == 0 || self.first_steps[bar_index - 1].stage != step.stage;
            if begins_a_stage {
                starts.push(StageStart { x: self.bar_layout.bar_area(bar_index).x, step });
            }
        }
        starts
    }

    fn stage_label(&self, first_step: Step, available_width: u16) -> Line<'static> {
        let name = match first_step.stage.unwrap_or_default() {
            LAIR_STAGE if available_width >= MIN_WIDTH_FOR_LAIR_NAME => self.lang.lair_label(),
            stage => self.lang.say(stage),
        };
        let mut label = Line::default();
        if is_door_choice(first_step) {
            label.push_span(ChartSymbol::Door.span());
        }
        label.push_span(Span::styled(name, theme::FAINT));
        label
    }
}

/// Turns are counted from 1 in each fight. The pick of a champion or of a door is given turn 0.
fn is_before_first_turn(step: Step) -> bool {
    step.turn == 0
}

fn is_door_choice(step: Step) -> bool {
    let is_in_a_quest = step.stage.is_some();
    is_before_first_turn(step) && is_in_a_quest
}

/// Writes `name` in the chart's bottom left corner, under the percentages.
fn draw_axis_name(name: String, labels_area: Rect, buffer: &mut Buffer) {
    let x = labels_area.x - PERCENT_AXIS_WIDTH;
    let corner = Rect { x, width: AXIS_NAME_WIDTH, ..labels_area };
    Label::styled(name, theme::FAINT).right_aligned().render(corner, buffer);
}
