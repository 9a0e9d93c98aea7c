//! Bar charts: the win chance through a game, and the mistakes from game to game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, StatefulWidget, Widget};

use super::choices;
use crate::coach::{Review, Step, Verdict};
use crate::odds::{Chance, Points};
use crate::text::Lang;
use crate::tui::widgets::page;
use crate::tui::widgets::stamp::Stamp;
use crate::tui::widgets::words::Label;
use crate::tui::{Clicks, theme};

const AXIS: u16 = 7;
const WIDEST_BAR: usize = 7;
/// The least room in which a bar has its own label.
const LABELLED: u16 = 3;
/// The fewest rows of bars whose axis has a middle label.
const TALL: u16 = 8;
/// The axis of mistakes reaches a multiple of this many points.
const ROUND: u32 = 10;

/// A bar for each of `steps`, at the chance before it and over its verdict, and one for the result
/// if they reach it. Where they are too many for that, a bar stands for several.
/// A door always has a bar of its own, in another colour.
/// A click on a bar gives the index of its costliest step.
pub struct ChanceChart<'a> {
    pub review: &'a Review,
    pub steps: &'a [Step],
    /// The index of the selected step.
    pub cursor: usize,
    pub lang: Lang,
}

impl StatefulWidget for ChanceChart<'_> {
    type State = Clicks<usize>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<usize>) {
        let Self { review, steps, cursor, lang } = self;
        let ticks = [100u8, 50, 0].map(|percent| lang.percent(lang.say(percent)));
        let (bars, under) = axis(buffer, area, 1 + u16::from(review.has_choices()), ticks);
        let groups = groups(steps, usize::from(bars.width) - 1);
        let is_whole_quest = steps[0].stage != steps[steps.len() - 1].stage;
        let slots = Slots::new(bars.union(under), groups.len() + 1);
        let selected =
            groups.iter().position(|group| group.iter().any(|step| step.index == cursor));
        let pointer = selected.map(|index| slots.centred(index, 1));
        let label_row = i32::from(under.bottom()) - 1;
        let mut labelled_to = 0;
        for (index, group) in groups.iter().enumerate() {
            let (slot, first) = (slots.nth(index), group[0]);
            let worst = Step::costliest(group);
            let is_door = first.turn == 0 && first.stage.is_some();
            let style = match is_door {
                _ if selected == Some(index) => theme::ACCENT,
                true => theme::DOOR,
                false => theme::CHART,
            };
            Bar { share: first.before.value(), style }.render(slot.intersection(bars), buffer);
            clicks.push((slot, worst.index));

            // Side by side, the marks of best choices would drown the others.
            if review.has_choices()
                && (worst.verdict() > Some(Verdict::Best) || is_door || slots.width > 1)
            {
                let Span { content, style } = choices::mark_at(worst, worst.chosen);
                Stamp::new((slots.centred(index, 1).into(), under.y.into()), &content, style)
                    .render(under, buffer);
            }
            let begins_a_stage = index == 0 || groups[index - 1][0].stage != first.stage;
            let label = match (first.turn, first.stage) {
                (_, Some(stage)) if is_whole_quest && begins_a_stage => lang.say(stage),
                _ if is_whole_quest => continue,
                (0, _) => lang.moment_in_stage(first).to_lowercase(),
                (turn, _) => lang.say(turn),
            };
            let (length, margin) = (label.chars().count() as u16, u16::from(!is_whole_quest));
            let x = slots.centred(index, length);
            if (labelled_to..=under.right().saturating_sub(length)).contains(&x)
                && (is_whole_quest || slots.width >= LABELLED || first.turn % 5 == 0)
                && pointer
                    .is_none_or(|pointer| !(x - margin..x + length + margin).contains(&pointer))
            {
                let style = if is_door { theme::DOOR } else { theme::FAINT };
                Stamp::new((x.into(), label_row), &label, style).render(under, buffer);
                labelled_to = x + length + 1;
            }
        }
        if let Some(x) = pointer {
            Stamp::new((x.into(), label_row), "▲", theme::ACCENT).render(under, buffer);
        }
        if steps.last() == review.steps.last() {
            let (won, slot) = (review.ending.won, slots.nth(groups.len()));
            let style = if won { theme::GOOD } else { theme::DANGER };
            Bar { share: Chance::settled(won).value(), style }
                .render(slot.intersection(bars), buffer);
            if slots.width > LABELLED {
                Label::styled(lang.end_label(), theme::FAINT)
                    .centered()
                    .render(page::row(slot, slot.height - 1), buffer);
            }
        }
    }
}

/// Splits `steps` into the shortest runs that make no more than `most` bars. A pick stands alone.
fn groups(steps: &[Step], most: usize) -> Vec<&[Step]> {
    let fights = || steps.chunk_by(|step, next| step.stage == next.stage && step.turn > 0);
    let split = |size| fights().flat_map(|fight| fight.chunks(size)).collect::<Vec<_>>();
    let mut splits = (steps.len().div_ceil(most)..=steps.len()).map(split);
    splits.find(|groups| groups.len() <= most).unwrap_or_else(|| vec![steps])
}

/// A bar for each of the latest games that there is room for, the oldest first.
pub struct MistakesChart<'a> {
    pub games: &'a [Points],
    pub lang: Lang,
}

impl Widget for MistakesChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { games, lang } = self;
        let room = usize::from(area.width.saturating_sub(AXIS) / 2);
        let games = &games[games.len().saturating_sub(room)..];
        let most = games.iter().map(|&it| f64::from(it).ceil() as u32).fold(1, u32::max);
        let top = most.next_multiple_of(ROUND);
        let (bars, under) = axis(buffer, area, 1, [top, top / 2, 0].map(|it| lang.say(it)));
        let slots = Slots::new(bars.union(under), games.len());
        for (index, &lost) in games.iter().enumerate() {
            let style =
                if Verdict::of(lost) < Verdict::Mistake { theme::GOOD } else { theme::CHART };
            Bar { share: f64::from(lost) / f64::from(top), style }
                .render(slots.nth(index).intersection(bars), buffer);
            if slots.width > LABELLED {
                let score =
                    Line::styled(lang.say(f64::from(lost).round() as u32), theme::FAINT).centered();
                Label::new(score).render(slots.nth(index).intersection(under), buffer);
            }
        }
    }
}

/// Draws an axis with its three `ticks`. Returns the room for bars, and the `labels` rows under it.
fn axis(
    buffer: &mut Buffer,
    area: Rect,
    labels: u16,
    [top, middle, bottom]: [String; 3],
) -> (Rect, Rect) {
    let [axis, plot] = area.layout(&Layout::horizontal([AXIS.into(), Constraint::Fill(1)]));
    let [bars, under] = plot.layout(&Layout::vertical([Constraint::Fill(1), labels.into()]));
    // On few rows, a bar well under the middle would reach the row of its label.
    let middle = (bars.height >= TALL).then(|| ((bars.height - 1) / 2, middle));
    for (row, tick) in [(0, top), (bars.height - 1, bottom)].into_iter().chain(middle) {
        Label::styled(tick + " ┤", theme::FAINT)
            .right_aligned()
            .render(page::row(axis, row), buffer);
    }
    (bars, under)
}

/// The columns of some bars, a blank one apart if there is room.
struct Slots {
    plot: Rect,
    width: u16,
}

impl Slots {
    fn new(plot: Rect, count: usize) -> Self {
        Self { plot, width: (usize::from(plot.width) / count.max(1)).min(WIDEST_BAR) as u16 }
    }

    fn nth(&self, index: usize) -> Rect {
        let x = self.plot.x + index as u16 * self.width;
        Rect { x, width: (self.width - 1).max(1), ..self.plot }
    }

    /// Where `length` columns start, to stand under the middle of a bar.
    fn centred(&self, index: usize, length: u16) -> u16 {
        let slot = self.nth(index);
        slot.x + slot.width.saturating_sub(length) / 2
    }
}

/// Fills a `share` of its area from the bottom.
struct Bar {
    share: f64,
    style: Style,
}

impl Widget for Bar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { share, style } = self;
        let eighths = u64::from(area.height) * 8;
        // A sliver shows that it was played, even at nothing.
        let height = ((share * eighths as f64).round() as u64).max(1);
        let columns = vec![height; area.width.into()];
        Sparkline::default()
            .data(columns)
            .max(eighths)
            .style(style.not_bold())
            .render(area, buffer);
    }
}
