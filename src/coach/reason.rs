//! Why one action is better than another, as data that is computed from the position. The `text`
//! module turns each reason into one sentence.
//!
//! - "The best" is the best action, and "the other" is the action that is compared with the best.
//! - The rule of thumb is a simple way to choose in a fight, from the numbers on the action buttons.
//! - A technique is the special action of the hero's class. The hero pays for it with focus.
//! - A move is what the foe does on a turn. A smash is the move that deals double damage.
//! - In a quest, a door leads to a camp, or to a fight that gives the hero a relic and an element.
//!   A door's stars are the rough rating that the player sees. The dragon waits last, in the lair.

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
    /// The hero's class, which is needed to name the technique. It is `None` only in Elemental Monsters.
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
    /// Two doors, moves or champions leave the same chance, to a tenth of a percentage point.
    SameChance,
    /// No simple reason sets two of the dragon's moves apart, so only their chances are given.
    Chances(BestAndOther<Chance>),
}

/// Why one of the hero's actions beats another, in a fight where the dice lie face up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FightReason {
    /// The hero dies after either action.
    BothFatal,
    /// Either action kills the foe.
    BothKill,
    /// Only the best kills the foe.
    Kills,
    /// The other is fatal, and the best leaves the hero this much HP.
    Survives { hp_left: u16 },
    /// The rule of thumb picks the best, so the numbers on the buttons are the reason.
    RuleIsRight {
        /// Whether the other has a cost that its button doesn't show: it enrages the foe.
        other_enrages: bool,
    },
    /// The rule of thumb doesn't pick the best, but the two chances are practically equal.
    SameChance,
    /// The rule of thumb overlooks something, and so doesn't pick the best.
    Exception(Exception),
    /// The rule of thumb is wrong and no exception fits, so only the two chances are given.
    RuleFails(BestAndOther<Chance>),
}

impl FightReason {
    /// Whether this reason says why `gain`, such as extra damage, is worth more here than the rule
    /// of thumb allows.
    pub fn is_exception_that_explains(self, gain: Gain) -> bool {
        use Exception::*;
        let Self::Exception(exception) = self else { return false };
        match exception {
            FoeIsLow { .. } | FoeHitsHard { .. } => {
                matches!(gain, Gain::Deals(_) | Gain::DealsMore(_))
            }
            Drain(_) | SmashComesFirst(_) | HpForSmash(_) | HeroIsLow { .. } | HpCarryOver => {
                matches!(gain, Gain::Regains(_) | Gain::TakesLess(_))
            }
            FocusForMove(_) | FocusForBetterDice => {
                matches!(gain, Gain::KeepsFocus(_) | Gain::GainsFocus(_) | Gain::MoreFocus(_))
            }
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

    /// The best raises the probability that the hero can kill the foe next turn.
    KillNextTurn(BestAndOther<Chance>),
    /// The best leaves the foe only this much HP.
    FoeIsLow { hp_left: u16 },
    /// On an average turn the hero loses this many HP, which is more than the foe loses.
    FoeHitsHard { hp_per_turn: u16 },

    /// The best lowers the risk of a next turn in which no action saves the hero.
    FallNextTurn(BestAndOther<Chance>),
    /// The best leaves the hero more HP, which the hero needs to survive a coming smash.
    HpForSmash(ComingMove),
    /// The other leaves the hero only this much HP.
    HeroIsLow { hp_left: u16 },
    /// Another fight follows this one, and the hero's HP carry over to that fight.
    HpCarryOver,

    /// The technique is strong against the coming move, and only the best leaves enough focus.
    FocusForMove(ComingMove),
    /// The best leaves more focus, so the hero can use the technique later, on a better roll.
    FocusForBetterDice,

    /// The other ends the fight, although the hero could drink a potion first.
    DrinkBeforeKill,
    /// The best drinks a potion on a high roll, and a higher roll heals more.
    DrinkOnHighRoll { roll: u16 },
    /// The best drinks in the last fight, after which a potion is no use.
    NoFightLeft,
    /// The other drinks too soon. The best leaves this much HP, which makes the next turn safe.
    PotionCanWait { hp_left: u16 },
    /// The other drinks too soon. This foe is smashing now, and the best takes less damage.
    SmashComesFirst(Creature),
    /// The other drinks too soon, on a low `roll` that heals little.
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

/// Whether the stars point to the best door. They are right if it has more stars than the other.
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
    /// After the best door, the hero's element is strong against this foe.
    StrongElement(Element, NextFoe),
    /// After the other door, the hero's element is weak against this foe.
    WeakElement(Element, NextFoe),
    /// Against this foe, the best door's element is strong and the other door's element is weak.
    OppositeElements(BestAndOther<Element>, NextFoe),
    /// The hero has this much `hp`, and would lose the other door's fight about `percent`% of the time.
    DeadlyFight { foe: Species, hp: u16, percent: u16 },
    /// The other door's fight costs the hero about `extra_hp` more than the best door does.
    CostlyFight {
        foe: Species,
        extra_hp: u16,
        /// Whether the foe's element is strong against the hero's element.
        has_stronger_element: bool,
    },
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

/// Why the best door's relic, called "the relic" below, is the better reward on this map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelicReason {
    /// The other door's element earns more stars, but a later fight will replace that element before
    /// the lair.
    ElementWontLast,
    /// The other door's relic acts during the rests between stages, and few rests are left.
    FewRestsFor(Relic),
    /// The other door's relic acts on potions, and the hero has none.
    NoPotionFor(Relic),
    /// The other door's relic needs an element that is strong against the foe. The hero won't have
    /// such an element against the dragon.
    NoBonusFor(Relic),
    /// The relic works well with a partner, which is a second relic.
    Partner {
        /// The partner.
        relic: Relic,
        /// The stage at which the hero will find the partner, or `None` if the hero already has it.
        stage: Option<u8>,
    },
    /// The relic does more with an element that is strong against the foe. The hero will have such
    /// an element against the dragon.
    ElementBonus,
    /// The relic does more against this move of the dragon's.
    DragonMove(Move),
    /// The relic acts during rests, and this many rests are left.
    Rests(u8),
    /// The relic acts on potions, and the hero has this many.
    Potions(u8),
    /// The relic helps the hero's technique, and this many fights are left.
    Technique { fights: u8 },
    /// The other door is a camp. The fight for the relic costs `door_cost` HP on average, which is
    /// less than the hero's `hp`.
    WorthTheFight { hp: u16, door_cost: u16 },
}

/// Why one of the dragon's moves beats another. The hero is assumed to answer with best play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DragonMoveReason {
    /// The best kills the hero. The other leaves the hero this much HP.
    KillsHero { hp_left: u16 },
    /// After the other, the hero's `answer` kills the dragon. The best leaves the dragon this much HP.
    DragonSurvives { answer: Action, hp_left: u16 },
    /// The best raises the probability that the dragon can force a kill next turn.
    KillNextTurn(BestAndOther<Chance>),
    /// The best lowers the probability that the hero can force a kill next turn.
    FallNextTurn(BestAndOther<Chance>),
    /// The hero lacks the focus to use the technique against the best move, and takes this damage.
    /// If the hero had enough focus, the two moves would be equally good.
    HeroLacksFocus { damage_to_hero: u16 },
    /// The hero answers the other with the technique. If the hero had no focus, the two moves would
    /// be equally good.
    OtherMeetsTechnique,
    /// The best does the most on `favourable` dice, and this turn's `dice` are of that kind.
    DiceSuitBest { favourable: FavourableDice, dice: BySide<u16> },
    /// The other does the most on `favourable` dice, but this turn's `dice` aren't of that kind.
    DiceDontSuitOther { favourable: FavourableDice, dice: BySide<u16> },
    /// The best is a hex, a move that takes away one focus. The hero has this much `focus`.
    Hexes { focus: u8 },
    /// The other is a hex, and the hero has no focus to lose.
    NothingToHex,
    /// Compared with the other, the best improves the dragon's lead in HP by this much.
    BetterTrade { hp_gained: u16 },
    /// A move is spent once it is played. The other does as well as the best this turn, but the
    /// dragon gains more by keeping the other for later.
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
    /// An attack kills the opponent. Healing instead would let the opponent deal `taken` damage.
    Kills { taken: u16 },
    /// The champion, who has this `hp`, dies whether it attacks or heals.
    BothFatal { hp: u16 },
    /// The champion dies if it attacks, and is left with this much HP if it heals.
    Survives { hp_left: u16 },
    /// The champion needs `attacks` attacks to win, but will only live `turns` turns, heals or not.
    Outmatched { attacks: u16, turns: u16 },
    /// An attack would end the fight, but healing first is better. Even after the opponent's hit,
    /// the champion has `gain` more HP than its present `hp`.
    HealsFirst { gain: u16, hp: u16 },
    /// A heal gives back `regained` HP. The opponent then deals `taken`, which is at least as much.
    HealingFallsBehind { regained: u16, taken: u16 },
    /// The champion can survive the opponent's next hit, and a later heal does as much good.
    HealingCanWait { hp: u16, taken: u16 },
}
