//! The actions that were on offer at a step, a row each: their chances, and what they would do.

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::text::Label;
use super::{actions, page};
use crate::coach::{Advice, Step, Verdict};
use crate::odds::{Chance, Points};
use crate::rules::{Action, Game, Setup};
use crate::text::{Lang, plain_mark};
use crate::tui::theme;

/// The width of the longest name of an action.
const NAME: usize = 12;
/// The width of the word beside the action that was played.
const PLAYED: usize = 7;
/// The width of a cost, or of the word for the best action, with a space after it.
const COST: usize = 11;

/// A verdict's sign, which tells it without colour.
fn mark(verdict: Verdict) -> Span<'static> {
    let style = match verdict {
        Verdict::Best => return Span::styled("★", theme::GOOD),
        Verdict::Slip => theme::CAUTION.not_bold(),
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

/// Points lost, with their sign. It is empty if none were.
fn cost(lost: Points, lang: Lang) -> String {
    if lost > Points::ZERO { format!("−{}", lang.say(lost)) } else { String::new() }
}

/// A table of the actions on offer, with the one that was played marked.
pub struct ChoiceTable<'a> {
    pub game: &'a Game,
    pub setup: Setup,
    pub played: Action,
    pub judged: Option<(Step, &'a Advice)>,
    pub lang: Lang,
}

impl Widget for ChoiceTable<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lang = self.lang;
        // The names are followed by the chances, if there are any, and the effects get the rest.
        let mut widths =
            [NAME + 3, PLAYED, self.judged.map_or(0, |_| self.chance_width() + COST + 2), 0];
        widths[3] = usize::from(area.width).saturating_sub(widths.iter().sum());
        let rows = self.game.offered_actions().iter().map(|&action| {
            let ink = |style| if self.stands_out(action) { style } else { theme::FAINT };
            let name = page::list_row(&lang.action(action, self.setup), self.played == action);
            // The last effects matter least, and give way.
            let mut effects = Line::default();
            for (index, (words, style)) in self.effects(action, lang).into_iter().enumerate() {
                let effect = [
                    Span::styled(if index == 0 { " " } else { ", " }, ink(theme::PLAIN)),
                    Span::styled(words, ink(style)),
                ];
                if effects.width() + width(&effect) > widths[3] {
                    break;
                }
                effects.extend(effect);
            }
            let name = Span { style: ink(name.style), ..name };
            let played = if self.played == action { lang.played() } else { String::new() };
            let verdict = self.verdict(action, lang).unwrap_or_default();
            let verdict = Span { style: ink(verdict.style), ..verdict };
            [name.into(), Line::styled(played, theme::FAINT), verdict.into(), effects]
        });
        let mut table = Vec::new();
        if self.judged.is_some() {
            let effect = format!(" {}", lang.effect_heading());
            let headings = [String::new(), String::new(), lang.chance_heading(), effect];
            table.push(headings.map(|heading| Line::styled(heading, theme::STRONG)));
        }
        table.extend(rows);
        let columns: [Rect; 4] = area.layout(&Layout::horizontal(widths.map(|width| width as u16)));
        for (row, cells) in (0..).zip(table) {
            for (cell, column) in cells.into_iter().zip(columns) {
                Label::new(cell).render(page::row(column, row), buffer);
            }
        }
    }
}

impl ChoiceTable<'_> {
    /// Once a step is judged, only the action that was played and the best one are lit.
    fn stands_out(&self, action: Action) -> bool {
        match self.judged {
            Some((step, _)) => action == step.played || action == step.best,
            None => self.game.check(action).is_ok(),
        }
    }

    fn chance_width(&self) -> usize {
        let chances = self.judged.iter().flat_map(|(_, advice)| &advice.chances);
        chances.map(|&(_, chance)| self.lang.comparable(chance).chars().count()).fold(6, usize::max)
    }

    fn verdict(&self, action: Action, lang: Lang) -> Option<Span<'static>> {
        let (step, advice) = self.judged?;
        let chance = advice.chance(action)?;
        let cost = match step.matters && action == step.best {
            true => format!("★ {}", lang.best_in_a_table()),
            false => cost(step.cost_of(chance), lang),
        };
        let words = format!("{:>1$}  {cost}", lang.comparable(chance), self.chance_width());
        Some(Span::styled(words, mark_at(step, chance).style.not_bold()))
    }

    fn effects(&self, action: Action, lang: Lang) -> Vec<(String, Style)> {
        if let Some((_, room)) = self.game.quest().and_then(|quest| quest.room_behind(action).ok())
        {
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
