//! Works out what one frame shows of a fight, at rest or partway through an animation.
//!
//! A frame never gives a turn's result away early. The dice settle, the hit lands, the HP gauge
//! drains, and only then does the log report the hit.
//!
//! An animation is a series of *clips*. Most clips show one event. A hit whose damage is rolled has
//! an extra clip before it, which shows only the dice.

use super::animation::{Animation, PROGRESS_AT_IMPACT};
use crate::rules::{BySide, Event, Game, Health, Phase, SeededGame, Side};
use crate::tui::widgets::gauge::HealthGauge;

/// The moment at which the last die stops rolling, as a fraction of the clip's duration.
const PROGRESS_WHEN_DICE_SETTLE: f32 = 0.85;

/// The fight as one frame shows it.
pub struct AnimationFrame<'a> {
    pub seeded_game: &'a SeededGame,
    /// The game on screen. During an animation, it may be one action behind `seeded_game`.
    pub game: &'a Game,
    /// There are no gauges outside a fight.
    pub gauges: Option<BySide<HealthGauge>>,
    /// The events that have been shown in full. The log may report only these.
    pub finished_events: &'a [Event],
    /// All the events up to and including the current one.
    pub started_events: &'a [Event],
    /// The event that is being animated. It is `None` at rest, and while a hit's damage is rolled.
    pub animated: Option<AnimatedEvent<'a>>,
    /// How near the rolling dice are to settling, from 0 to 1. `None` means that no dice are rolling.
    roll_progress: Option<f32>,
}

/// An event, partway through its animation.
#[derive(Clone, Copy)]
pub struct AnimatedEvent<'a> {
    pub event: &'a Event,
    /// How far the animation of the event has got, from 0 to 1.
    pub progress: f32,
}

impl<'a> AnimationFrame<'a> {
    /// Makes the current frame. `events` must end with the events that `animation` was made from.
    pub fn new(
        animation: Option<&'a Animation>,
        events: &'a [Event],
        seeded_game: &'a SeededGame,
    ) -> Self {
        let Some(animation) = animation else { return Self::at_rest(events, seeded_game) };
        let Some((clip, progress)) = animation.current_clip() else {
            return Self::at_rest(events, seeded_game);
        };
        let animation_start = events.len() - animation.event_count();
        let current_index = animation_start + clip.event_index;
        let event = &events[current_index];
        let animated =
            if clip.is_damage_roll { None } else { Some(AnimatedEvent { event, progress }) };

        let events_already_shown = &events[animation_start..current_index];
        let previous_event = events_already_shown.last();
        // A new foe or new dice open the next turn. They only come in the last two events of an
        // animation, so it is enough to look at this event and the previous one.
        let has_next_turn_begun =
            brings_new_foe_or_dice(event) || previous_event.is_some_and(brings_new_foe_or_dice);
        let (game, events_to_apply): (_, &[Event]) = if has_next_turn_begun {
            (seeded_game.game(), &[])
        } else {
            (animation.game_before(), events_already_shown)
        };

        // An animation may open with a roll of starting HP for each side. The two rolls are shown
        // together, so neither event is finished while either is playing.
        let finished_count = if is_starting_hp(event) { animation_start } else { current_index };
        let clip_rolls_dice = clip.is_damage_roll || is_dice_roll(event);
        let is_rolling = clip_rolls_dice && progress < PROGRESS_WHEN_DICE_SETTLE;
        Self {
            seeded_game,
            game,
            gauges: moving_gauges(game, events_to_apply, animated),
            finished_events: &events[..finished_count],
            started_events: &events[..=current_index],
            animated,
            roll_progress: if is_rolling {
                Some(progress / PROGRESS_WHEN_DICE_SETTLE)
            } else {
                None
            },
        }
    }

    /// Makes a frame in which nothing moves.
    pub fn at_rest(events: &'a [Event], seeded_game: &'a SeededGame) -> Self {
        let game = seeded_game.game();
        Self {
            seeded_game,
            game,
            gauges: game.health().map(|both_sides| both_sides.map(HealthGauge::at_rest)),
            finished_events: events,
            started_events: events,
            animated: None,
            roll_progress: None,
        }
    }

    pub fn animated_event(&self) -> Option<&'a Event> {
        Some(self.animated?.event)
    }

    /// Returns the number of the turn whose dice or choice is on screen.
    pub fn turn(&self) -> Option<u32> {
        match self.game.phase() {
            Phase::Pick(_) | Phase::DragonMove | Phase::HeroAction => self.game.current_turn(),
            // Nobody has a choice to make, so the turn is that of the latest event on screen.
            Phase::Watch | Phase::Over(_) => self.started_events.iter().rev().find_map(Event::turn),
        }
    }

    /// While the dice of `event` are rolling, returns how near they are to settling, from 0 to 1.
    pub fn roll_progress_of(&self, event: &Event) -> Option<f32> {
        let current_event = self.started_events.last()?;
        let are_rolled_together = is_starting_hp(current_event) && is_starting_hp(event);
        if current_event == event || are_rolled_together { self.roll_progress } else { None }
    }

    /// Returns the health from which a fighter's pose and "wounded" label are chosen.
    pub fn health_for_pose(&self, side: Side) -> Option<Health> {
        let gauge = self.gauges?[side];
        // At the start the gauges fill from zero, which must not make the fighters look wounded.
        let is_filling = self.animated_event().is_some_and(is_starting_hp);
        let health_once_filled = gauge.to;
        Some(if is_filling { health_once_filled } else { gauge.shown_health() })
    }

    /// Returns whether a recent hit took `side` low enough on HP to count as wounded.
    pub fn has_just_been_wounded(&self, side: Side) -> bool {
        let Some(health) = self.health_for_pose(side) else { return false };
        if !health.is_wounded() || health.is_knocked_out() {
            return false;
        }
        let Some(hp_before_hit) = self.hp_before_recent_hit_on(side) else { return false };
        !health.with_hp(hp_before_hit).is_wounded()
    }

    /// Finds this fight's latest turn with a hit. If `side` was hit in that turn, returns the HP that
    /// `side` had before the hit.
    fn hp_before_recent_hit_on(&self, side: Side) -> Option<u16> {
        let mut latest_hit_turn = None;
        for event in self.started_events.iter().rev() {
            if brings_new_foe(event) {
                // Any earlier hit belongs to a previous fight.
                break;
            }
            let Event::Hit { turn, attacker, damage, hp: hp_after, .. } = *event else { continue };
            let is_earlier_turn = latest_hit_turn.is_some_and(|latest| turn != latest);
            if is_earlier_turn {
                break;
            }
            latest_hit_turn = Some(turn);
            let target = attacker.other();
            if target == side {
                return Some(hp_after[side] + damage);
            }
        }
        None
    }

    /// Returns the number of fights won in Elemental Monsters. A win counts as soon as its animation
    /// starts, although `self.game` is then still one action behind.
    pub fn fights_won(&self) -> u8 {
        let Game::Monsters(monsters) = self.game else { return 0 };
        match self.animated_event() {
            Some(&Event::FightWon { fight: fight_number }) => fight_number,
            Some(Event::End(ending)) => ending.fights_won.unwrap_or_default(),
            _ => monsters.fights_won(),
        }
    }
}

/// Elemental Monsters announces a foe with `Opponent`, and the Quest with `Foe`.
fn brings_new_foe(event: &Event) -> bool {
    matches!(event, Event::Opponent { .. } | Event::Foe { .. })
}

fn brings_new_foe_or_dice(event: &Event) -> bool {
    brings_new_foe(event) || matches!(event, Event::Dice { .. })
}

fn is_dice_roll(event: &Event) -> bool {
    matches!(event, Event::StartingHp { .. } | Event::Initiative { .. } | Event::Dice { .. })
}

fn is_starting_hp(event: &Event) -> bool {
    matches!(event, Event::StartingHp { .. })
}

/// Starts from the HP in `game`, applies `events_to_apply` in full, and then applies the `animated`
/// event as far as it has got.
fn moving_gauges(
    game: &Game,
    events_to_apply: &[Event],
    animated: Option<AnimatedEvent>,
) -> Option<BySide<HealthGauge>> {
    let health = game.health()?;
    // An event that changes HP records both sides' new HP, so only the last such event matters.
    let hp_so_far = events_to_apply.iter().rev().find_map(Event::hp).unwrap_or(health.hp());
    Some(BySide::from_fn(|side| {
        let health_so_far = health[side].with_hp(hp_so_far[side]);
        moving_gauge(side, health_so_far, animated)
    }))
}

fn moving_gauge(side: Side, health: Health, animated: Option<AnimatedEvent>) -> HealthGauge {
    let Some(AnimatedEvent { event, progress }) = animated else {
        return HealthGauge::at_rest(health);
    };
    if let Some(hp_after) = event.hp() {
        // The gauge stays still until the hit or heal lands, and moves during the rest of the clip.
        let gauge_progress =
            ((progress - PROGRESS_AT_IMPACT) / (1.0 - PROGRESS_AT_IMPACT)).max(0.0);
        HealthGauge { from: health, to: health.with_hp(hp_after[side]), progress: gauge_progress }
    } else if is_starting_hp(event) {
        HealthGauge { from: health.with_hp(0), to: health, progress }
    } else {
        HealthGauge::at_rest(health)
    }
}
