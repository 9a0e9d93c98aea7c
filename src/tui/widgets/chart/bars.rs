//! Draws one bar of the chart. A bar stands for one or more steps, and a step is one action of a game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::bar;
use ratatui::widgets::{Sparkline, Widget};

use super::ChartSymbol;
use crate::coach::{Review, Step};
use crate::odds::Chance;
use crate::tui::theme;

/// Draws the chance before the first of `steps`. With no steps, nothing is drawn.
pub fn draw_chance(steps: &[Step], symbol: ChartSymbol, area: Rect, buffer: &mut Buffer) {
    if let Some(step) = steps.first() {
        let fraction = step.chance_before.probability();
        Bar { fraction, glyphs: symbol.bar_glyphs(), style: symbol.style() }.render(area, buffer);
    }
}

/// Draws the chance before the first of `steps`, which must not be empty.
///
/// If a step is a mistake, the bar shows the worst mistake instead. The top of the bar is then shaded,
/// to show how much chance that mistake lost.
pub fn draw_chance_and_mistake(steps: &[Step], style: Style, area: Rect, buffer: &mut Buffer) {
    let worst_step = Step::costliest(steps);
    if !ChartSymbol::is_shaded_as_mistake(&worst_step) {
        Bar::solid(steps[0].chance_before.probability(), style).render(area, buffer);
        return;
    }
    // A mistake can raise the bar: when two people joust, the chart shows the hero's chance, and the
    // dragon's mistakes too.
    let chances = [worst_step.chance_before, worst_step.chance_after_choice];
    let bar_height = whole_rows(Chance::best(chances), area).max(1);
    let kept_height = whole_rows(Chance::worst(chances), area);
    let lost_height = bar_height.saturating_sub(kept_height).max(1);

    let [_, bar_area] = area.layout(&Layout::vertical([Constraint::Fill(1), bar_height.into()]));
    let [lost_area, kept_area] =
        bar_area.layout(&Layout::vertical([lost_height.into(), Constraint::Fill(1)]));
    for cell in lost_area.positions() {
        ChartSymbol::Mistake.span().render(Rect::new(cell.x, cell.y, 1, 1), buffer);
    }
    Bar::solid(1.0, style).render(kept_area, buffer);
}

/// Returns the height of a bar for `chance`. It is rounded, because a cell can't be partly shaded.
fn whole_rows(chance: Chance, area: Rect) -> u16 {
    (chance.probability() * f64::from(area.height)).round() as u16
}

/// Draws a full bar for a win, and an empty one for a loss.
pub fn draw_result(review: &Review, symbol: ChartSymbol, area: Rect, buffer: &mut Buffer) {
    let has_won = review.ending.won;
    let style = if has_won { theme::GOOD } else { theme::DANGER };
    let fraction = if has_won { 1.0 } else { 0.0 };
    Bar { fraction, glyphs: symbol.bar_glyphs(), style }.render(area, buffer);
}

/// A bar that fills a fraction of its area from the bottom, to the nearest eighth of a row.
struct Bar {
    fraction: f64,
    glyphs: bar::Set<'static>,
    style: Style,
}

impl Bar {
    fn solid(fraction: f64, style: Style) -> Self {
        Self { fraction, glyphs: bar::NINE_LEVELS, style }
    }
}

impl Widget for Bar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let total_eighths = u64::from(area.height) * 8;
        // Even a chance of zero gets one eighth, so that its step doesn't vanish from the chart.
        let filled_eighths = ((self.fraction * total_eighths as f64).round() as u64).max(1);
        // A sparkline with the same value in every column is a wide bar.
        Sparkline::default()
            .data(vec![filled_eighths; area.width.into()])
            .max(total_eighths)
            .bar_set(self.glyphs)
            .style(self.style.not_bold())
            .render(area, buffer);
    }
}
