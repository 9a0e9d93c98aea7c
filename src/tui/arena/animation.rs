//! The timing of a turn's animation, which shows the turn's events one after another.
//!
//! The animation is a series of *clips*, usually one for each event. A hit whose damage is rolled has
//! two clips: first the dice, then the hit.

use std::time::Duration;

use crate::rules::{DamageSource, Event, Game, Side};
use crate::store::Speed;

/// The moment at which a hit or a heal lands, as a fraction of the clip's duration.
pub const PROGRESS_AT_IMPACT: f32 = 0.4;
/// The longest that a turn takes at normal speed. A turn with many events is sped up to fit.
const MAX_TURN_SECONDS: f32 = 0.9;
const DAMAGE_ROLL_SECONDS: f32 = 0.22;

/// The animation of one turn, as a sequence of clips.
pub struct Animation {
    game_before: Game,
    event_count: usize,
    clips: Vec<Clip>,
    elapsed_seconds: f32,
}

/// The part of an animation that shows one event, or the dice that are rolled for it.
#[derive(Clone, Copy)]
pub struct Clip {
    /// The index of the clip's event in the `events` that [`Animation::new`] was given.
    pub event_index: usize,
    /// Whether the clip only rolls the dice of a hit. The next clip then shows the hit itself.
    pub is_damage_roll: bool,
    seconds: f32,
}

impl Animation {
    /// Animates the `events` that follow `game_before`. Returns `None` if there is nothing to watch.
    pub fn new(game_before: Game, events: &[Event], speed: Speed) -> Option<Self> {
        let scale_for_speed = match speed {
            Speed::Normal => 1.0,
            Speed::Fast => 0.45,
            Speed::Instant => return None,
        };
        let mut clips = clips_at_normal_speed(events);
        let total_seconds: f32 = clips.iter().map(|clip| clip.seconds).sum();
        if total_seconds == 0.0 {
            return None;
        }
        let scale_to_fit = (MAX_TURN_SECONDS / total_seconds).min(1.0);
        for clip in &mut clips {
            clip.seconds *= scale_for_speed * scale_to_fit;
        }
        Some(Self { game_before, event_count: events.len(), clips, elapsed_seconds: 0.0 })
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.elapsed_seconds += elapsed.as_secs_f32();
    }

    pub fn is_finished(&self) -> bool {
        self.current_clip().is_none()
    }

    pub fn game_before(&self) -> &Game {
        &self.game_before
    }

    /// Returns the length of the `events` that [`Animation::new`] was given.
    pub fn event_count(&self) -> usize {
        self.event_count
    }

    /// Returns the clip that is playing, and its progress from 0 to 1.
    pub fn current_clip(&self) -> Option<(Clip, f32)> {
        let mut seconds_into_clip = self.elapsed_seconds;
        for &clip in &self.clips {
            if seconds_into_clip < clip.seconds {
                return Some((clip, seconds_into_clip / clip.seconds));
            }
            seconds_into_clip -= clip.seconds;
        }
        None
    }
}

fn clips_at_normal_speed(events: &[Event]) -> Vec<Clip> {
    let mut clips = Vec::new();
    for (event_index, event) in events.iter().enumerate() {
        // In a quest, a `Rest` ends a stage. Any later events belong to the next stage, which gets
        // an animation of its own.
        if let Event::Rest { .. } = event {
            break;
        }
        if let Event::Hit { cause: DamageSource::Roll { .. }, .. } = event {
            clips.push(Clip { event_index, is_damage_roll: true, seconds: DAMAGE_ROLL_SECONDS });
        }
        clips.push(Clip { event_index, is_damage_roll: false, seconds: clip_seconds(event) });
    }
    clips
}

fn clip_seconds(event: &Event) -> f32 {
    match event {
        // The hero's roll for HP takes no time, because it is shown together with the foe's.
        Event::StartingHp { side: Side::Hero, .. } => 0.0,
        Event::StartingHp { side: Side::Foe, .. } => 0.8,
        Event::Hit { .. } | Event::Heal { .. } => 0.42,
        // An opponent enters, in Elemental Monsters.
        Event::Opponent { .. } => 0.3,
        // A foe enters, in a quest.
        Event::Foe { .. } => 0.5,
        Event::Initiative { .. } | Event::End(_) => 0.3,
        Event::Dice { .. } | Event::Guard { .. } | Event::FightWon { .. } => 0.24,
        Event::DragonMoveChosen { .. } => 0.5,
        Event::Drain { .. } | Event::Hex { .. } => 0.3,
        Event::StageWon { .. } => 0.35,
        Event::Draft { .. }
        | Event::Champion { .. }
        | Event::FocusFromRosary { .. }
        | Event::Map(_)
        | Event::Door { .. }
        | Event::Relic { .. }
        | Event::Camp { .. }
        | Event::Rest { .. } => 0.0,
    }
}
