//! The win chance through a game, as bars, with its mistakes marked underneath.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, SparklineBar};

use crate::odds::{Chance, Points, Review, Step};
use crate::text::Lang;
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::theme;

const WIDEST_BAR: usize = 7;
/// A smaller loss is only a slip.
const MISTAKE: Points = Points { tenths: 10 };

/// One bar for each step, at the chance before it, and one for the result. In a game too long for
/// that, a bar stands for several steps.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    review: &Review,
    cursor: usize,
    lang: Lang,
) -> Clicks<usize> {
    let [axis, plot] =
        area.layout(&Layout::horizontal([Constraint::Length(7), Constraint::Fill(1)]));
    let [bars, under] =
        plot.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]));
    for (row, chance) in [
        (0, Chance::Certain),
        (bars.height / 2, Chance::Open(0.5)),
        (bars.height - 1, Chance::Impossible),
    ] {
        canvas.line(axis, row, Line::styled(lang.say(chance) + " ┤", theme::FAINT).right_aligned());
    }

    let room = usize::from(plot.width);
    let groups: Vec<_> = review.steps.chunks(review.steps.len().div_ceil(room - 1)).collect();
    let width = (room / (groups.len() + 1)).min(WIDEST_BAR) as u16;
    let slot =
        |index: usize| Rect { x: plot.x + index as u16 * width, width: (width - 1).max(1), ..plot };
    let (mut labelled_to, mut clicks) = (0, Clicks::new());
    for (index, group) in groups.iter().enumerate() {
        let (slot, first) = (slot(index), group[0]);
        let lost = group.iter().map(Step::lost).max().unwrap_or_default();
        let is_cursor = group.iter().any(|step| step.index == cursor);
        let style = if is_cursor { theme::ACCENT } else { theme::CHART };
        bar(canvas, slot.intersection(bars), first.before, style);
        clicks.push((slot, first.index));

        let (number, under) = (first.turn.to_string(), slot.intersection(under));
        let x = slot.x + slot.width.saturating_sub(number.len() as u16) / 2;
        if (labelled_to..=plot.right() - number.len() as u16).contains(&x)
            && (width > 2 || first.turn % 5 == 0)
        {
            canvas.stamp(plot, (x.into(), under.y.into()), &number, theme::FAINT);
            labelled_to = x + number.len() as u16 + 1;
        }
        let mark = match lost {
            _ if is_cursor => Line::styled("▲", theme::ACCENT),
            Points::ZERO => continue,
            _ if lost < MISTAKE => Line::styled("·", theme::FAINT),
            _ => Line::styled("×", theme::DANGER),
        };
        canvas.line(under, 1, mark.centered());
    }
    let won = review.ending.won;
    let result = slot(groups.len()).intersection(bars);
    if result.width >= 3 {
        canvas.line(
            slot(groups.len()),
            bars.height,
            Line::styled(lang.end_label(), theme::FAINT).centered(),
        );
    }
    bar(canvas, result, Chance::settled(won), if won { theme::GOOD } else { theme::DANGER });
    clicks
}

fn bar(canvas: &mut Canvas, area: Rect, chance: Chance, style: ratatui::style::Style) {
    let eighths = u64::from(area.height) * 8;
    // A sliver shows that the turn was played, even with no chance left.
    let height = ((chance.value() * eighths as f64).round() as u64).max(1);
    let columns = vec![SparklineBar::from(height); area.width.into()];
    canvas.render(area, Sparkline::default().data(columns).max(eighths).style(style.not_bold()));
}
