//! Why one action beats another, as plain data. Every claim is computed from the position, and
//! `text` turns each reason into one sentence that fits two rows of the smallest screen.
//!
//! Throughout, "the best" is the best action, and "the other" is the one that it is compared with.

use super::Gain;
use crate::odds::Chance;
use crate::rules::fight::{Creature, Move, Relic, Species};
use crate::rules::monsters::Monster;
use crate::rules::rule_of_thumb::{ActionScore, Reward};
use crate::rules::{Action, BySide, Class, Element};

/// Why the best action beats another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub actions: BestAndOther<Action>,
    /// The hero's class, which gives the technique its name. A champion has no class, which is how
    /// the pick of a champion is told from the pick of a door.
    pub class: Option<Class>,
    pub kind: ReasonKind,
}

/// One value for the best action, and one for the action that it is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestAndOther<T> {
    pub best: T,
    pub other: T,
}

impl<T> BestAndOther<T> {
    pub fn as_ref(&self) -> BestAndOther<&T> {
        BestAndOther { best: &self.best, other: &self.other }
    }

    pub fn map<U>(self, change: impl Fn(T) -> U) -> BestAndOther<U> {
        BestAndOther { best: change(self.best), other: change(self.other) }
    }

    /// Like [`Self::map`], but returns `None` if either result is `None`.
    pub fn try_map<U>(self, change: impl Fn(T) -> Option<U>) -> Option<BestAndOther<U>> {
        Some(BestAndOther { best: change(self.best)?, other: change(self.other)? })
    }
}

/// The reason itself, for each kind of choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReasonKind {
    /// The hero's action in a face-up fight, with what each of the two actions does this turn.
    Fight(BestAndOther<ActionScore>, FightReason),
    Door(StarsVerdict, DoorReason),
    /// The dragon's move in a joust.
    DragonMove(DragonMoveReason),
    Monsters(MonstersReason),
    /// Two doors, moves or champions leave the same chance, to a tenth of a point.
    SameChance,
    /// No simple reason sets two moves apart, so only their chances are given.
    Chances(BestAndOther<Chance>),
}

/// Why one of the hero's actions beats another in a face-up fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FightReason {
    BothFatal,
    BothKill,
    /// Only the best kills the foe.
    Kills,
    /// The other is fatal, and the best leaves the hero this much HP.
    Survives {
        hp_left: u16,
    },
    /// The rule of thumb prefers the best too, so the figures on the buttons are the reason.
    RuleIsRight {
        /// Whether the other enrages the foe to its cost, which the buttons don't show.
        other_enrages: bool,
    },
    /// The rule of thumb doesn't prefer the best, but the other loses under a tenth of a point.
    SameChance,
    /// The rule of thumb doesn't prefer the best, because it misses something.
    Exception(Exception),
    /// The rule of thumb is wrong and no exception fits, so only the two chances are given.
    RuleFails(BestAndOther<Chance>),
}

impl FightReason {
    /// Whether this reason is an exception that explains why `gain` matters.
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

/// What the rule of thumb misses on a turn where it is wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exception {
    /// The other enrages the foe.
    Rage(Creature),
    /// The foe regains the HP that it takes from the hero, and the best loses fewer.
    Drain(Creature),

    /// The best gives a higher chance that some action kills next turn.
    KillNextTurn(BestAndOther<Chance>),
    /// The best leaves the foe only this much HP.
    FoeIsLow { hp_left: u16 },
    /// An average turn costs the hero this many HP, which is more than an attack deals.
    FoeHitsHard { hp_per_turn: u16 },

    /// The best gives a lower chance that every action is fatal next turn.
    FallNextTurn(BestAndOther<Chance>),
    /// The hero needs the HP to live through a smash.
    HpForSmash(ComingMove),
    /// The other leaves the hero only this much HP.
    HeroIsLow { hp_left: u16 },
    /// The foe is a monster, so the hero's HP carry over to the next fight.
    HpCarryOver,

    /// Only the best leaves enough focus for the technique, which does more against that move.
    FocusForMove(ComingMove),
    /// The best leaves more focus, and enough to use the technique on a later, better roll.
    FocusForBetterDice,

    /// The other kills a monster while the hero could still drink.
    DrinkBeforeKill,
    /// The best drinks on a high roll.
    DrinkOnHighRoll { roll: u16 },
    /// The best drinks in the last fight, after which a potion is no use.
    NoFightLeft,
    /// The other drinks, although the HP that the best leaves are enough for a safe next turn.
    PotionCanWait { hp_left: u16 },
    /// The potion can wait, and the best takes less from the smash that this foe is making now.
    SmashComesFirst(Creature),
    /// The potion can wait, and this turn's low `roll` would heal little.
    PotionWaitsForRoll { hp_left: u16, roll: u16 },
}

/// A move that the foe is known to make soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComingMove {
    pub foe: Creature,
    pub foe_move: Move,
    /// How many turns away the move is. The next turn is 1.
    pub turns_away: u32,
}

/// Whether the best door has more stars than the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarsVerdict {
    Right,
    Tied,
    Wrong,
}

/// Why one door beats the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DoorReason {
    /// The best door's relic or camp has more stars.
    Reward(BestAndOther<Reward>),
    /// The best door leaves the hero an element that beats this foe's.
    StrongElement(Element, NextFoe),
    /// The other door leaves the hero an element that loses to this foe's.
    WeakElement(Element, NextFoe),
    /// The best door's element beats this foe's, and the other door's loses to it.
    OppositeElements(BestAndOther<Element>, NextFoe),
    /// The other door's monster kills a hero with this `hp` in about `percent` of fights.
    DeadlyFight { foe: Species, hp: u16, percent: u16 },
    /// The other door's monster takes about this many `more` HP than the best door does.
    /// `beats_hero` says whether its element beats the hero's.
    CostlyFight { foe: Species, extra_hp: u16, beats_hero: bool },
    /// The best door's relic is worth more on this map than its stars say.
    Relic(Relic, RelicReason),
    /// No simple reason sets the doors apart, so only their chances are given.
    Chances(BestAndOther<Chance>),
}

/// The next foe that the hero fights, with the element that a door gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextFoe {
    pub creature: Creature,
    pub element: Element,
    /// Whether the hero must camp at the next stage to keep the element until then.
    pub after_camp: bool,
}

/// Why a relic is the better reward on one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelicReason {
    /// The other door has stars for its element, but the best road fights again before the lair,
    /// which replaces the element.
    ElementWontLast,
    /// The other door's relic acts at rests, and few are left.
    FewRestsFor(Relic),
    /// The other door's relic acts on potions, and the hero has none.
    NoPotionFor(Relic),
    /// The other door's relic needs an element bonus, which the hero won't have in the lair.
    NoBonusFor(Relic),
    /// The relic works with this other `relic`. The hero finds that one at `stage` of the best
    /// road, or already has it if there is no `stage`.
    Partner { relic: Relic, stage: Option<u8> },
    /// The relic does more with the element bonus that the hero will have in the lair.
    ElementBonus,
    /// The relic does more against this move of the dragon's.
    DragonMove(Move),
    /// The relic acts at rests, and this many are left.
    Rests(u8),
    /// The relic acts on potions, and the hero has this many.
    Potions(u8),
    /// The relic helps the hero's technique, and this many fights are left.
    Technique { fights: u8 },
    /// The other door is a camp, and a hero with this `hp` can afford the HP that the relic's
    /// fight takes on average.
    WorthTheFight { hp: u16, door_cost: u16 },
}

/// Why one of the dragon's moves beats another. The hero is assumed to answer with best play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DragonMoveReason {
    /// The best kills the hero, who survives the other with this much HP.
    KillsHero { hp_left: u16 },
    /// The hero's `answer` to the other kills the dragon. The best leaves the dragon this much HP.
    DragonSurvives { answer: Action, hp_left: u16 },
    /// The best gives a higher chance that the dragon can force a kill next turn.
    KillNextTurn(BestAndOther<Chance>),
    /// The best gives a lower chance that the hero can force a kill next turn.
    FallNextTurn(BestAndOther<Chance>),
    /// The hero lacks the focus for its technique, and so loses `taken` HP to the best. If the hero
    /// had the focus, the other would be as good.
    HeroLacksFocus { taken: u16 },
    /// The hero answers the other with its technique. If the hero had no focus, the other would be
    /// as good.
    OtherMeetsTechnique,
    /// These `dice` are of the kind that suits the best move.
    DiceSuitBest { favourable: FavourableDice, dice: BySide<u16> },
    /// These `dice` aren't of the kind that suits the other move.
    DiceDontSuitOther { favourable: FavourableDice, dice: BySide<u16> },
    /// The best is a hex, which takes one of the hero's `focus` unless it is parried.
    Hexes { focus: u8 },
    /// The other is a hex, and the hero has no focus to lose.
    NothingToHex,
    /// The best makes this turn's trade of blows better for the dragon by this many HP.
    BetterTrade { hp_gained: u16 },
    /// The other would gain as much or more now, but it is worth still more kept in the hand.
    OtherIsWorthKeeping,
}

/// The kind of dice on which one of the dragon's moves does the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FavourableDice {
    DragonRollsHigh,
    HeroRollsHigher,
    HeroRollsLow,
}

/// Why one champion or one order beats another in Elemental Monsters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MonstersReason {
    /// One champion of the draft has a better chance than the other.
    Champion { champions: BestAndOther<Monster>, chances: BestAndOther<Chance> },
    /// An attack ends the fight, and a heal lets the opponent strike for `taken` HP.
    Kills { taken: u16 },
    /// The champion, who has this `hp`, falls whatever the order.
    BothFatal { hp: u16 },
    /// An attack is fatal, and a heal leaves the champion this much HP.
    Survives { hp_left: u16 },
    /// The champion needs more `attacks` than it has `turns` to live, and healing doesn't help.
    Outmatched { attacks: u16, turns: u16 },
    /// An attack would end the fight, but healing first adds `gain` to the champion's `hp`.
    HealsFirst { gain: u16, hp: u16 },
    /// A heal regains no more HP than the opponent's blow then takes.
    HealingFallsBehind { regained: u16, taken: u16 },
    /// The champion can survive the next blow, and a later heal does as much good.
    HealingCanWait { hp: u16, taken: u16 },
}
