//! Draws one bar of a review's chart of the win chance. A bar stands for one or more steps, and a
//! step is one action of a game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::bar;
use ratatui::widgets::{Sparkline, Widget};

use super::ChartSymbol;
use crate::coach::{Review, Step};
use crate::odds::Chance;
use crate::tui::theme;

/// Draws the chance before the first of `steps`, if any, in the colour and glyphs of `symbol`.
pub fn draw_first_chance(steps: &[Step], symbol: ChartSymbol, area: Rect, buffer: &mut Buffer) {
    if let Some(step) = steps.first() {
        let fraction = step.chance_before.probability();
        Bar { fraction, glyphs: symbol.bar_glyphs(), style: symbol.style() }.render(area, buffer);
    }
}

/// Draws the chance at the worst mistake among `steps`, and shades the part that the mistake lost.
/// With no mistake, draws the chance before the first step. `steps` must not be empty.
pub fn draw_chance_and_mistake(steps: &[Step], style: Style, area: Rect, buffer: &mut Buffer) {
    let costliest_step = Step::costliest(steps);
    if !ChartSymbol::is_shaded_as_mistake(&costliest_step) {
        Bar::solid(steps[0].chance_before.probability(), style).render(area, buffer);
        return;
    }
    // A mistake usually lowers the chance. But when two people joust, the chart shows the hero's
    // chance, and a mistake by the dragon raises it.
    let chances = [costliest_step.chance_before, costliest_step.chance_after_choice];
    let (higher_chance, lower_chance) = (Chance::best(chances), Chance::worst(chances));
    let bar_height = height_in_rows(higher_chance, area).max(1);
    let lower_chance_height = height_in_rows(lower_chance, area);
    // Even a mistake that lost less than a row must be seen.
    let shaded_height = bar_height.saturating_sub(lower_chance_height).max(1);

    let [_empty_area, bar_area] =
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(bar_height)]));
    let [shaded_area, solid_area] = bar_area
        .layout(&Layout::vertical([Constraint::Length(shaded_height), Constraint::Fill(1)]));
    for cell in shaded_area.positions() {
        ChartSymbol::Mistake.span().render(Rect::new(cell.x, cell.y, 1, 1), buffer);
    }
    Bar::solid(1.0, style).render(solid_area, buffer);
}

/// The height of a bar for `chance`, rounded to whole rows because a cell can't be partly shaded.
fn height_in_rows(chance: Chance, area: Rect) -> u16 {
    (chance.probability() * f64::from(area.height)).round() as u16
}

/// Draws a full bar for a win, and the lowest possible bar for a loss.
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
