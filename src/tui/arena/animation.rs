//! The timeline of a turn: each event is a beat, and a moment is the fight partway through them.

use std::time::Duration;

use crate::rules::{BySide, Event, Game, Health, Phase, Side};
use crate::store::Speed;

/// However many beats a turn has, they are squeezed into this.
const LONGEST_TURN: f32 = 0.9;
/// How far into its beat a hit or a heal lands.
pub const IMPACT: f32 = 0.4;

/// A turn that is playing out.
pub struct Animation {
    before: Game,
    /// The seconds that each of the story's last events takes.
    beats: Vec<f32>,
    elapsed: f32,
}

impl Animation {
    /// Returns `None` when there is nothing to watch.
    pub fn new(before: Game, events: &[Event], speed: Speed) -> Option<Self> {
        let pace = match speed {
            Speed::Normal => 1.0,
            Speed::Fast => 0.45,
            Speed::Instant => return None,
        };
        // What follows a quest's rest belongs to the next stage, which makes its own entrance.
        let shown =
            events.iter().position(|it| matches!(it, Event::Rest { .. })).unwrap_or(events.len());
        let mut beats: Vec<_> = events.iter().map(seconds).collect();
        beats[shown..].fill(0.0);
        let total: f32 = beats.iter().sum();
        let scale = pace * (LONGEST_TURN / total).min(1.0);
        beats.iter_mut().for_each(|beat| *beat *= scale);
        (total > 0.0).then_some(Self { before, beats, elapsed: 0.0 })
    }

    /// Returns whether it is over.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.elapsed += elapsed.as_secs_f32();
        self.beat().is_none()
    }

    pub fn before(&self) -> &Game {
        &self.before
    }

    /// The beat under way, and how far along it is, from 0 to 1.
    fn beat(&self) -> Option<(usize, f32)> {
        let mut left = self.elapsed;
        self.beats.iter().enumerate().find_map(|(index, &length)| {
            left -= length;
            (left < 0.0).then(|| (index, (1.0 + left / length).clamp(0.0, 1.0)))
        })
    }
}

fn seconds(event: &Event) -> f32 {
    match event {
        // Both sides roll their HP at once, on the dragon's beat.
        Event::Draft { .. }
        | Event::Champion { .. }
        | Event::StartingHp { side: Side::Hero, .. } => 0.0,
        Event::StartingHp { side: Side::Foe, .. } => 0.8,
        Event::Hit { .. } | Event::Heal { .. } => 0.42,
        Event::Initiative { .. } | Event::Opponent { .. } | Event::End(_) => 0.3,
        Event::Dice { .. } | Event::Guard { .. } | Event::FightWon { .. } => 0.24,
        Event::Foe { .. } | Event::Lay { .. } => 0.5,
        Event::Drain { .. } | Event::Hex { .. } => 0.3,
        Event::StageWon { .. } => 0.35,
        Event::Focus { .. }
        | Event::Map(_)
        | Event::Door { .. }
        | Event::Relic { .. }
        | Event::Camp { .. }
        | Event::Rest { .. } => 0.0,
    }
}

/// One fighter's HP, partway through a change.
#[derive(Clone, Copy)]
pub struct Vitals {
    /// The HP once the change is over, which decides the pose and the word "wounded".
    pub settled: Health,
    /// The number shown, which counts towards `settled`.
    pub counting: Health,
}

/// The fight as one frame shows it.
pub struct Moment<'a> {
    pub game: &'a Game,
    pub vitals: Option<BySide<Vitals>>,
    /// The events that the log may tell by now.
    pub told: &'a [Event],
    /// Those events, and the one under way.
    pub begun: &'a [Event],
    /// The event under way, and its progress from 0 to 1.
    pub beat: Option<(&'a Event, f32)>,
}

impl<'a> Moment<'a> {
    pub fn new(animation: Option<&'a Animation>, story: &'a [Event], now: &'a Game) -> Self {
        let Some((animation, (index, progress))) = animation.and_then(|it| Some((it, it.beat()?)))
        else {
            let vitals =
                now.health().map(|it| it.map(|settled| Vitals { settled, counting: settled }));
            return Self { game: now, vitals, told: story, begun: story, beat: None };
        };
        let first = story.len() - animation.beats.len();
        let (past, event) = (&story[first..first + index], &story[first + index]);
        let opens = |it: &Event| {
            matches!(it, Event::Opponent { .. } | Event::Foe { .. } | Event::Dice { .. })
        };
        let opens_next_turn = opens(event) || past.last().is_some_and(opens);
        let game = if opens_next_turn { now } else { &animation.before };
        let landed = event.hp().filter(|_| progress >= IMPACT);

        let vitals = game.health().map(|health| {
            let earlier = past.iter().rev().find_map(Event::hp).filter(|_| !opens_next_turn);
            let from = earlier.unwrap_or(health.hp());
            BySide::from_fn(|side| {
                let (from, to, share) = match (event, landed) {
                    (Event::StartingHp { .. }, _) => (0, from[side], progress),
                    (_, Some(to)) => (from[side], to[side], (progress - IMPACT) / (1.0 - IMPACT)),
                    (_, None) => (from[side], from[side], 0.0),
                };
                let counted = f32::from(from) + (f32::from(to) - f32::from(from)) * share;
                Vitals {
                    settled: health[side].at(to),
                    counting: health[side].at(counted.round() as u16),
                }
            })
        });
        let told = match event {
            Event::StartingHp { .. } => first,
            _ => first + index + usize::from(landed.is_some()),
        };
        Self {
            game,
            vitals,
            told: &story[..told],
            begun: &story[..=first + index],
            beat: Some((event, progress)),
        }
    }

    /// The turn whose dice or choice is on the table.
    pub fn turn(&self) -> Option<u32> {
        match self.game.phase() {
            Phase::Pick(_) | Phase::Lay | Phase::Choose => self.game.turn(),
            Phase::Watch | Phase::Over(_) => self.begun.iter().rev().find_map(Event::turn),
        }
    }

    /// While `event` is under way, its dice are still in the air.
    pub fn tumbling(&self, event: &Event) -> Option<f32> {
        let (current, progress) = self.beat?;
        let together =
            matches!((current, event), (Event::StartingHp { .. }, Event::StartingHp { .. }));
        let settles = if matches!(event, Event::Hit { .. }) { IMPACT } else { 0.85 };
        ((together || current == event) && progress < settles).then(|| progress / settles)
    }
}
