//! The label that rises above a fighter, to show the HP or focus that it has lost or gained.

use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use super::Painter;
use crate::rules::fight::{Change, Move, Operation, OperationCause};
use crate::rules::{Affinity, DamageSource, Event, Side};
use crate::tui::arena::animation::IMPACT;
use crate::tui::theme;
use crate::tui::widgets::text::Label;
use crate::tui::widgets::{page, sprite};

/// How many whole rows the label rises.
const RISE_ROWS: u16 = 2;
/// The rise before it is rounded down. Being just under 3, it gives rows 0, 1 and 2 about equal time.
const UNROUNDED_RISE_ROWS: f32 = 2.9;

impl Painter<'_> {
    pub(super) fn draw_floating_label(&mut self, event: &Event) {
        match *event {
            Event::Hit { attacker, ref cause, damage, .. } => {
                let text = format!("−{damage}{}", multiplier_text(cause));
                self.draw_label_above(attacker.other(), &text, theme::DANGER);
            }
            Event::Heal { regained, .. } | Event::Drain { regained, .. } => {
                self.draw_label_above(self.actor, &format!("+{regained}"), theme::GOOD);
            }
            // A hex takes focus from the hero. Focus is drawn as dots.
            Event::Hex { .. } => self.draw_label_above(Side::Hero, "● → ○", theme::COACH),
            _ => {}
        }
    }

    /// From the impact on, draws `text` above a fighter, starting at its head.
    fn draw_label_above(&mut self, side: Side, text: &str, style: Style) {
        if self.progress < IMPACT {
            return;
        }
        // On a short stage the label starts lower, so that it still has room to rise.
        let head_row_index = self.stage.height.saturating_sub(sprite::HEIGHT);
        let start_row_index = head_row_index.max(RISE_ROWS);
        let rows_risen = (UNROUNDED_RISE_ROWS * (self.progress - IMPACT) / (1.0 - IMPACT)) as u16;
        let row = page::row(self.bodies[side], start_row_index - rows_risen);
        let label = Span::styled(format!(" {text} "), style.reversed());
        let area = page::center_horizontally(row, label.width() as u16);
        Clear.render(area, self.buffer);
        Label::new(label).render(area, self.buffer);
    }
}

/// Says how the target multiplied or divided the damage, as in ` (÷2)`. The cause may be the target's
/// element, a hero's parry, or a foe's Shell or Lunge move.
fn multiplier_text(cause: &DamageSource) -> String {
    match change_due_to_target(cause) {
        Some(Change::Times(factor)) => format!(" (×{factor})"),
        Some(Change::DividedBy(divisor)) => format!(" (÷{divisor})"),
        Some(Change::Plus(_) | Change::Minus(_)) | None => String::new(),
    }
}

fn change_due_to_target(cause: &DamageSource) -> Option<Change> {
    match cause {
        DamageSource::Strength { affinity: Affinity::Strong, .. } => Some(Change::Times(2)),
        DamageSource::Strength { affinity: Affinity::Weak, .. } => Some(Change::DividedBy(2)),
        DamageSource::Strength { .. } | DamageSource::Roll { .. } => None,
        DamageSource::Attack(calculation)
        | DamageSource::Technique { dealt: calculation, .. }
        | DamageSource::Relic(calculation) => {
            let operation =
                calculation.operations.iter().find(|operation| is_shell_or_lunge(operation))?;
            Some(operation.change)
        }
        // A blow is the foe's attack. Its `operations` are what the hero's defence did to the damage.
        DamageSource::Blow { operations, .. } => Some(operations.first()?.change),
    }
}

fn is_shell_or_lunge(operation: &Operation) -> bool {
    matches!(operation.cause, OperationCause::Move(Move::Shell | Move::Lunge))
}
