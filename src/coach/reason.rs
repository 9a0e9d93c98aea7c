//! Why one action beats another, as plain data. Every claim is computed from the position.

use super::Gain;
use crate::odds::Chance;
use crate::rules::fight::{Creature, Move, Relic, Species};
use crate::rules::monsters::Monster;
use crate::rules::rule_of_thumb::{ActionScore, Reward};
use crate::rules::{Action, BySide, Class, Element};

/// Why the best action beats another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub actions: Pair<Action>,
    /// Names the technique, and tells doors from champions.
    pub class: Option<Class>,
    pub why: ReasonKind,
}

/// Something about the best action, and the same about the one that it is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair<T> {
    pub best: T,
    pub other: T,
}

impl<T> Pair<T> {
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Pair<U> {
        Pair { best: change(self.best), other: change(self.other) }
    }

    pub fn try_map<U>(self, change: impl Fn(T) -> Option<U>) -> Option<Pair<U>> {
        Some(Pair { best: change(self.best)?, other: change(self.other)? })
    }
}

/// What decides, for each kind of choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReasonKind {
    /// The hero's action in a face-up fight, with the figures of both buttons.
    Fight(Pair<ActionScore>, FightReason),
    Door(StarsVerdict, DoorReason),
    /// The dragon's move in a joust.
    Lay(DragonMoveReason),
    Monsters(MonstersReason),
    /// Two doors, moves or champions leave the same chance, to a tenth of a point.
    SameChance,
    /// Nothing that can be named sets two moves apart.
    Chances(Pair<Chance>),
}

/// What decides a turn of a face-up fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FightReason {
    BothFatal,
    BothKill,
    Kills,
    /// The other is fatal, and the best leaves the hero so much HP.
    Survives {
        left: u16,
    },
    /// The rule of thumb scores the best above the other, so the buttons are the reason. They don't
    /// show that the other enrages the foe, which is told if it counts.
    RuleIsRight {
        other_enrages: bool,
    },
    /// It doesn't, but the other loses nothing that shows.
    SameChance,
    Exception(Exception),
    /// The rule of thumb is wrong, and no exception fits.
    RuleFails(Pair<Chance>),
}

impl FightReason {
    /// Whether it is an exception that says what `gain` is for.
    pub fn is_exception_for(self, gain: Gain) -> bool {
        use Exception::*;
        let Self::Exception(exception) = self else { return false };
        match exception {
            FoeIsLow { .. } | FoeHitsHard { .. } => {
                matches!(gain, Gain::Deals(_) | Gain::DealsMore(_))
            }
            Drain(_) | SmashComesFirst(_) | HpForSmash(_) | HeroIsLow { .. } | HpCarryOver => {
                matches!(gain, Gain::Regains(_) | Gain::TakesLess(_))
            }
            FocusForMove(_) | FocusForBetterDice => gain.focus().is_some(),
            _ => false,
        }
    }
}

/// What the rule of thumb misses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exception {
    /// The other enrages the foe.
    Rage(Creature),
    /// The foe regains what the hero takes.
    Drain(Creature),

    /// The chance that some action kills next turn.
    KillNextTurn(Pair<Chance>),
    /// The best leaves the foe only so much HP.
    FoeIsLow { left: u16 },
    /// An average turn costs the hero this many HP, which is more than an attack deals.
    FoeHitsHard { blow: u16 },

    /// The chance that every action is fatal next turn.
    FallNextTurn(Pair<Chance>),
    /// The hero needs the HP to live through a smash.
    HpForSmash(ComingMove),
    /// The other leaves the hero only so much HP.
    HeroIsLow { left: u16 },
    /// The foe is a monster, so the hero's HP go on to the next fight.
    HpCarryOver,

    /// Only the best leaves the focus for the technique, which does more on that move.
    FocusForMove(ComingMove),
    /// The best leaves more focus, and enough for the technique.
    FocusForBetterDice,

    /// The other kills a monster while the hero could still drink.
    DrinkBeforeKill,
    /// The best drinks on a high roll.
    DrinkOnHighRoll { roll: u16 },
    /// The best drinks in the last fight.
    NoFightLeft,
    /// The other drinks, though the best leaves so much HP that the next turn is safe.
    PotionCanWait { left: u16 },
    /// The same, on the turn of this foe's smash, of which the best takes less.
    SmashComesFirst(Creature),
    /// The same, on a low `roll`.
    PotionWaitsForRoll { left: u16, roll: u16 },
}

/// A move that the foe will make in so many `turns`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComingMove {
    pub foe: Creature,
    pub foe_move: Move,
    pub turns: u32,
}

/// Whether the best door has more stars than the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarsVerdict {
    Right,
    Tied,
    Wrong,
}

/// What the best door has over the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DoorReason {
    /// Its relic or its camp has more stars.
    Reward(Pair<Reward>),
    /// It leaves the hero an element that beats this foe's.
    StrongElement(Element, NextFoe),
    /// The other door leaves the hero an element that this foe's beats.
    WeakElement(Element, NextFoe),
    /// Both of these.
    OppositeElements(Pair<Element>, NextFoe),
    /// The other door's monster fells a hero with this `hp` about so many times in a hundred.
    DeadlyFight { foe: Species, hp: u16, percent: u16 },
    /// The other door's monster takes about so many `more` HP than the best door does.
    CostlyFight { foe: Species, more: u16, beats_hero: bool },
    /// Its relic counts for more on this map than its stars say.
    Relic(Relic, RelicReason),
    /// Nothing that can be named.
    Chances(Pair<Chance>),
}

/// The foe that a door's element will meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextFoe {
    pub creature: Creature,
    pub element: Element,
    /// Whether the hero must camp at the next stage to bring the element that far.
    pub after_camp: bool,
}

/// Why a relic is the better reward on one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelicReason {
    /// The other door has stars for its element, which the best road replaces before the lair.
    ElementWontLast,
    /// The other door's relic serves at rests, and few are left.
    FewRestsFor(Relic),
    /// The other door's relic serves on a potion, and the hero has none.
    NoPotionFor(Relic),
    /// The other door's relic needs an element bonus, which the hero won't have in the lair.
    NoBonusFor(Relic),
    /// It works with a relic that the hero has, or finds at that `stage` of the best road.
    Partner { relic: Relic, stage: Option<u8> },
    /// It does more with the element bonus that the hero will have in the lair.
    ElementBonus,
    /// It does more against this move of the dragon's.
    DragonMove(Move),
    /// It serves at each of so many rests.
    Rests(u8),
    /// It serves on each of the potions that the hero has.
    Potions(u8),
    /// It serves the hero's technique, in so many fights.
    Technique { fights: u8 },
    /// The other door is a camp, and a hero with this `hp` can pay the fight's average `toll`.
    WorthTheFight { hp: u16, door_cost: u16 },
}

/// Why one of the dragon's moves beats another. The hero is taken to answer each as best play does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DragonMoveReason {
    /// The best fells the hero, who lives through the other with so much HP `left`.
    Fells { left: u16 },
    /// The hero's `answer` to the other fells the dragon, which the best leaves so much HP.
    Lives { answer: Action, left: u16 },
    /// The chance that the dragon can fell the hero next turn, whatever the hero does.
    Threat(Pair<Chance>),
    /// The chance that the hero can fell the dragon next turn, whatever the dragon lays.
    Peril(Pair<Chance>),
    /// The hero has too little focus for its technique, without which the other would be as good.
    Unarmed { taken: u16 },
    /// The hero's technique answers the other, which would be as good if the hero had no focus.
    Countered,
    /// These `dice` suit the best move better than most.
    Timely { suit: BestDice, dice: BySide<u16> },
    /// These `dice` suit the other move no better than most.
    Untimely { suit: BestDice, dice: BySide<u16> },
    /// The best is a hex, which takes one of the hero's `focus` unless it is parried.
    Hexes { focus: u8 },
    /// The other is a hex, and the hero has no focus to lose.
    NothingToHex,
    /// The best makes this turn's trade of blows better for the dragon by so many HP.
    BetterTrade { lead: u16 },
    /// The other would gain as much or more now, but is the better move to have in hand.
    KeepsThreat,
}

/// The dice on which a move does most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BestDice {
    DragonRollsHigh,
    HeroRollsHigher,
    HeroRollsLow,
}

/// What decides a pick or an order in Elemental Monsters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MonstersReason {
    Champion {
        champions: Pair<Monster>,
        chances: Pair<Chance>,
    },
    /// An attack ends the fight, and a heal lets the opponent strike.
    Kills {
        taken: u16,
    },
    BothFatal {
        hp: u16,
    },
    /// An attack is fatal, and a heal leaves the champion so much HP.
    Survives {
        left: u16,
    },
    /// The opponent takes more `attacks` than the champion has `turns` to live, healed or not.
    Outmatched {
        attacks: u16,
        turns: u16,
    },
    /// Healing gains HP on balance, and the champion's next attack ends the fight.
    HealsFirst {
        gain: u16,
        hp: u16,
    },
    HealingFallsBehind {
        regained: u16,
        taken: u16,
    },
    /// The champion can take the next blow, and heal as well later.
    HealingCanWait {
        hp: u16,
        taken: u16,
    },
}
