//! The actions that were on offer at a step, a row each: their chances, and what they would do.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use super::{actions, page};
use crate::coach::{Advice, Step, Verdict};
use crate::odds::{Chance, Points};
use crate::rules::{Action, Game, Setup};
use crate::text::{Lang, plain_mark};
use crate::tui::theme;

/// The width of the longest name of an action.
pub const NAME: usize = 12;
/// The width of a mark and a cost, around a chance.
const AROUND: usize = 10;

/// A verdict's sign, which tells it without colour.
pub fn mark(verdict: Verdict) -> Span<'static> {
    let style = match verdict {
        Verdict::Best => return Span::styled("★", theme::GOOD),
        Verdict::Slip => theme::CHART,
        Verdict::Mistake => theme::CAUTION,
        Verdict::Blunder => theme::DANGER,
    };
    Span::styled(plain_mark(verdict).to_string(), style)
}

/// The mark of an action that leaves `chance`. It is a dot where nothing is at stake.
pub fn mark_at(step: Step, chance: Chance) -> Span<'static> {
    match step.matters {
        true => mark(Verdict::of(step.cost_of(chance))),
        false => Span::styled("·", theme::FAINT),
    }
}

/// The mark beside the name of an action, where the star is for the coach's choice alone.
pub fn mark_of(step: Step, action: Action, chance: Chance) -> Span<'static> {
    match mark_at(step, chance) {
        sign if sign == mark(Verdict::Best) && action != step.best => " ".into(),
        sign => sign,
    }
}

/// The verdict on what was played, after its mark if it has one.
pub fn judgement(step: Step, setup: Setup, lang: Lang) -> (String, Style) {
    let sign = mark_of(step, step.played, step.left());
    (format!("{sign} {}", lang.judgement(step, setup)).trim_start().into(), sign.style)
}

/// Points lost, with their sign. It is empty if none were.
pub fn cost(lost: Points, lang: Lang) -> String {
    if lost > Points::ZERO { format!("−{}", lang.say(lost)) } else { String::new() }
}

/// A table of the actions on offer, with the one that was played marked.
pub struct Choices<'a> {
    pub game: &'a Game,
    pub setup: Setup,
    pub played: Option<Action>,
    pub judged: Option<(Step, &'a Advice)>,
    pub lang: Lang,
}

impl Widget for Choices<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lang = self.lang;
        // The names are followed by the verdicts, if there are any, and the effects get the rest.
        let verdicts = self.judged.map_or(0, |_| self.chance_width() + AROUND);
        let widths =
            [NAME + 3, verdicts, usize::from(area.width).saturating_sub(NAME + 3 + verdicts)];
        let rows = self.game.offered().iter().map(|&action| {
            let ink = |style| if self.game.check(action).is_ok() { style } else { theme::FAINT };
            let name =
                page::list_row(&lang.action(action, self.setup), self.played == Some(action));
            // The last effects matter least, and give way.
            let mut effects = Line::default();
            for (index, (words, style)) in self.effects(action, lang).into_iter().enumerate() {
                let effect = [
                    Span::raw(if index == 0 { " " } else { ", " }),
                    Span::styled(words, ink(style)),
                ];
                if effects.width() + width(&effect) > widths[2] {
                    break;
                }
                effects.extend(effect);
            }
            let name = Span { style: ink(name.style), ..name };
            Row::new([name.into(), self.verdict(action, lang).unwrap_or_default().into(), effects])
        });
        Table::new(rows, widths.map(|it| it as u16)).column_spacing(0).render(area, buffer);
    }
}

impl Choices<'_> {
    /// A risk takes more room than a percentage.
    fn chance_width(&self) -> usize {
        let chances = self.judged.iter().flat_map(|(_, advice)| &advice.chances);
        chances
            .map(|&(_, chance)| self.lang.brief_prospect(chance).chars().count())
            .fold(6, usize::max)
    }

    fn verdict(&self, action: Action, lang: Lang) -> Option<Span<'static>> {
        let (step, advice) = self.judged?;
        let chance = advice.chance(action);
        let lost = chance.map(|chance| step.cost_of(chance));
        let sign = chance.map_or(" ".into(), |chance| mark_of(step, action, chance));
        let chance = chance.map(|it| lang.brief_prospect(it)).unwrap_or_default();
        let lost = cost(lost.unwrap_or_default(), lang);
        Some(Span::styled(
            format!("{sign} {chance:>0$} {lost:>6} ", self.chance_width()),
            sign.style.not_bold(),
        ))
    }

    fn effects(&self, action: Action, lang: Lang) -> Vec<(String, Style)> {
        if let Some((_, room)) = self.game.quest().and_then(|quest| quest.behind(action).ok()) {
            return vec![(lang.room(room), theme::PLAIN)];
        }
        let element = self.game.candidate(action).map(|it| it.element);
        let element = element.map(|it| (lang.say(it), theme::element(it)));
        element.into_iter().chain(actions::consequences(self.game, action, lang)).collect()
    }
}

fn width(spans: &[Span]) -> usize {
    spans.iter().map(Span::width).sum()
}
