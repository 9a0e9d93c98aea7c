//! Sums up a turn in one line, for a screen that has no room for the fight's whole log.

use ratatui::text::{Line, Span};

use crate::rules::{Action, BySide, DamageSource, Event, Setup, Side};
use crate::text::Lang;
use crate::tui::theme;

/// Returns `None` unless the foe struck in the last turn. A turn in which the foe fell has no
/// summary, nor has an event that comes between turns.
pub fn summarize_last_turn(events: &[Event], setup: Setup, lang: Lang) -> Option<Line<'static>> {
    let turn_number = events.last().and_then(Event::turn)?;
    let turn_events = events_of_last_turn(events);
    let dealt_by_foe = damage_dealt_by(Side::Foe, turn_events)?;
    let dealt_by_hero = damage_dealt_by(Side::Hero, turn_events).unwrap_or(0);
    let damage = BySide { hero: dealt_by_hero, foe: dealt_by_foe };
    let summary = lang.turn_summary(infer_hero_action(turn_events), damage, setup);
    Some(Line::from(vec![
        Span::styled(lang.turn_number(turn_number) + "  ", theme::FAINT),
        summary.into(),
    ]))
}

/// Returns the events at the end of `events` that have the same turn as the last one.
pub fn events_of_last_turn(events: &[Event]) -> &[Event] {
    let mut events_by_turn = events.chunk_by(|event, next| event.turn() == next.turn());
    events_by_turn.next_back().unwrap_or_default()
}

/// A side strikes at most once in a turn. Returns `None` if `side` didn't strike.
fn damage_dealt_by(side: Side, turn_events: &[Event]) -> Option<u16> {
    turn_events.iter().rev().find_map(|event| match *event {
        Event::Hit { attacker, damage, .. } if attacker == side => Some(damage),
        _ => None,
    })
}

/// Only the hero can guard, heal or use a technique, so such an event shows the hero's action.
fn infer_hero_action(turn_events: &[Event]) -> Action {
    for event in turn_events.iter().rev() {
        match event {
            Event::Guard { .. } => return Action::Guard,
            Event::Heal { .. } => return Action::Heal,
            Event::Hit { cause: DamageSource::Technique { .. }, .. } => return Action::Technique,
            _ => {}
        }
    }
    Action::Attack
}
