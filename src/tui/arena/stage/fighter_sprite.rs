//! Decides how a fighter looks in a frame: its pose, how far it has moved, and its tint.

use crate::rules::fight::Fight;
use crate::rules::{Class, DamageSource, Event, Game, Health, Side};
use crate::tui::arena::animation::IMPACT;
use crate::tui::arena::fight_frame::{AnimatedEvent, FightFrame};
use crate::tui::arena::hit_effect::ActiveEffect;
use crate::tui::arena::turn_summary::events_of_last_turn;
use crate::tui::theme;
use crate::tui::widgets::sprite::{Pose, Sprite};

/// How long a fighter stays tinted after an impact, as a fraction of the event's animation.
const FLASH_LENGTH: f32 = 0.3;
/// How many columns a fighter is pushed back by a hit.
const KNOCKBACK_COLUMNS: i32 = 2;
/// How many columns a new foe walks to reach its place.
const ENTRANCE_COLUMNS: f32 = 40.0;

pub fn pose(frame: &FightFrame, side: Side) -> Pose {
    let Some(health) = frame.health_for_pose(side) else { return Pose::Healthy };
    if health.is_knocked_out() {
        return Pose::Fallen;
    }
    if shown_winner(frame) == Some(side) {
        return Pose::Victory;
    }
    match side {
        Side::Hero => hero_pose(frame, health),
        Side::Foe => match frame.game.fight().and_then(Fight::chosen_move) {
            Some(next_move) => Pose::before_move(next_move, health),
            None => Pose::idle(health),
        },
    }
}

/// Returns the winner of the game. The winner of a single fight counts only during the animation.
fn shown_winner(frame: &FightFrame) -> Option<Side> {
    match frame.started_events.last()? {
        Event::End(ending) => Some(ending.winner()),
        Event::FightWon { .. } | Event::StageWon { .. } if frame.animated.is_some() => {
            Some(Side::Hero)
        }
        _ => None,
    }
}

fn hero_pose(frame: &FightFrame, health: Health) -> Pose {
    // The champion of Elemental Monsters is a monster, whose sprite can't attack or guard.
    if let Game::Monsters(_) = frame.game {
        return Pose::idle(health);
    }
    match frame.animated_event() {
        // A relic deals its damage by itself, while the hero guards or heals.
        Some(Event::Hit { attacker: Side::Hero, cause, .. })
            if !matches!(cause, DamageSource::Relic(_)) =>
        {
            Pose::Attack
        }
        Some(Event::Guard { .. } | Event::Hit { .. }) if has_parried_this_turn(frame) => {
            Pose::Guard
        }
        _ => Pose::idle(health),
    }
}

fn has_parried_this_turn(frame: &FightFrame) -> bool {
    events_of_last_turn(frame.started_events).iter().any(is_guard_or_riposte)
}

/// The riposte is the knight's technique, which both parries and hits.
fn is_guard_or_riposte(event: &Event) -> bool {
    matches!(
        event,
        Event::Guard { .. }
            | Event::Hit { cause: DamageSource::Technique { class: Class::Knight, .. }, .. }
    )
}

/// Applies the animated event to a fighter's sprite. `gap_width` is the distance between the fighters.
pub fn moved_and_tinted(
    mut sprite: Sprite,
    side: Side,
    frame: &FightFrame,
    gap_width: u16,
) -> Sprite {
    let Some(AnimatedEvent { event, progress }) = frame.animated else { return sprite };
    let is_flashing = (IMPACT..IMPACT + FLASH_LENGTH).contains(&progress);
    match event {
        Event::Hit { attacker, .. } if *attacker == side => {
            sprite.forward_offset = attack_offset(frame, gap_width);
        }
        // In the next three arms, `side` is the one that was hit. A parry halves the damage.
        Event::Hit { cause: DamageSource::Blow { halved: true, .. }, .. } if is_flashing => {
            sprite.tint = Some(theme::SHIELD);
        }
        Event::Hit { .. } if is_flashing => {
            sprite.forward_offset = -KNOCKBACK_COLUMNS;
            sprite.tint = Some(theme::DANGER);
        }
        // A new wound keeps the fighter red for as long as the gauge drains.
        Event::Hit { .. } if progress >= IMPACT && frame.has_just_been_wounded(side) => {
            sprite.tint = Some(theme::DANGER);
        }
        Event::Heal { .. } if side == Side::Hero && is_flashing => {
            sprite.tint = Some(theme::HEALING_EFFECT);
        }
        Event::Drain { regained: 1.., .. } if side == Side::Foe && is_flashing => {
            sprite.tint = Some(theme::HEALING_EFFECT);
        }
        Event::Hex { .. } if side == Side::Hero && is_flashing => sprite.tint = Some(theme::COACH),
        // A new foe walks in, and slows down as it arrives.
        Event::Opponent { .. } | Event::Foe { .. } if side == Side::Foe => {
            sprite.forward_offset = (-ENTRANCE_COLUMNS * (1.0 - progress).powi(2)) as i32;
        }
        _ => {}
    }
    sprite
}

/// Returns how many columns the attacker has come forward. It is furthest at the impact.
fn attack_offset(frame: &FightFrame, gap_width: u16) -> i32 {
    let Some(ActiveEffect { effect, progress, .. }) = ActiveEffect::in_frame(frame) else {
        return 0;
    };
    let time_from_impact = (progress - IMPACT).abs();
    let fraction_of_the_way = (1.0 - time_from_impact / IMPACT).max(0.0);
    (f32::from(effect.approach_distance(gap_width)) * fraction_of_the_way).round() as i32
}
