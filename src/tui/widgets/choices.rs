//! A review's table of the actions that were on offer at one decision ([`Step`]) of a game.
//!
//! Each row gives an action's chance of winning, its cost and its effects. The *cost* is the best
//! action's chance minus this action's chance, in percentage points.

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::text::{Label, total_width};
use super::{actions, page};
use crate::coach::{Advice, Step, Verdict};
use crate::odds::{Chance, Points};
use crate::rules::{Action, Game, Setup};
use crate::text::{Lang, verdict_character};
use crate::tui::theme;

/// Room for the "▸" marker, the longest name of an action, and a space.
const NAME_WIDTH: usize = 15;
const PLAYED_TAG_WIDTH: usize = 7;
const MIN_CHANCE_WIDTH: usize = 6;
/// The width of a cost and the spaces around it. The best action has a "best" tag there instead.
const COST_WIDTH: usize = 13;

/// The action's name, the "played" tag, the chance with the cost, and the effects.
type RowCells = [Line<'static>; 4];

/// Rates an action by the win chance that it leaves. The mark is a dot if nothing was at stake.
pub fn verdict_mark(step: Step, chance_after_action: Chance) -> Span<'static> {
    if !step.has_something_at_stake {
        return Span::styled("·", theme::FAINT);
    }

    let verdict = Verdict::of(step.points_lost_with(chance_after_action));
    let style = match verdict {
        Verdict::Best => return Span::styled("★", theme::GOOD),
        Verdict::Slip => theme::CAUTION.not_bold(),
        Verdict::Mistake => theme::CAUTION,
        Verdict::Blunder => theme::DANGER,
    };
    // Each verdict also has its own character, for terminals without colour.
    Span::styled(verdict_character(verdict).to_string(), style)
}

/// A table of the actions on offer. A marker shows which action was played.
pub struct ChoiceTable<'a> {
    pub game: &'a Game,
    pub setup: Setup,
    pub played: Action,
    /// The coach's view: the step gives the best action, and the advice gives each action's chance.
    /// With `None`, the table has no headings or chances.
    pub judgement: Option<(Step, &'a Advice)>,
    pub lang: Lang,
}

impl Widget for ChoiceTable<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let chance_and_cost_width = match self.judgement {
            Some((_, advice)) => self.widest_chance_width(advice) + COST_WIDTH,
            None => 0,
        };
        let used_width = NAME_WIDTH + PLAYED_TAG_WIDTH + chance_and_cost_width;
        let effects_width = usize::from(area.width).saturating_sub(used_width);
        let widths = [NAME_WIDTH, PLAYED_TAG_WIDTH, chance_and_cost_width, effects_width];
        let columns: [Rect; 4] = area.layout(&Layout::horizontal(widths.map(|width| width as u16)));

        let mut rows = Vec::new();
        if self.judgement.is_some() {
            rows.push(self.heading_cells());
        }
        for &action in self.game.legal_and_illegal_actions() {
            rows.push(self.action_cells(action, effects_width));
        }
        for (row_index, cells) in (0..).zip(rows) {
            for (cell, column) in cells.into_iter().zip(columns) {
                Label::new(cell).render(page::row(column, row_index), buffer);
            }
        }
    }
}

impl ChoiceTable<'_> {
    fn heading_cells(&self) -> RowCells {
        let effect_heading = format!(" {}", self.lang.effect_heading());
        let headings = [String::new(), String::new(), self.lang.chance_heading(), effect_heading];
        headings.map(|heading| Line::styled(heading, theme::STRONG))
    }

    fn action_cells(&self, action: Action, effects_width: usize) -> RowCells {
        let was_played = self.played == action;
        let mut name = page::list_row(&self.lang.action_name(action, self.setup), was_played);
        name.style = self.faint_unless_highlighted(action, name.style);
        let played_label = if was_played { self.lang.played_tag() } else { String::new() };
        let mut chance_and_cost = self.chance_and_cost(action).unwrap_or_default();
        chance_and_cost.style = self.faint_unless_highlighted(action, chance_and_cost.style);
        [
            name.into(),
            Line::styled(played_label, theme::FAINT),
            chance_and_cost.into(),
            self.effects_that_fit(action, effects_width),
        ]
    }

    fn faint_unless_highlighted(&self, action: Action, style: Style) -> Style {
        let is_highlighted = match self.judgement {
            Some((step, _)) => action == step.played || action == step.best,
            None => self.game.check_legal(action).is_ok(),
        };
        if is_highlighted { style } else { theme::FAINT }
    }

    fn widest_chance_width(&self, advice: &Advice) -> usize {
        let mut width = MIN_CHANCE_WIDTH;
        for &(_, chance) in &advice.chances {
            width = width.max(self.lang.format_chance_to_compare(chance).chars().count());
        }
        width
    }

    /// Returns `None` for an illegal action, or if there is no judgement.
    fn chance_and_cost(&self, action: Action) -> Option<Span<'static>> {
        let lang = self.lang;
        let (step, advice) = self.judgement?;
        let chance = advice.chance_after(action)?;
        let cost = step.points_lost_with(chance);
        let cost_text = if step.has_something_at_stake && action == step.best {
            format!("★ {}", lang.short_best_tag())
        } else if cost > Points::ZERO {
            format!("−{}", lang.say(cost))
        } else {
            String::new()
        };
        let width = self.widest_chance_width(advice);
        let text = format!("{:>width$}  {cost_text}", lang.format_chance_to_compare(chance));
        let verdict_style = verdict_mark(step, chance).style;
        Some(Span::styled(text, verdict_style.not_bold()))
    }

    /// The effects come in order of importance, so those that don't fit are dropped from the end.
    fn effects_that_fit(&self, action: Action, width: usize) -> Line<'static> {
        let mut line = Line::default();
        for (index, effect) in self.effects(action).into_iter().enumerate() {
            let separator = if index == 0 { " " } else { ", " };
            let spans = [
                Span::styled(separator, self.faint_unless_highlighted(action, theme::REGULAR)),
                Span::styled(effect.content, self.faint_unless_highlighted(action, effect.style)),
            ];
            if line.width() + total_width(&spans) > width {
                break;
            }
            line.extend(spans);
        }
        line
    }

    fn effects(&self, action: Action) -> Vec<Span<'static>> {
        let lang = self.lang;
        // If the action opens a quest's door, the only effect shown is what lies behind the door.
        if let Some(quest) = self.game.quest()
            && let Ok((_, room)) = quest.room_behind(action)
        {
            return vec![Span::styled(lang.room_contents(room), theme::REGULAR)];
        }
        let mut effects = Vec::new();
        if let Some(picked_champion) = self.game.candidate(action) {
            effects.push(theme::element_name(picked_champion.element, lang));
        }
        effects.extend(actions::styled_consequences(self.game, action, lang));
        effects
    }
}
