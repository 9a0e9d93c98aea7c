//! The bar chart of the win chance through a game.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::bar;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, StatefulWidget, Widget};

use crate::coach::{Review, Step, Verdict};
use crate::odds::Chance;
use crate::rules::quest::LAIR;
use crate::text::Lang;
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::stamp::Stamp;
use crate::tui::widgets::text::Label;

const AXIS: u16 = 7;
const WIDEST_BAR: u16 = 14;
/// The least room in which a bar has its own label, and a gap beside it.
const ROOMY: u16 = 4;
/// The fewest rows of bars whose axis has a middle label.
const TALL: u16 = 7;
/// A friend's bar. No shade comes in eighths, so a cell that is partly filled is lighter.
const SHADED: bar::Set = bar::Set {
    full: "▒",
    seven_eighths: "▒",
    three_quarters: "░",
    five_eighths: "░",
    half: "░",
    three_eighths: "░",
    one_quarter: "▁",
    one_eighth: "▁",
    empty: " ",
};

/// What the chart of the win chance draws with. A friend's bar is shaded, so that it is told from
/// the player's without colour. Mistakes are never shaded in the same chart.
#[derive(Clone, Copy)]
pub enum Sign {
    Chance,
    Mistake,
    Door,
    Friend,
}

impl Sign {
    pub fn span(self) -> Span<'static> {
        Span::styled(self.glyph(), self.style())
    }

    fn glyph(self) -> &'static str {
        match self {
            Self::Chance => "█",
            Self::Mistake | Self::Friend => "▒",
            Self::Door => "◆",
        }
    }

    fn bar_glyphs(self) -> bar::Set<'static> {
        match self {
            Self::Friend => SHADED,
            Self::Chance | Self::Mistake | Self::Door => bar::NINE_LEVELS,
        }
    }

    fn style(self) -> Style {
        match self {
            Self::Chance => theme::CHART,
            Self::Mistake => theme::DANGER.not_bold(),
            Self::Door => theme::DOOR,
            Self::Friend => theme::FAINT.not_bold(),
        }
    }

    /// Whether `step` lost enough to be shaded with [`Sign::Mistake`].
    pub fn marks(step: &Step) -> bool {
        step.verdict() >= Some(Verdict::Mistake)
    }

    /// Fills `area` with this sign.
    fn fill(self, area: Rect, buffer: &mut Buffer) {
        area.positions().for_each(|at| self.span().render(Rect::new(at.x, at.y, 1, 1), buffer));
    }
}

/// A bar for each of `steps`, at the chance before it, and one for the result if they reach it. What
/// a mistake threw away is shaded. Where steps are too many, a bar stands for several, but a door
/// always has its own. The last two rows hold the labels and a pointer to the selected step.
/// A click on a bar gives the index of its costliest step.
pub struct ChanceChart<'a> {
    pub review: &'a Review,
    pub steps: &'a [Step],
    /// The index of the selected step.
    pub cursor: usize,
    pub lang: Lang,
}

/// A [`ChanceChart`] with a friend's bar to the right of each of the player's. The two games are
/// matched stage by stage, and then turn by turn.
pub struct Compared<'a> {
    chart: ChanceChart<'a>,
    friend: Option<&'a Review>,
}

impl<'a> ChanceChart<'a> {
    pub fn against(self, friend: impl Into<Option<&'a Review>>) -> Compared<'a> {
        Compared { chart: self, friend: friend.into() }
    }
}

impl StatefulWidget for ChanceChart<'_> {
    type State = Clicks<usize>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<usize>) {
        self.against(None).render(area, buffer, clicks);
    }
}

impl StatefulWidget for Compared<'_> {
    type State = Clicks<usize>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<usize>) {
        let Self { chart: ChanceChart { review, steps, cursor, lang }, friend } = self;
        let ticks = [100u8, 50, 0].map(|percent| lang.percent(lang.say(percent)));
        let (bars, under) = axis(buffer, area, ticks);
        let has_end = steps.last() == review.steps.last();
        let theirs = friend.map_or(&[][..], |friend| &friend.steps);
        let least = if friend.is_some() { ROOMY } else { 1 };
        let columns = Column::all([steps, theirs], usize::from(bars.width / least) - 1);
        let halves = |slot: Rect| match friend {
            Some(_) => [0, 1].map(|half| Rect {
                x: slot.x + half * (slot.width / 2),
                width: slot.width / 2,
                ..slot
            }),
            None => [slot; 2],
        };
        let slots = Slots::new(bars, columns.len() + usize::from(has_end));

        for (index, column) in columns.iter().enumerate() {
            let mut slot = slots.nth(index);
            // Where bars touch, a gap still parts the stages.
            let next = columns.get(index + 1).map(Column::first);
            let ends_a_stage = next.is_some_and(|next| next.stage != column.first().stage);
            slot.width -= u16::from(ends_a_stage && !slots.is_roomy() && slot.width > 1);
            let [yours, theirs] = halves(slot);
            if !column.yours.is_empty() {
                let is_selected = column.yours.iter().any(|step| step.index == cursor);
                let style = if is_selected { theme::ACCENT } else { Sign::Chance.style() };
                match friend {
                    Some(_) => draw_plain(column.yours, Sign::Chance, yours, buffer),
                    None => draw_steps(column.yours, style, yours, buffer),
                }
                clicks.push((slot, Step::costliest(column.yours).index));
                if is_selected {
                    let at = (centred(slot, 1).into(), i32::from(under.bottom()) - 1);
                    Stamp::new(at, "▲", theme::ACCENT).render(under, buffer);
                }
            }
            draw_plain(column.theirs, Sign::Friend, theirs, buffer);
        }
        if has_end {
            let [yours, theirs] = halves(slots.nth(columns.len()));
            draw_ending(review, Sign::Chance, yours, buffer);
            if let Some(friend) = friend {
                draw_ending(friend, Sign::Friend, theirs, buffer);
            }
        }

        let firsts: Vec<_> = columns.iter().map(Column::first).collect();
        match firsts[0].stage == firsts[firsts.len() - 1].stage {
            true => label_turns(&firsts, has_end, &slots, under, buffer, lang),
            false => label_stages(&firsts, &slots, under, buffer, lang),
        }
    }
}

/// The steps that one bar stands for, and a friend's at the same point. One of the two may be empty.
struct Column<'a> {
    yours: &'a [Step],
    theirs: &'a [Step],
}

impl<'a> Column<'a> {
    /// Splits two games into the shortest runs that make no more than `most` columns. A pick stands alone.
    fn all(games: [&'a [Step]; 2], most: usize) -> Vec<Self> {
        let part = |step: &Step| (step.stage, step.turn > 0);
        let mut parts = BTreeMap::<_, [&[Step]; 2]>::new();
        for (game, steps) in games.into_iter().enumerate() {
            for run in steps.chunk_by(|step, next| part(step) == part(next)) {
                parts.entry(part(&run[0])).or_default()[game] = run;
            }
        }
        let split = |size: usize| {
            let columns = parts.values().flat_map(|runs| {
                let [mut yours, mut theirs] = runs.map(|run| run.chunks(size));
                std::iter::from_fn(move || match (yours.next(), theirs.next()) {
                    (None, None) => None,
                    (yours, theirs) => Some(Self {
                        yours: yours.unwrap_or_default(),
                        theirs: theirs.unwrap_or_default(),
                    }),
                })
            });
            columns.collect::<Vec<_>>()
        };
        let [yours, theirs] = games;
        let longest = yours.len().max(theirs.len());
        let mut splits = (longest.div_ceil(most)..=longest).map(split);
        splits.find(|columns| columns.len() <= most).unwrap_or_else(|| vec![Self { yours, theirs }])
    }

    fn first(&self) -> Step {
        *self.yours.first().unwrap_or_else(|| &self.theirs[0])
    }
}

fn is_door(step: Step) -> bool {
    step.turn == 0 && step.stage.is_some()
}

/// A bar on which no mistake is shaded, since two players' shadings would run together.
fn draw_plain(steps: &[Step], sign: Sign, slot: Rect, buffer: &mut Buffer) {
    if let Some(step) = steps.first() {
        Bar { share: step.before.value(), glyphs: sign.bar_glyphs(), style: sign.style() }
            .render(slot, buffer);
    }
}

fn draw_ending(review: &Review, sign: Sign, slot: Rect, buffer: &mut Buffer) {
    let won = review.ending.won;
    let style = if won { theme::GOOD } else { theme::DANGER };
    Bar { share: Chance::settled(won).value(), glyphs: sign.bar_glyphs(), style }
        .render(slot, buffer);
}

fn draw_steps(steps: &[Step], style: Style, slot: Rect, buffer: &mut Buffer) {
    let worst = Step::costliest(steps);
    if !Sign::marks(&worst) {
        return Bar::solid(steps[0].before.value(), style).render(slot, buffer);
    }
    // A cell has one colour, so both parts are rounded to whole rows.
    let rows = |chance: Chance| (chance.value() * f64::from(slot.height)).round() as u16;
    // The dragon's mistakes raise the hero's chance, in a joust between two people.
    let ends = [worst.before, worst.chosen];
    let before = rows(Chance::best(ends)).max(1);
    let lost = before.saturating_sub(rows(Chance::worst(ends))).max(1);
    let [_, bar] = slot.layout(&Layout::vertical([Constraint::Fill(1), before.into()]));
    let [lost, kept] = bar.layout(&Layout::vertical([lost.into(), Constraint::Fill(1)]));
    Sign::Mistake.fill(lost, buffer);
    Bar::solid(1.0, style).render(kept, buffer);
}

/// Numbers every turn that has room, or else every fifth.
fn label_turns(
    firsts: &[Step],
    has_end: bool,
    slots: &Slots,
    under: Rect,
    buffer: &mut Buffer,
    lang: Lang,
) {
    let label = |(index, &step): (usize, &Step)| match step.turn {
        0 => is_door(step).then(|| Sign::Door.span()),
        // A joust's turn has two steps.
        turn if index > 0 && firsts[index - 1].turn == turn => None,
        turn => {
            (slots.is_roomy() || turn % 5 == 0).then(|| Span::styled(lang.say(turn), theme::FAINT))
        }
    };
    let end = (has_end && slots.is_roomy()).then(|| Span::styled(lang.end_label(), theme::FAINT));
    name_axis(lang.turn_label(), under, buffer);
    let mut free = under.x;
    for (index, label) in firsts.iter().enumerate().map(label).chain([end]).enumerate() {
        let Some(label) = label else { continue };
        let width = label.width() as u16;
        let x = centred(slots.nth(index), width);
        if x >= free && x + width <= under.right() {
            label.render(Rect { x, width, height: 1, ..under }, buffer);
            free = x + width + 1;
        }
    }
}

/// Marks each stage's door with its number, and names the lair.
fn label_stages(firsts: &[Step], slots: &Slots, under: Rect, buffer: &mut Buffer, lang: Lang) {
    name_axis(lang.stage_label(), under, buffer);
    let mut starts: Vec<_> =
        firsts.iter().enumerate().map(|(index, &step)| (slots.nth(index).x, step)).collect();
    starts.dedup_by_key(|(_, step)| step.stage);
    let ends = starts.iter().skip(1).map(|&(x, _)| x).chain([under.right()]);
    let mut free = under.x;
    for (&(x, step), end) in starts.iter().zip(ends) {
        // A camp is narrower than its label, which then pushes the next one on.
        let x = x.max(free).min(end);
        let name = match step.stage.unwrap_or_default() {
            LAIR if end - x > ROOMY => lang.lair(),
            stage => lang.say(stage),
        };
        let door = is_door(step).then(|| Sign::Door.span());
        let label = Line::from_iter(door.into_iter().chain([Span::styled(name, theme::FAINT)]));
        free = x + label.width() as u16 + 1;
        label.render(Rect { x, width: under.right() - x, height: 1, ..under }, buffer);
    }
}

/// Says, to the left of the labels in `under`, what they count.
fn name_axis(name: String, under: Rect, buffer: &mut Buffer) {
    let corner = Rect { x: under.x - AXIS, width: AXIS - 2, ..under };
    Label::styled(name, theme::FAINT).right_aligned().render(corner, buffer);
}

/// Draws an axis with its three `ticks`. Returns the room for bars, and two rows under it for labels.
fn axis(buffer: &mut Buffer, area: Rect, [top, middle, bottom]: [String; 3]) -> (Rect, Rect) {
    let [axis, plot] = area.layout(&Layout::horizontal([AXIS.into(), Constraint::Fill(1)]));
    let [bars, under] = plot.layout(&Layout::vertical([Constraint::Fill(1), 2.into()]));
    // On few rows, a bar well under the middle would reach the row of its label.
    let middle = (bars.height >= TALL).then_some((bars.height / 2, middle));
    let ticks =
        BTreeMap::from_iter([(0, top), (bars.height - 1, bottom)].into_iter().chain(middle));
    for row in 0..bars.height {
        let tick = ticks.get(&row).map_or("│".into(), |tick| format!("{tick} ┤"));
        Label::styled(tick, theme::FAINT).right_aligned().render(page::row(axis, row), buffer);
    }
    (bars, under)
}

/// The columns of `count` bars. With room, they are as wide as each other and a blank one apart.
/// Without, they touch and share the whole plot.
struct Slots {
    plot: Rect,
    count: u16,
}

impl Slots {
    fn new(plot: Rect, count: usize) -> Self {
        Self { plot, count: count.max(1) as u16 }
    }

    fn is_roomy(&self) -> bool {
        self.plot.width / self.count >= ROOMY
    }

    fn nth(&self, index: usize) -> Rect {
        let (&Self { plot, count }, index) = (self, index as u16);
        if self.is_roomy() {
            let pitch = (plot.width / count).min(WIDEST_BAR);
            return Rect { x: plot.x + index * pitch, width: pitch - 1, ..plot };
        }
        let [left, right] = [index, index + 1].map(|edge| edge * plot.width / count);
        Rect { x: plot.x + left, width: right - left, ..plot }
    }
}

/// Where `length` columns start, to stand under the middle of a bar.
fn centred(slot: Rect, length: u16) -> u16 {
    slot.x + slot.width.saturating_sub(length) / 2
}

/// Fills a `share` of its area from the bottom.
struct Bar {
    share: f64,
    glyphs: bar::Set<'static>,
    style: Style,
}

impl Bar {
    fn solid(share: f64, style: Style) -> Self {
        Self { share, glyphs: bar::NINE_LEVELS, style }
    }
}

impl Widget for Bar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { share, glyphs, style } = self;
        let eighths = u64::from(area.height) * 8;
        // A sliver shows that it was played, even at nothing.
        let height = ((share * eighths as f64).round() as u64).max(1);
        let columns = vec![height; area.width.into()];
        Sparkline::default()
            .data(columns)
            .max(eighths)
            .bar_set(glyphs)
            .style(style.not_bold())
            .render(area, buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::tests::SOLVED;
    use crate::rules::tests::attacked_to_the_end;
    use crate::rules::{Matchup, Setup};
    use crate::text::Glyphs;

    #[test]
    fn the_two_players_have_different_glyphs_on_every_terminal() {
        for glyphs in [Glyphs::All, Glyphs::Console, Glyphs::Ascii] {
            let shown = |sign: Sign| glyphs.nearest(sign.glyph().parse().unwrap());
            assert_ne!(shown(Sign::Chance), shown(Sign::Friend), "{glyphs:?}");
        }
        for sign in [Sign::Chance, Sign::Friend] {
            assert_eq!(sign.bar_glyphs().full, sign.glyph(), "the legend shows what the bars do");
        }
    }

    #[test]
    fn a_friends_longer_game_is_drawn_to_its_end_beside_the_players() {
        let lost = attacked_to_the_end(Setup::Tactics(Matchup::default()), 3);
        let (solver, mut won) = (SOLVED.of(&lost), lost.rewound(0));
        won.play_with(|game| solver.best_action(game));
        let [review, friend] = [lost, won].map(|it| Review::without_advice(&it, &solver).unwrap());
        let chart =
            ChanceChart { review: &review, steps: &review.steps, cursor: 7, lang: Lang::En };
        let mut buffer = Buffer::empty(Rect::new(0, 0, 78, 10));
        chart.against(&friend).render(buffer.area, &mut buffer, &mut Clicks::new());
        let rows = buffer.content.chunks(78);
        let rows = rows.map(|row| String::from_iter(row.iter().map(|cell| cell.symbol())));
        insta::assert_snapshot!(Vec::from_iter(rows).join("\n"));
    }
}
