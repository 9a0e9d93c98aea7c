//! Sorts flawed choices into habits. A habit is a kind of error, such as drinking a potion too late.
//!
//! The habit is derived from the coach's reason against the choice. So a review's lesson, which
//! names a habit, always agrees with the reason that is shown beside the lesson.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::reason::{
    BestAndOther, DoorReason, DragonMoveReason, Exception, FightReason, ReasonKind,
};
use super::{Gain, Reason, Step};
use crate::odds::{Points, Solver};
use crate::rules::fight::Move;
use crate::rules::quest::Room;
use crate::rules::rule_of_thumb::ActionScore;
use crate::rules::{Action, Game};

/// A kind of flawed choice. Every flawed choice has exactly one habit. Saved games store these names.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    /// The door gave an element that loses to the dragon's.
    WeakElement,
    /// The better door gave an element that beats the dragon's.
    MissedElement,
    SkippedCamp,
    NeedlessCamp,
    /// The better door gave a better relic or element.
    PoorerSpoils,
    /// The door led to the harder of two monsters.
    CostlierFight,
    MissedKill,
    /// The hero killed a monster, but should have drunk a potion first.
    HastyKill,
    LatePotion,
    FatalAction,
    EarlyPotion,
    /// The action enraged the foe too soon.
    EarlyRage,
    /// The technique was the best action, and the hero didn't use it.
    HeldTechnique,
    /// The hero used the technique at a poor moment.
    WastedFocus,
    /// The hero attacked, but should have guarded to gain focus.
    NoFocus,
    /// The hero attacked, but should have guarded to take less damage.
    NoGuard,
    NeedlessGuard,
    WeakChampion,
    NoHealing,
    NeedlessHealing,
    /// The dragon used its breath at a poor moment.
    WastedBreath,
    /// The breath was the best move, and the dragon didn't use it.
    HeldBreath,
    /// The dragon made any other poor move.
    MistimedMove,
}

/// The points that each habit cost in one game.
pub type Habits = BTreeMap<Habit, Points>;

impl Habit {
    /// What went wrong at `step`, which was played in `game`. Returns `None` unless a person made
    /// the choice and lost points by it.
    pub(super) fn of(step: &Step, game: &Game, solver: &Solver) -> Option<Self> {
        if !step.is_flawed() {
            return None;
        }
        let Reason { actions, kind, .. } = Reason::of(solver, game, step.played)?;
        let habit = match (kind, game) {
            (ReasonKind::Fight(scores, reason), _) => Self::in_fight(actions, scores, reason),
            (_, Game::Draft(_)) => Self::WeakChampion,
            (_, Game::Monsters(_)) if actions.best == Action::Heal => Self::NoHealing,
            (_, Game::Monsters(_)) => Self::NeedlessHealing,
            (_, Game::Quest(quest)) => {
                let indices_and_rooms = actions.try_map(|door| quest.room_behind(door).ok())?;
                Self::at_doors(indices_and_rooms.map(|(_, room)| room), kind)
            }
            (ReasonKind::DragonMove(reason), _) => Self::of_dragon(actions, reason),
            _ => Self::MistimedMove,
        };
        Some(habit)
    }

    /// Several habits may fit, so the order of the arms matters.
    fn in_fight(
        actions: BestAndOther<Action>,
        scores: BestAndOther<ActionScore>,
        reason: FightReason,
    ) -> Self {
        let BestAndOther { best, other: played } = actions;
        match reason {
            FightReason::Kills => Self::MissedKill,
            FightReason::Exception(Exception::Rage(_))
            | FightReason::RuleIsRight { other_enrages: true } => Self::EarlyRage,
            _ if best == Action::Heal => Self::LatePotion,
            FightReason::Exception(Exception::DrinkBeforeKill) => Self::HastyKill,
            FightReason::Survives { .. } => Self::FatalAction,
            _ if played == Action::Heal => Self::EarlyPotion,
            _ if best == Action::Technique => Self::HeldTechnique,
            _ if played == Action::Technique => Self::WastedFocus,
            // Only two actions are left: one is an attack, and the other is a guard.
            _ if best != Action::Guard => Self::NeedlessGuard,
            _ if is_about_focus(scores, reason) => Self::NoFocus,
            _ => Self::NoGuard,
        }
    }

    fn of_dragon(actions: BestAndOther<Action>, reason: DragonMoveReason) -> Self {
        const BREATH: Action = Action::DragonMove(Move::Smash);
        let BestAndOther { best, other: played } = actions;
        // These reasons don't mention the move that was played, so the habit mustn't blame that move.
        let only_speaks_of_best = matches!(
            reason,
            DragonMoveReason::KillNextTurn(_)
                | DragonMoveReason::FallNextTurn(_)
                | DragonMoveReason::DiceSuitBest { .. }
                | DragonMoveReason::HeroLacksFocus { .. }
                | DragonMoveReason::Hexes { .. }
        );
        match reason {
            DragonMoveReason::KillsHero { .. } => Self::MissedKill,
            DragonMoveReason::DragonSurvives { .. } => Self::FatalAction,
            _ if best == BREATH => Self::HeldBreath,
            _ if played == BREATH && !only_speaks_of_best => Self::WastedBreath,
            _ => Self::MistimedMove,
        }
    }

    fn at_doors(rooms: BestAndOther<Room>, kind: ReasonKind) -> Self {
        let reason = match kind {
            ReasonKind::Door(_, reason) => Some(reason),
            _ => None,
        };
        match reason {
            Some(DoorReason::StrongElement(_, foe)) if foe.creature.is_dragon() => {
                Self::MissedElement
            }
            Some(DoorReason::WeakElement(_, foe) | DoorReason::OppositeElements(_, foe))
                if foe.creature.is_dragon() =>
            {
                Self::WeakElement
            }
            _ if rooms.best == Room::Camp => Self::SkippedCamp,
            _ if rooms.other == Room::Camp => Self::NeedlessCamp,
            Some(DoorReason::DeadlyFight { .. } | DoorReason::CostlyFight { .. }) => {
                Self::CostlierFight
            }
            _ => Self::PoorerSpoils,
        }
    }
}

/// Whether the reason says that the best action is better for its focus.
fn is_about_focus(scores: BestAndOther<ActionScore>, reason: FightReason) -> bool {
    let gains = Gain::all_between(scores.best, scores.other);
    let largest_gain = gains.first();
    let deciding_gain = match reason {
        FightReason::RuleIsRight { .. } => largest_gain,
        _ => gains.iter().find(|&&gain| reason.is_exception_for(gain)),
    };
    deciding_gain.is_some_and(|gain| gain.focus().is_some())
}
