//! The lesson of a game: the habit behind each flawed choice, and the one that cost most.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::reason::Pair;
use super::why::replies;
use super::{Review, Step};
use crate::odds::{FightOdds, Points, QuestOdds, Solver};
use crate::rules::fight::{Fight, Move, Supplies};
use crate::rules::quest::{Quest, Room, STAGES};
use crate::rules::{Action, Affinity, Duel, Game, Side};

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
    pub(super) fn of(review: &Review, duel: &Duel) -> Option<Self> {
        let of_side =
            |side| review.habits_of(side).into_iter().map(move |(habit, lost)| (side, habit, lost));
        let costliest =
            Side::BOTH.into_iter().flat_map(of_side).min_by_key(|&(.., lost)| Reverse(lost));
        let (side, habit, lost) = costliest?;
        let own = || review.steps.iter().filter(|step| step.side() == side);
        if Step::lost_in(own()) < LEAST {
            return None;
        }
        let mut steps = Vec::from_iter(own().copied().filter(|it| it.habit == Some(habit)));
        steps.sort_by_key(|step| Reverse(step.lost()));
        steps.truncate(SHOWN);
        steps.sort_by_key(|step| step.index);
        let potions = duel.game().fight().map(|fight| fight.position.supplies.potions);
        let fell_with_potions = habit == Habit::LatePotion
            && !review.ending.won
            && potions == Some(Supplies::FULL.potions)
            && steps.iter().any(|step| step.stage == review.ending.stage);
        Some(Self { habit, lost, steps, fell_with_potions })
    }
}

impl Habit {
    /// What went wrong at `step`, which was played in `game`. Returns `None` unless a person lost
    /// something.
    pub(super) fn of(step: &Step, game: &Game, solver: &Solver) -> Option<Self> {
        if !step.matters || step.lost() == Points::ZERO {
            return None;
        }
        match (game, game.fight(), solver) {
            (Game::Draft(_), ..) => Some(Self::WeakChampion),
            (Game::Monsters(_), ..) if step.best == Action::Heal => Some(Self::NoHealing),
            (Game::Monsters(_), ..) => Some(Self::NeedlessHealing),
            (_, Some(fight), Solver::Fight(odds)) if fight.chooser == Side::Foe => {
                Self::of_dragon(step, fight, odds)
            }
            (_, Some(fight), _) => Self::in_fight(step, fight),
            (Game::Quest(quest), None, Solver::Quest(odds)) => Self::at_doors(step, quest, odds),
            (Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) | Game::Joust(_), None, _) => None,
        }
    }

    /// The first habit that fits is the one: an end of the fight, a potion, rage, and then focus.
    fn in_fight(step: &Step, fight: &Fight) -> Option<Self> {
        let (best, after_best) = fight.outcome(step.best).ok()?;
        let (played, after_played) = fight.outcome(step.played).ok()?;
        let gains_focus = after_best.supplies.focus > after_played.supplies.focus;
        let is_fair_trade = played.dealt + best.taken >= best.dealt + played.taken;
        let enrages = after_played.is_enraged() && !after_best.is_enraged();
        Some(match (step.best, step.played) {
            _ if best.kills && !played.kills => Self::MissedKill,
            (Action::Heal, _) => Self::LatePotion,
            _ if played.kills && !best.kills => Self::HastyKill,
            _ if played.fatal => Self::FatalAction,
            (_, Action::Heal) => Self::EarlyPotion,
            _ if enrages && !played.kills => Self::EarlyRage,
            (Action::Technique, _) => Self::HeldTechnique,
            (_, Action::Technique) => Self::WastedFocus,
            (Action::Guard, _) if gains_focus && is_fair_trade => Self::NoFocus,
            (Action::Guard, _) => Self::NoGuard,
            _ => Self::NeedlessGuard,
        })
    }

    fn of_dragon(step: &Step, fight: &Fight, odds: &FightOdds) -> Option<Self> {
        let Pair { best, other: played } =
            replies(odds, fight, Pair { best: step.best, other: step.played })?;
        Some(match (step.best, step.played) {
            _ if best.preview.fatal && !played.preview.fatal => Self::MissedKill,
            _ if played.preview.kills && !best.preview.kills => Self::FatalAction,
            (_, Action::Lay(Move::Smash)) => Self::WastedBreath,
            (Action::Lay(Move::Smash), _) => Self::HeldBreath,
            _ => Self::MistimedMove,
        })
    }

    fn at_doors(step: &Step, quest: &Quest, odds: &QuestOdds) -> Option<Self> {
        let (map, stage) = (quest.map, quest.place.stage);
        let [best, played] = [quest.behind(step.best).ok()?, quest.behind(step.played).ok()?];
        let beyond = |(door, _): (usize, Room)| quest.place.beyond(&map, door);

        // The element bears on the dragon only if camps can keep it as far as the lair.
        let lasts =
            map.stages[usize::from(stage)..STAGES.into()].iter().all(|it| it.contains(&Room::Camp));
        let affinity = |door| match beyond(door).kit.element.filter(|_| lasts) {
            Some(element) => element.against(map.dragon),
            None => Affinity::Even,
        };
        // This is the chance behind a door, had its fight cost nothing.
        let unhurt = |door: (usize, Room)| {
            odds.worth(beyond(door), beyond(door).rested(door.1, quest.reserves())).value()
        };
        let lead = step.before.value() - step.chosen.value();
        Some(match (affinity(best), affinity(played)) {
            (Affinity::Strong | Affinity::Even, Affinity::Weak) => Self::WeakElement,
            (Affinity::Strong, Affinity::Even) => Self::MissedElement,
            _ if best.1 == Room::Camp => Self::SkippedCamp,
            _ if played.1 == Room::Camp => Self::NeedlessCamp,
            _ if 2.0 * (unhurt(best) - unhurt(played)) >= lead => Self::PoorerSpoils,
            _ => Self::CostlierFight,
        })
    }
}
