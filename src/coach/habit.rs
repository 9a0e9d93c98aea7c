//! Sorts flawed choices into habits. A habit is a kind of error, such as drinking a potion too late.
//!
//! A habit is derived from the coach's `Reason` why the best action beats the played action, so that
//! habit and reason always agree. In each `BestAndOther` here, `other` is the played action.
//!
//! The hero's *technique* is a special action that costs *focus*. Guarding gains focus.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::reason::{
    BestAndOther, DoorReason, DragonMoveReason, Exception, FightReason, ReasonKind,
};
use super::{Gain, Reason, Step};
use crate::odds::{Points, Solver};
use crate::rules::fight::Move;
use crate::rules::quest::{Quest, Room};
use crate::rules::rule_of_thumb::ActionScore;
use crate::rules::{Action, Game};

/// A kind of flawed choice. Every flawed choice has exactly one habit. Saved games store these names.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    /// The chosen door gave the hero an element that is weak against the dragon.
    WeakElement,
    /// The best door would have given the hero an element that is strong against the dragon.
    MissedElement,
    /// The best door led to a camp, a room with potions and no fight.
    SkippedCamp,
    NeedlessCamp,
    /// The best door would have given a better relic or element.
    PoorerSpoils,
    /// The chosen door led to the harder of two monsters.
    CostlierFight,
    MissedKill,
    /// The hero killed a monster, but should have drunk a potion first.
    HastyKill,
    /// The hero should have drunk a potion, and didn't.
    LatePotion,
    /// The played action got the player's fighter killed, and the best action would not have.
    FatalAction,
    EarlyPotion,
    /// The action wounded the foe enough to enrage it, and did so too soon.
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

/// What each habit cost in one game, in percentage points of the chance of winning.
pub type PointsLostByHabit = BTreeMap<Habit, Points>;

impl Habit {
    /// The habit that one choice shows. `game` is the state just before the choice. Returns `None` if
    /// the choice cost nothing, or if the computer made it.
    pub(super) fn of(step: &Step, game: &Game, solver: &Solver) -> Option<Self> {
        if !step.is_flawed() {
            return None;
        }
        let Reason { actions, kind, .. } = Reason::of(solver, game, step.played)?;
        let habit = match (kind, game) {
            (ReasonKind::Fight(scores, reason), _) => {
                Self::of_fight_action(actions, scores, reason)
            }
            // In Elemental Monsters, the player drafts a champion, and then chooses only when to heal.
            (_, Game::Draft(_)) => Self::WeakChampion,
            (_, Game::Monsters(_)) if actions.best == Action::Heal => Self::NoHealing,
            (_, Game::Monsters(_)) => Self::NeedlessHealing,
            (_, Game::Quest(quest)) => {
                let rooms = actions.try_map(|door| room_behind(quest, door))?;
                Self::of_door_choice(rooms, kind)
            }
            (ReasonKind::DragonMove(reason), _) => Self::of_dragon_move(actions, reason),
            // What remains is a dragon's move for which the coach has no simple reason.
            _ => Self::MistimedMove,
        };
        Some(habit)
    }

    /// Several habits may fit, so the order of the arms matters.
    fn of_fight_action(
        actions: BestAndOther<Action>,
        scores: BestAndOther<ActionScore>,
        reason: FightReason,
    ) -> Self {
        let BestAndOther { best, other: played } = actions;
        // The reason says why the best action is better. So `Kills` means that the best action kills
        // the foe, and `Survives` means that the hero survives only with the best action.
        match reason {
            FightReason::Kills => Self::MissedKill,
            // Both of these reasons say that the played action enraged the foe.
            FightReason::Exception(Exception::Rage(_))
            | FightReason::RuleIsRight { other_enrages: true } => Self::EarlyRage,
            _ if best == Action::Heal => Self::LatePotion,
            FightReason::Exception(Exception::DrinkBeforeKill) => Self::HastyKill,
            FightReason::Survives { .. } => Self::FatalAction,
            _ if played == Action::Heal => Self::EarlyPotion,
            _ if best == Action::Technique => Self::HeldTechnique,
            _ if played == Action::Technique => Self::WastedFocus,
            // From here on, the choice was between an attack and a guard.
            _ if best != Action::Guard => Self::NeedlessGuard,
            _ if is_about_focus(scores, reason) => Self::NoFocus,
            _ => Self::NoGuard,
        }
    }

    fn of_dragon_move(actions: BestAndOther<Action>, reason: DragonMoveReason) -> Self {
        /// The player knows the dragon's `Smash` as its breath.
        const BREATH: Action = Action::DragonMove(Move::Smash);
        let BestAndOther { best, other: played } = actions;
        // If the reason doesn't mention the played move, the habit mustn't blame that move either.
        let reason_only_mentions_best = matches!(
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
            _ if played == BREATH && !reason_only_mentions_best => Self::WastedBreath,
            _ => Self::MistimedMove,
        }
    }

    fn of_door_choice(rooms: BestAndOther<Room>, reason_kind: ReasonKind) -> Self {
        let BestAndOther { best: best_room, other: chosen_room } = rooms;
        let reason = match reason_kind {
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
            _ if best_room == Room::Camp => Self::SkippedCamp,
            _ if chosen_room == Room::Camp => Self::NeedlessCamp,
            Some(DoorReason::DeadlyFight { .. } | DoorReason::CostlyFight { .. }) => {
                Self::CostlierFight
            }
            _ => Self::PoorerSpoils,
        }
    }
}

fn room_behind(quest: &Quest, door: Action) -> Option<Room> {
    let (_door_index, room) = quest.room_behind(door).ok()?;
    Some(room)
}

/// Whether the best action is better mainly because it leaves the hero more focus.
fn is_about_focus(scores: BestAndOther<ActionScore>, reason: FightReason) -> bool {
    // A gain is an advantage of the best action over the played action, such as more damage.
    let gains_largest_first = Gain::of_first_over_second(scores.best, scores.other);
    let deciding_gain = match reason {
        FightReason::RuleIsRight { .. } => gains_largest_first.first(),
        // An exception to the rule of thumb is about one gain, which need not be the largest.
        _ => gains_largest_first.iter().find(|&&gain| reason.is_exception_that_explains(gain)),
    };
    deciding_gain.is_some_and(|gain| gain.focus().is_some())
}
