//! The lesson of a game: the habit behind each flawed choice, and the one that cost most.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::reason::{DoorReason, DragonMoveReason, Exception, FightReason, Pair, ReasonKind};
use super::{Gain, Reason, Review, Step};
use crate::odds::{Points, Solver};
use crate::rules::fight::{Move, Supplies};
use crate::rules::quest::Room;
use crate::rules::rule_of_thumb::ActionScore;
use crate::rules::{Action, Game, SeededGame, Side};

/// A game whose mistakes cost less than this has no lesson.
const LEAST: Points = Points { tenths: 10 };

/// A lesson points to this many steps at most.
const SHOWN: usize = 3;

/// A kind of flawed choice. Every such choice has exactly one. Records store these names.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    WeakElement,
    MissedElement,
    SkippedCamp,
    NeedlessCamp,
    PoorerSpoils,
    CostlierFight,
    MissedKill,
    HastyKill,
    LatePotion,
    FatalAction,
    EarlyPotion,
    EarlyRage,
    HeldTechnique,
    WastedFocus,
    NoFocus,
    NoGuard,
    NeedlessGuard,
    WeakChampion,
    NoHealing,
    NeedlessHealing,
    WastedBreath,
    HeldBreath,
    MistimedMove,
}

/// The points that each habit cost in one game.
pub type Habits = BTreeMap<Habit, Points>;

/// The habit that cost most in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub habit: Habit,
    pub lost: Points,
    /// Its costliest steps, in the order that they were played.
    pub steps: Vec<Step>,
    /// Whether the habit is to drink too late, and the hero fell with every potion.
    pub fell_with_potions: bool,
}

impl Lesson {
    pub(super) fn of(review: &Review, seeded_game: &SeededGame) -> Option<Self> {
        let of_side =
            |side| review.habits_of(side).into_iter().map(move |(habit, lost)| (side, habit, lost));
        let costliest =
            Side::BOTH.into_iter().flat_map(of_side).min_by_key(|&(.., lost)| Reverse(lost));
        let (side, habit, lost) = costliest?;
        let own = || review.steps.iter().filter(|step| step.side() == side);
        if Step::lost_in(own()) < LEAST {
            return None;
        }
        let mut steps = Vec::from_iter(own().copied().filter(|step| step.habit == Some(habit)));
        steps.sort_by_key(|step| Reverse(step.points_lost()));
        steps.truncate(SHOWN);
        steps.sort_by_key(|step| step.index);
        let potions = seeded_game.game().fight().map(|fight| fight.position.supplies.potions);
        let fell_with_potions = habit == Habit::LatePotion
            && !review.ending.won
            && potions == Some(Supplies::FULL.potions)
            && steps.iter().any(|step| step.stage == review.ending.stage);
        Some(Self { habit, lost, steps, fell_with_potions })
    }
}

impl Habit {
    /// What went wrong at `step`, which was played in `game`. It is read off the coach's reason, so
    /// that the two agree. Returns `None` unless a person lost something.
    pub(super) fn of(step: &Step, game: &Game, solver: &Solver) -> Option<Self> {
        if !step.matters || step.points_lost() == Points::ZERO {
            return None;
        }
        let Reason { actions, why, .. } = Reason::of(solver, game, step.played)?;
        Some(match (why, game) {
            (ReasonKind::Fight(buttons, reason), _) => Self::in_fight(actions, buttons, reason),
            (_, Game::Draft(_)) => Self::WeakChampion,
            (_, Game::Monsters(_)) if actions.best == Action::Heal => Self::NoHealing,
            (_, Game::Monsters(_)) => Self::NeedlessHealing,
            (_, Game::Quest(quest)) => {
                Self::at_doors(actions.try_map(|door| Some(quest.room_behind(door).ok()?.1))?, why)
            }
            (ReasonKind::Lay(reason), _) => Self::of_dragon(actions, reason),
            _ => Self::MistimedMove,
        })
    }

    /// The first habit that fits is the one: an end of the fight, rage, a potion, and then focus.
    fn in_fight(actions: Pair<Action>, buttons: Pair<ActionScore>, reason: FightReason) -> Self {
        let gains = Gain::list(buttons.best, buttons.other);
        let deciding_gain = match reason {
            FightReason::RuleIsRight { .. } => gains.first(),
            _ => gains.iter().find(|&&gain| reason.is_exception_for(gain)),
        };
        let is_about_focus = deciding_gain.is_some_and(|gain| gain.focus().is_some());
        match (reason, actions.best, actions.other) {
            (FightReason::Kills, ..) => Self::MissedKill,
            (FightReason::Exception(Exception::Rage(_)), ..)
            | (FightReason::RuleIsRight { other_enrages: true }, ..) => Self::EarlyRage,
            (_, Action::Heal, _) => Self::LatePotion,
            (FightReason::Exception(Exception::DrinkBeforeKill), ..) => Self::HastyKill,
            (FightReason::Survives { .. }, ..) => Self::FatalAction,
            (_, _, Action::Heal) => Self::EarlyPotion,
            (_, Action::Technique, _) => Self::HeldTechnique,
            (_, _, Action::Technique) => Self::WastedFocus,
            (_, Action::Guard, _) if is_about_focus => Self::NoFocus,
            (_, Action::Guard, _) => Self::NoGuard,
            _ => Self::NeedlessGuard,
        }
    }

    fn of_dragon(actions: Pair<Action>, reason: DragonMoveReason) -> Self {
        const BREATH: Action = Action::Lay(Move::Smash);
        // These reasons speak of the best move alone.
        let leaves_out_the_other = matches!(
            reason,
            DragonMoveReason::Threat(_)
                | DragonMoveReason::Peril(_)
                | DragonMoveReason::Timely { .. }
                | DragonMoveReason::Unarmed { .. }
                | DragonMoveReason::Hexes { .. }
        );
        match reason {
            DragonMoveReason::Fells { .. } => Self::MissedKill,
            DragonMoveReason::Lives { .. } => Self::FatalAction,
            _ if actions.best == BREATH => Self::HeldBreath,
            _ if actions.other == BREATH && !leaves_out_the_other => Self::WastedBreath,
            _ => Self::MistimedMove,
        }
    }

    fn at_doors(rooms: Pair<Room>, why: ReasonKind) -> Self {
        match why {
            ReasonKind::Door(_, DoorReason::StrongElement(_, foe)) if foe.creature.is_dragon() => {
                Self::MissedElement
            }
            ReasonKind::Door(
                _,
                DoorReason::WeakElement(_, foe) | DoorReason::OppositeElements(_, foe),
            ) if foe.creature.is_dragon() => Self::WeakElement,
            _ if rooms.best == Room::Camp => Self::SkippedCamp,
            _ if rooms.other == Room::Camp => Self::NeedlessCamp,
            ReasonKind::Door(
                _,
                DoorReason::DeadlyFight { .. } | DoorReason::CostlyFight { .. },
            ) => Self::CostlierFight,
            _ => Self::PoorerSpoils,
        }
    }
}
