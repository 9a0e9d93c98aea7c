//! Why one action beats another, as plain data. Every claim is computed from the position, and
//! `text` turns each reason into one sentence that fits two rows of the smallest screen.
//!
//! - "The best" is the best action, and "the other" is the action that is compared with the best.
//! - The rule of thumb is the guide's simple way to choose in a fight, from the figures on the buttons.
//! - Focus is what the hero spends to use a technique, which is the special action of a class.
//! - A door's stars are the rough rating that the player sees on the door.
//! - A road is the doors that a hero takes on the way to the lair, where the dragon waits.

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
    /// The hero's class, which gives the technique its name. It is `None` in Elemental Monsters.
    /// Champions and doors are picked with the same actions, so this also tells those picks apart.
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
    /// The hero's action in a fight. The scores say what each of the two actions does this turn.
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

/// Why one of the hero's actions beats another, in a fight where the dice lie face up.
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
        /// Whether the other also does harm by enraging the foe. The buttons don't show that.
        other_enrages: bool,
    },
    /// The rule of thumb doesn't prefer the best, but the other loses under a tenth of a point.
    SameChance,
    /// The rule of thumb overlooks something, and so doesn't prefer the best.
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
    /// The foe regains HP by hurting the hero, and the best takes less damage.
    Drain(Creature),

    /// The best makes a kill next turn more likely. These are the probabilities of that kill.
    KillNextTurn(BestAndOther<Chance>),
    /// The best leaves the foe only this much HP.
    FoeIsLow { hp_left: u16 },
    /// On an average turn the hero takes this many HP, and deals fewer.
    FoeHitsHard { hp_per_turn: u16 },

    /// The best lowers the risk that every action is fatal next turn. These are the two risks.
    FallNextTurn(BestAndOther<Chance>),
    /// The hero needs the HP to live through a smash.
    HpForSmash(ComingMove),
    /// The other leaves the hero only this much HP.
    HeroIsLow { hp_left: u16 },
    /// The foe is a monster, so the hero's HP carry over to the next fight.
    HpCarryOver,

    /// The technique is strong against the coming move, and only the best leaves enough focus.
    FocusForMove(ComingMove),
    /// The best leaves more focus, so the hero can use the technique later, on a better roll.
    FocusForBetterDice,

    /// The other kills a monster while the hero could still drink.
    DrinkBeforeKill,
    /// The best drinks on a high roll.
    DrinkOnHighRoll { roll: u16 },
    /// The best drinks in the last fight, after which a potion is no use.
    NoFightLeft,
    /// The other drinks too soon. The best leaves this much HP, which makes the next turn safe.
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

/// Whether the stars point to the best door. They are `Right` if the best door has more stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarsVerdict {
    Right,
    Tied,
    Wrong,
}

/// Why one door beats the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DoorReason {
    /// The best door's reward, which is a relic or a camp, has more stars.
    Reward(BestAndOther<Reward>),
    /// The best door leaves the hero an element that beats this foe's.
    StrongElement(Element, NextFoe),
    /// The other door leaves the hero an element that loses to this foe's.
    WeakElement(Element, NextFoe),
    /// Against this foe, the best door's element is strong and the other door's element is weak.
    OppositeElements(BestAndOther<Element>, NextFoe),
    /// The other door's monster kills a hero with this `hp` in about `percent` of fights.
    DeadlyFight { foe: Species, hp: u16, percent: u16 },
    /// The other door's monster costs the hero about `extra_hp` more than the best door costs. The
    /// flag says whether the monster's element is strong against the hero's element.
    CostlyFight { foe: Species, extra_hp: u16, has_stronger_element: bool },
    /// The best door's relic is worth more on this map than its stars say.
    Relic(Relic, RelicReason),
    /// No simple reason sets the doors apart, so only their chances are given.
    Chances(BestAndOther<Chance>),
}

/// The first foe that the hero meets after gaining a door's element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextFoe {
    pub creature: Creature,
    pub element: Element,
    /// Whether a camp comes before this foe. A camp leaves the hero's element as it is.
    pub after_camp: bool,
}

/// Why a relic is the better reward on one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelicReason {
    /// The other door has stars for its element. But another fight will replace that element before
    /// the lair.
    ElementWontLast,
    /// The other door's relic acts during the rests between stages, and few rests are left.
    FewRestsFor(Relic),
    /// The other door's relic acts on potions, and the hero has none.
    NoPotionFor(Relic),
    /// The other door's relic needs an element bonus, which the hero won't have in the lair.
    NoBonusFor(Relic),
    /// The relic works well with this second `relic`. The hero finds the second relic at `stage` of
    /// the best road. If `stage` is `None`, the hero has the second relic already.
    Partner { relic: Relic, stage: Option<u8> },
    /// The relic does more with the element bonus that the hero will have in the lair.
    ElementBonus,
    /// The relic does more against this move of the dragon's.
    DragonMove(Move),
    /// The relic acts during rests, and this many rests are left.
    Rests(u8),
    /// The relic acts on potions, and the hero has this many.
    Potions(u8),
    /// The relic helps the hero's technique, and this many fights are left.
    Technique { fights: u8 },
    /// The other door is a camp. The fight for the relic costs `door_cost` HP on average, and the
    /// hero has more `hp` than that.
    WorthTheFight { hp: u16, door_cost: u16 },
}

/// Why one of the dragon's moves beats another. The hero is assumed to answer with best play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DragonMoveReason {
    /// The best kills the hero. The other leaves the hero this much HP.
    KillsHero { hp_left: u16 },
    /// The hero's `answer` to the other kills the dragon. The best leaves the dragon this much HP.
    DragonSurvives { answer: Action, hp_left: u16 },
    /// The best raises the probability that the dragon can force a kill next turn.
    KillNextTurn(BestAndOther<Chance>),
    /// The best lowers the probability that the hero can force a kill next turn.
    FallNextTurn(BestAndOther<Chance>),
    /// The hero lacks the focus for the technique, so the best deals `taken` HP. If the hero had
    /// the focus, the other would be as good as the best.
    HeroLacksFocus { taken: u16 },
    /// The hero answers the other with the technique. If the hero had no focus, the other would be
    /// as good as the best.
    OtherMeetsTechnique,
    /// These `dice` are of the kind that suits the best move.
    DiceSuitBest { favourable: FavourableDice, dice: BySide<u16> },
    /// These `dice` aren't of the kind that suits the other move.
    DiceDontSuitOther { favourable: FavourableDice, dice: BySide<u16> },
    /// The best is a hex, and the hero has this much `focus`. An unparried hex takes one focus.
    Hexes { focus: u8 },
    /// The other is a hex, and the hero has no focus to lose.
    NothingToHex,
    /// Counting both sides' HP, the dragon comes out of this turn this many HP better with the best.
    BetterTrade { hp_gained: u16 },
    /// The other would gain at least as much now, but is worth even more on a later turn.
    OtherIsWorthKeeping,
}

/// The kind of dice on which one of the dragon's moves does the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FavourableDice {
    DragonRollsHigh,
    HeroRollsHigher,
    HeroRollsLow,
}

/// Why one choice beats another in Elemental Monsters: a champion, or an order to attack or heal.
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
    /// A heal gives back `regained` HP, and then the opponent's blow takes at least as many.
    HealingFallsBehind { regained: u16, taken: u16 },
    /// The champion can survive the next blow, and a later heal does as much good.
    HealingCanWait { hp: u16, taken: u16 },
}
