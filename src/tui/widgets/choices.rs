//! The actions that were on offer at a step, a row each: their chances, and what they would do.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{actions, page};
use crate::coach::{Advice, Step, Verdict};
use crate::odds::{Chance, Points};
use crate::rules::{Action, Game, Setup};
use crate::text::{Lang, plain_mark};
use crate::tui::{Canvas, theme};

/// The width of the longest name of an action.
pub const NAME: usize = 12;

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

/// The mark of an action that leaves `chance`.
pub fn mark_at(step: Step, chance: Chance) -> Span<'static> {
    match step.is_too_late() {
        true => Span::styled("·", theme::FAINT),
        false => mark(Verdict::of(step.cost_of(chance))),
    }
}

/// The same beside the name of an action, where the star is for the coach's choice alone.
pub fn mark_of(step: Step, action: Action, chance: Chance) -> Span<'static> {
    match mark_at(step, chance) {
        sign if sign == mark(Verdict::Best) && action != step.best => " ".into(),
        sign => sign,
    }
}

/// The verdict on what was played, after its mark if it has one.
pub fn judgement(step: Step, setup: Setup, lang: Lang) -> (String, Style) {
    let sign = mark_of(step, step.played, step.chosen);
    (format!("{sign} {}", lang.judgement(step, setup)).trim_start().into(), sign.style)
}

/// Points lost, with their sign. Nothing for none.
pub fn cost(lost: Points, lang: Lang) -> String {
    if lost > Points::ZERO { format!("−{}", lang.say(lost)) } else { String::new() }
}

pub struct Choices<'a> {
    pub game: &'a Game,
    pub setup: Setup,
    pub played: Option<Action>,
    pub judged: Option<(Step, &'a Advice)>,
}

impl Choices<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, lang: Lang) {
        for (row, &action) in (0..area.height).zip(self.game.offered()) {
            let is_legal = self.game.check(action).is_ok();
            let (marker, style) = page::list_marker(self.played == Some(action));
            let name = format!("{marker} {:NAME$} ", lang.action(action, self.setup));
            let mut spans = vec![Span::styled(name, if is_legal { style } else { theme::FAINT })];
            spans.extend(self.figures(action, lang));

            // The last effects matter least, and give way.
            let mut room = usize::from(area.width).saturating_sub(width(&spans));
            for (index, (words, style)) in self.effects(action, lang).into_iter().enumerate() {
                let style = if is_legal { style } else { theme::FAINT };
                let comma = Span::raw(if index == 0 { " " } else { ", " });
                let effect = [comma, Span::styled(words, style)];
                let Some(left) = room.checked_sub(width(&effect)) else { break };
                room = left;
                spans.extend(effect);
            }
            canvas.line(area, row, spans);
        }
    }

    fn figures(&self, action: Action, lang: Lang) -> Option<Span<'static>> {
        let (step, advice) = self.judged?;
        let chance = advice.chance(action);
        let lost = chance.map(|chance| step.cost_of(chance));
        let sign = chance.map_or(" ".into(), |chance| mark_of(step, action, chance));
        let chance = chance.map(|it| lang.comparable(it)).unwrap_or_default();
        let lost = cost(lost.unwrap_or_default(), lang);
        Some(Span::styled(format!("{sign} {chance:>6} {lost:>6} "), sign.style.not_bold()))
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
