//! Decides how a fighter looks in a frame: its pose, how far it has moved, and its tint.

use crate::rules::fight::Fight;
use crate::rules::{Class, DamageSource, Event, Game, Health, Side};
use crate::tui::arena::animation::PROGRESS_AT_IMPACT;
use crate::tui::arena::animation_frame::{AnimatedEvent, AnimationFrame};
use crate::tui::arena::hit_effect::ActiveEffect;
use crate::tui::arena::turn_summary::events_of_last_turn;
use crate::tui::theme;
use crate::tui::widgets::sprite::{Pose, Sprite};

/// How long a fighter stays tinted after an impact, as a fraction of the event's animation. An
/// animation's `progress` is in the same unit, and runs from 0 to 1.
const FLASH_LENGTH: f32 = 0.3;
/// How many columns a fighter is pushed back by a hit.
const KNOCKBACK_COLUMNS: i32 = 2;
/// How many columns a new foe walks to reach its place.
const ENTRANCE_COLUMNS: f32 = 40.0;

pub fn pose(frame: &AnimationFrame, side: Side) -> Pose {
    let health_if_in_a_fight = frame.health_for_pose(side);
    let Some(health) = health_if_in_a_fight else { return Pose::Healthy };
    if health.is_knocked_out() {
        return Pose::Fallen;
    }
    if shown_winner(frame) == Some(side) {
        return Pose::Victory;
    }
    match side {
        Side::Hero => hero_pose(frame, health),
        Side::Foe => foe_pose(frame, health),
    }
}

/// The side to show in a pose of victory. After a fight that doesn't end the game, the hero holds
/// that pose only during the animation.
fn shown_winner(frame: &AnimationFrame) -> Option<Side> {
    match frame.started_events.last()? {
        Event::End(ending) => Some(ending.winner()),
        Event::FightWon { .. } | Event::StageWon { .. } if frame.animated.is_some() => {
            Some(Side::Hero)
        }
        _ => None,
    }
}

fn foe_pose(frame: &AnimationFrame, health: Health) -> Pose {
    match frame.game.fight().and_then(Fight::chosen_move) {
        Some(next_move) => Pose::before_move(next_move, health),
        None => Pose::idle(health),
    }
}

fn hero_pose(frame: &AnimationFrame, health: Health) -> Pose {
    // The champion of Elemental Monsters is a monster, whose sprite can't attack or guard.
    if let Game::Monsters(_) = frame.game {
        return Pose::idle(health);
    }
    match frame.animated_event() {
        Some(event) if is_heros_attack(event) => Pose::Attack,
        // A hero who parries holds the pose while the foe's hit lands.
        Some(Event::Guard { .. } | Event::Hit { .. }) if has_parried_this_turn(frame) => {
            Pose::Guard
        }
        _ => Pose::idle(health),
    }
}

fn is_heros_attack(event: &Event) -> bool {
    let Event::Hit { attacker: Side::Hero, cause, .. } = event else { return false };
    // A relic can deal damage while the hero only guards or heals.
    !matches!(cause, DamageSource::Relic(_))
}

fn has_parried_this_turn(frame: &AnimationFrame) -> bool {
    events_of_last_turn(frame.started_events).iter().any(is_guard_or_riposte)
}

/// The riposte is the knight's technique. Like a guard, it parries the foe's blow.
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
    frame: &AnimationFrame,
    gap_width: u16,
) -> Sprite {
    let Some(AnimatedEvent { event, progress }) = frame.animated else { return sprite };
    let is_flashing = is_in_flash(progress);
    match event {
        Event::Hit { attacker, cause, .. } => {
            if *attacker == side {
                sprite.forward_offset = attack_offset(frame, gap_width);
            } else {
                react_to_being_hit(&mut sprite, side, frame, cause, progress);
            }
        }
        Event::Heal { .. } if side == Side::Hero && is_flashing => {
            sprite.tint = Some(theme::HEALING_EFFECT);
        }
        // A drain is a move that heals the foe.
        Event::Drain { regained, .. } if *regained > 0 && side == Side::Foe && is_flashing => {
            sprite.tint = Some(theme::HEALING_EFFECT);
        }
        // A hex is a spell on the hero. It has no colour of its own, and borrows the coach's.
        Event::Hex { .. } if side == Side::Hero && is_flashing => sprite.tint = Some(theme::COACH),
        // Either event brings in a new foe, which slows down as it arrives.
        Event::Opponent { .. } | Event::Foe { .. } if side == Side::Foe => {
            let columns_left_to_walk = ENTRANCE_COLUMNS * (1.0 - progress).powi(2);
            sprite.forward_offset = -(columns_left_to_walk as i32);
        }
        _ => {}
    }
    sprite
}

fn react_to_being_hit(
    sprite: &mut Sprite,
    side: Side,
    frame: &AnimationFrame,
    cause: &DamageSource,
    progress: f32,
) {
    if is_in_flash(progress) {
        let was_parried = matches!(cause, DamageSource::Blow { halved: true, .. });
        if was_parried {
            sprite.tint = Some(theme::SHIELD);
        } else {
            sprite.forward_offset = -KNOCKBACK_COLUMNS;
            sprite.tint = Some(theme::DANGER);
        }
    } else if progress >= PROGRESS_AT_IMPACT && frame.has_just_been_wounded(side) {
        // A fighter whose HP has just fallen low enough to count as wounded stays red for longer.
        sprite.tint = Some(theme::DANGER);
    }
}

fn is_in_flash(progress: f32) -> bool {
    (PROGRESS_AT_IMPACT..PROGRESS_AT_IMPACT + FLASH_LENGTH).contains(&progress)
}

/// Returns how many columns the attacker has come forward. The attacker advances until the impact,
/// and then goes back.
fn attack_offset(frame: &AnimationFrame, gap_width: u16) -> i32 {
    let Some(ActiveEffect { effect, progress, .. }) = ActiveEffect::in_frame(frame) else {
        return 0;
    };
    let time_from_impact = (progress - PROGRESS_AT_IMPACT).abs();
    let fraction_of_the_way = (1.0 - time_from_impact / PROGRESS_AT_IMPACT).max(0.0);
    let offset_at_impact = f32::from(effect.approach_distance(gap_width));
    (offset_at_impact * fraction_of_the_way).round() as i32
}
