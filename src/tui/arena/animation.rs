//! The timeline of a turn: each event is a beat, and a moment is the fight partway through them.
//!
//! Nothing gives a turn away early. The dice settle, the blow lands, the gauge drains, and only then
//! does the log tell of it.

use std::time::Duration;

use crate::rules::{BySide, DamageSource, Event, Game, Health, Phase, SeededGame, Side};
use crate::store::Speed;
use crate::tui::widgets::gauge::HealthGauge;

/// However many beats a turn has, they are squeezed into this many seconds.
const LONGEST_TURN: f32 = 0.9;
/// How far into its beat a hit or a heal lands.
pub const IMPACT: f32 = 0.4;
/// How far into their beat dice have all settled.
const SETTLED: f32 = 0.85;

/// A turn that is playing out.
pub struct Animation {
    before: Game,
    /// How many of the story's last events it shows.
    events: usize,
    beats: Vec<Beat>,
    elapsed: f32,
}

/// A stretch of an animation, which shows one event.
#[derive(Clone, Copy)]
struct Beat {
    /// The event's index among those of the animation.
    event: usize,
    seconds: f32,
    /// Whether it only rolls the dice of a hit, which has the next beat.
    is_damage_roll: bool,
}

impl Animation {
    /// Returns `None` when there is nothing to watch.
    pub fn new(before: Game, events: &[Event], speed: Speed) -> Option<Self> {
        let pace = match speed {
            Speed::Normal => 1.0,
            Speed::Fast => 0.45,
            Speed::Instant => return None,
        };
        let mut beats = Vec::new();
        for (index, event) in events.iter().enumerate() {
            match event {
                // What follows a quest's rest belongs to the next stage, which makes its own entrance.
                Event::Rest { .. } => break,
                Event::Hit { cause: DamageSource::Roll { .. }, .. } => {
                    beats.push(Beat { event: index, seconds: 0.22, is_damage_roll: true });
                }
                _ => {}
            }
            beats.push(Beat { event: index, seconds: seconds(event), is_damage_roll: false });
        }
        let total: f32 = beats.iter().map(|beat| beat.seconds).sum();
        if total == 0.0 {
            return None;
        }
        for beat in &mut beats {
            beat.seconds *= pace * (LONGEST_TURN / total).min(1.0);
        }
        Some(Self { before, events: events.len(), beats, elapsed: 0.0 })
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
    fn beat(&self) -> Option<(Beat, f32)> {
        let mut since_it_began = self.elapsed;
        for &beat in &self.beats {
            if since_it_began < beat.seconds {
                return Some((beat, since_it_began / beat.seconds));
            }
            since_it_began -= beat.seconds;
        }
        None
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

/// The fight as one frame shows it.
pub struct FightFrame<'a> {
    pub seeded_game: &'a SeededGame,
    /// The game on screen, which the animation may have yet to bring up to that of `duel`.
    pub game: &'a Game,
    pub gauges: Option<BySide<HealthGauge>>,
    /// The events that the log may tell by now.
    pub told: &'a [Event],
    /// Those events, and the one under way.
    pub begun: &'a [Event],
    /// The event under way, and its progress from 0 to 1.
    pub beat: Option<(&'a Event, f32)>,
    /// The progress of the dice of the last event begun, while they are in the air.
    rolling: Option<f32>,
}

impl<'a> FightFrame<'a> {
    pub fn new(
        animation: Option<&'a Animation>,
        story: &'a [Event],
        seeded_game: &'a SeededGame,
    ) -> Self {
        let game = seeded_game.game();
        let gauges = game.health().map(|health| health.map(HealthGauge::at_rest));
        let at_rest = Self {
            seeded_game,
            game,
            gauges,
            told: story,
            begun: story,
            beat: None,
            rolling: None,
        };
        let Some(animation) = animation else { return at_rest };
        let Some((beat, progress)) = animation.beat() else { return at_rest };

        let first = story.len() - animation.events;
        let current = first + beat.event;
        let event = &story[current];
        let past = &story[first..current];
        let is_next_turn = opens_a_turn(event) || past.last().is_some_and(opens_a_turn);
        let game = if is_next_turn { game } else { &animation.before };
        let past = if is_next_turn { &[] } else { past };

        let is_roll = beat.is_damage_roll
            || matches!(
                event,
                Event::StartingHp { .. } | Event::Initiative { .. } | Event::Dice { .. }
            );
        let shown = if beat.is_damage_roll { None } else { Some((event, progress)) };
        // Both sides' starting HP are rolled together.
        let told = if matches!(event, Event::StartingHp { .. }) { first } else { current };
        Self {
            seeded_game,
            game,
            gauges: gauges_during(game, past, shown),
            told: &story[..told],
            begun: &story[..=current],
            beat: shown,
            rolling: (is_roll && progress < SETTLED).then_some(progress / SETTLED),
        }
    }

    /// The turn whose dice or choice is on the table.
    pub fn turn(&self) -> Option<u32> {
        match self.game.phase() {
            Phase::Pick(_) | Phase::Lay | Phase::Choose => self.game.turn(),
            Phase::Watch | Phase::Over(_) => self.begun.iter().rev().find_map(Event::turn),
        }
    }

    /// While the dice of `event` are in the air, returns how near they are to settling, from 0 to 1.
    pub fn tumbling(&self, event: &Event) -> Option<f32> {
        let current = self.begun.last()?;
        let together =
            matches!((current, event), (Event::StartingHp { .. }, Event::StartingHp { .. }));
        if together || current == event { self.rolling } else { None }
    }

    /// The HP that a fighter's pose and condition go by. Nobody is wounded while the gauges first fill.
    pub fn condition(&self, side: Side) -> Option<Health> {
        let gauge = self.gauges?[side];
        let is_filling = matches!(self.beat, Some((Event::StartingHp { .. }, _)));
        Some(if is_filling { gauge.to } else { gauge.health() })
    }

    /// Whether the latest exchange of blows has left `side` wounded, which it wasn't before.
    pub fn has_just_been_wounded(&self, side: Side) -> bool {
        let Some(health) = self.condition(side) else { return false };
        if !health.is_wounded() || health.is_knocked_out() {
            return false;
        }
        let mut latest_turn = None;
        for event in self.begun.iter().rev() {
            match *event {
                Event::Opponent { .. } | Event::Foe { .. } => return false,
                Event::Hit { turn, attacker, damage, hp, .. } => {
                    if *latest_turn.get_or_insert(turn) != turn {
                        return false;
                    }
                    if attacker != side {
                        return !health.with_hp(hp[side] + damage).is_wounded();
                    }
                }
                _ => {}
            }
        }
        false
    }

    /// How many fights of Elemental Monsters the player has seen won.
    pub fn fights_won(&self) -> u8 {
        let Game::Monsters(game) = self.game else { return 0 };
        match self.beat {
            Some((&Event::FightWon { fight }, _)) => fight,
            Some((Event::End(ending), _)) => ending.fights_won.unwrap_or_default(),
            _ => game.fights_won(),
        }
    }
}

fn opens_a_turn(event: &Event) -> bool {
    matches!(event, Event::Opponent { .. } | Event::Foe { .. } | Event::Dice { .. })
}

/// The gauges of `game`, once the `past` events have changed them and while `beat` does.
fn gauges_during(
    game: &Game,
    past: &[Event],
    beat: Option<(&Event, f32)>,
) -> Option<BySide<HealthGauge>> {
    let health = game.health()?;
    let hp_before = past.iter().rev().find_map(Event::hp).unwrap_or(health.hp());
    Some(BySide::from_fn(|side| {
        let before = health[side].with_hp(hp_before[side]);
        match beat {
            Some((event, progress)) if let Some(hp) = event.hp() => {
                let progress = ((progress - IMPACT) / (1.0 - IMPACT)).max(0.0);
                HealthGauge { from: before, to: before.with_hp(hp[side]), progress }
            }
            Some((Event::StartingHp { .. }, progress)) => {
                HealthGauge { from: before.with_hp(0), to: before, progress }
            }
            _ => HealthGauge::at_rest(before),
        }
    }))
}
