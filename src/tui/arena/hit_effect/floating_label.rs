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
/// The label's height goes from 0 to this, and is rounded down to a whole row. Stopping just short
/// of 3 makes the label stay about as long on its last row as on the others.
const UNROUNDED_MAX_RISE: f32 = 2.9;

impl Painter<'_> {
    pub(super) fn draw_floating_label(&mut self, event: &Event) {
        match *event {
            Event::Hit { attacker, ref cause, damage, .. } => {
                let target = attacker.other();
                let text = format!("−{damage}{}", multiplier_text(cause));
                self.draw_label_above(target, &text, theme::DANGER);
            }
            Event::Heal { regained, .. } | Event::Drain { regained, .. } => {
                self.draw_label_above(self.actor, &format!("+{regained}"), theme::GOOD);
            }
            // A hex takes focus from the hero. Focus is drawn as dots.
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
        // Fighters stand at the bottom of the stage, and rows are counted from its top.
        let head_row_index = self.stage.height.saturating_sub(sprite::HEIGHT);
        // On a short stage the label starts lower, so that it still has room to rise.
        let start_row_index = head_row_index.max(MAX_ROWS_RISEN);
        let progress_since_impact = self.progress - PROGRESS_AT_IMPACT;
        let rows_risen =
            (UNROUNDED_MAX_RISE * progress_since_impact / (1.0 - PROGRESS_AT_IMPACT)) as u16;
        let row = page::row(self.bodies[side], start_row_index - rows_risen);
        let label = Span::styled(format!(" {text} "), style.reversed());
        let area = page::center_horizontally(row, label.width() as u16);
        Clear.render(area, self.buffer);
        Label::new(label).render(area, self.buffer);
    }
}

/// A note such as ` (÷2)`, if something about the target multiplied or divided the damage.
fn multiplier_text(source: &DamageSource) -> String {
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
        // The hero hits a foe. The foe's Shell move or Lunge move changes the damage.
        DamageSource::Attack(calculation)
        | DamageSource::Technique { dealt: calculation, .. }
        | DamageSource::Relic(calculation) => {
            let operation =
                calculation.operations.iter().find(|operation| is_shell_or_lunge(operation))?;
            Some(operation.change)
        }
        // A foe hits the hero. The `operations` come from the hero's defence, such as a parry.
        DamageSource::Blow { operations, .. } => Some(operations.first()?.change),
    }
}

fn is_shell_or_lunge(operation: &Operation) -> bool {
    matches!(operation.cause, OperationCause::Move(Move::Shell | Move::Lunge))
}
