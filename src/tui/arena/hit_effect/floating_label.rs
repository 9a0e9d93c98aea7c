//! The label that rises above a fighter, to show a change of its HP or its focus. Focus is what a
//! hero spends on a special move.

use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use super::Painter;
use crate::rules::fight::{Change, Move, Operation, OperationCause};
use crate::rules::{Affinity, DamageSource, Event, Side};
use crate::tui::arena::animation::PROGRESS_AT_IMPACT;
use crate::tui::theme;
use crate::tui::widgets::text::Label;
use crate::tui::widgets::{page, sprite};

const MAX_ROWS_RISEN: u16 = 2;
/// The rise is rounded down, so the extra 0.9 gives the top row about as much time as the others.
const UNROUNDED_MAX_RISE: f32 = MAX_ROWS_RISEN as f32 + 0.9;

impl Painter<'_> {
    pub(super) fn draw_floating_label(&mut self, event: &Event) {
        match *event {
            Event::Hit { attacker, ref cause, damage, .. } => {
                let target = attacker.other();
                let text = format!("−{damage}{}", describe_multiplier(cause));
                self.draw_label_above(target, &text, theme::DANGER);
            }
            Event::Heal { regained, .. } | Event::Drain { regained, .. } => {
                self.draw_label_above(self.actor, &format!("+{regained}"), theme::GOOD);
            }
            // A hex takes one focus from the hero, so the label shows a full dot turning empty.
            Event::Hex { .. } => self.draw_label_above(Side::Hero, "● → ○", theme::COACH),
            _ => {}
        }
    }

    /// Draws `text` once the animation has reached the impact. The text rises from the fighter's
    /// head.
    fn draw_label_above(&mut self, side: Side, text: &str, style: Style) {
        if self.progress < PROGRESS_AT_IMPACT {
            return;
        }
        // This area is as tall as the scene, and the fighter stands at the bottom of it.
        let fighter_columns = self.resting_areas[side];
        let head_row_index = self.above_ground.height.saturating_sub(sprite::HEIGHT);
        // On a short scene the label starts lower, so that it still has room to rise.
        let start_row_index = head_row_index.max(MAX_ROWS_RISEN);
        let row = page::row(fighter_columns, start_row_index - rows_risen(self.progress));
        let label = Span::styled(format!(" {text} "), style.reversed());
        let area = page::center_horizontally(row, label.width() as u16);
        Clear.render(area, self.buffer);
        Label::new(label).render(area, self.buffer);
    }
}

fn rows_risen(progress: f32) -> u16 {
    let progress_since_impact = progress - PROGRESS_AT_IMPACT;
    let progress_from_impact_to_end = 1.0 - PROGRESS_AT_IMPACT;
    (UNROUNDED_MAX_RISE * progress_since_impact / progress_from_impact_to_end) as u16
}

/// A note such as ` (÷2)`, if something about the target multiplied or divided the damage.
fn describe_multiplier(source: &DamageSource) -> String {
    match change_due_to_target(source) {
        Some(Change::Times(factor)) => format!(" (×{factor})"),
        Some(Change::DividedBy(divisor)) => format!(" (÷{divisor})"),
        Some(Change::Plus(_) | Change::Minus(_)) | None => String::new(),
    }
}

fn change_due_to_target(source: &DamageSource) -> Option<Change> {
    match source {
        // In Elemental Monsters, the attacker's element may be strong or weak against the target's.
        DamageSource::Strength { affinity: Affinity::Strong, .. } => Some(Change::Times(2)),
        DamageSource::Strength { affinity: Affinity::Weak, .. } => Some(Change::DividedBy(2)),
        DamageSource::Strength { .. } | DamageSource::Roll { .. } => None,
        // The hero hits a foe, whose move may change the damage.
        DamageSource::Attack(calculation)
        | DamageSource::Technique { dealt: calculation, .. }
        | DamageSource::Relic(calculation) => {
            calculation.operations.iter().find_map(change_due_to_foe_move)
        }
        // A foe hits the hero, whose defence may change the damage, as a parry does.
        DamageSource::Blow { operations: defences, .. } => {
            defences.first().map(|defence| defence.change)
        }
    }
}

fn change_due_to_foe_move(operation: &Operation) -> Option<Change> {
    match operation.cause {
        OperationCause::Move(Move::Shell | Move::Lunge) => Some(operation.change),
        _ => None,
    }
}
