//! Why one action beats another, as plain data. Every claim is computed from the position.

use crate::odds::Chance;
use crate::rules::fight::{Creature, Move, Relic, Species};
use crate::rules::monsters::Monster;
use crate::rules::{Action, BySide, Class, Element, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub actions: Pair<Action>,
    /// Names the technique, and tells doors from champions.
    pub class: Option<Class>,
    pub stakes: Stakes,
    pub why: Why,
    /// It is told whether or not it decides, so that the player is never left unaware of it.
    pub rage: Option<Rage>,
}

/// The other action enrages the foe, and the hero lives to feel it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rage {
    OtherOnly,
    Both,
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

    pub fn flipped(self) -> Self {
        Self { best: self.other, other: self.best }
    }
}

/// How much the choice matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    Real,
    NearTie,
    Tie,
    AllButWon,
    AllButLost,
    Won,
    Lost,
}

impl Stakes {
    pub fn of(chances: Pair<Chance>) -> Self {
        let Pair { best, other } = chances.map(Chance::value);
        match chances {
            Pair { other: Chance::Certain, .. } => Self::Won,
            Pair { best: Chance::Impossible, .. } => Self::Lost,
            _ if other > 0.99 => Self::AllButWon,
            _ if best < 0.01 => Self::AllButLost,
            _ if chances.best.ties(chances.other) => Self::Tie,
            _ if best - other < 0.005 => Self::NearTie,
            _ => Self::Real,
        }
    }
}

/// What decides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    /// Nothing decides, since the chances are within a tenth of a point.
    Level,
    /// No one thing does.
    Odds(Pair<Chance>),
    /// Both are fatal.
    Cornered {
        hp: u16,
    },
    /// The other is fatal, and the best leaves the hero `left`.
    Survives {
        left: u16,
        hp: u16,
        taken: u16,
    },
    /// The best fells the foe, which the other leaves standing to strike.
    Kills {
        foe_left: u16,
        taken: u16,
    },
    BothKill {
        foe_hp: u16,
    },
    /// The other fells the foe, but by drinking first the hero leaves with more HP on average.
    Lingers {
        leaves: Pair<u16>,
    },
    /// The chance that every action is fatal next turn, against the move of the `aim` if it is known.
    Danger {
        aim: Option<Aim>,
        falls: Pair<Chance>,
    },
    /// The chance that some action fells the foe next turn.
    Finish(Pair<Chance>),
    /// The other enrages the foe.
    Rage {
        foe: Creature,
        foe_left: u16,
    },
    /// The best leaves the hero wounded, which sounds the horn.
    Horn {
        left: u16,
    },
    /// The other drinks a potion that the hero has little room for.
    Spills {
        regained: u16,
        healing: u16,
    },
    /// Without the circumstance, the other would be as good. It changes the `measure` most.
    Because {
        circumstance: Circumstance,
        measure: Measure,
        amounts: Pair<u16>,
    },
    /// What each has over the other, and what comes of the best's gains if one thing does.
    Trade {
        gains: Pair<Gains>,
        sequel: Option<Sequel>,
    },

    /// What decides between two of the dragon's moves.
    Lay(Ploy),
    /// The part of the best door that counts most, and another if it counts much too.
    Door {
        first: Asset,
        second: Option<Asset>,
    },

    Champion {
        champions: Pair<Monster>,
        chances: Pair<Chance>,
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

/// Why one of the dragon's moves beats another. The hero is taken to answer each as best play does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ploy {
    /// The best fells the hero, who lives through the other with so much HP `left`.
    Fells { left: u16 },
    /// The hero's `answer` to the other fells the dragon, which the best leaves so much HP.
    Lives { answer: Action, left: u16 },
    /// How often the dragon can then fell the hero next turn, whatever the hero does.
    Threat(Pair<InTen>),
    /// How often the hero can then fell the dragon next turn, whatever the dragon lays.
    Peril(Pair<InTen>),
    /// The hero has too little focus for its technique, without which the other would be as good.
    Unarmed { taken: u16 },
    /// The hero's technique answers the other, which would be as good if the hero had no focus.
    Countered { dealt: u16, taken: u16 },
    /// These `dice` suit the best move better than most.
    Timely { suit: Suit, dice: BySide<u16> },
    /// These `dice` suit the other move no better than most.
    Untimely { suit: Suit, dice: BySide<u16> },
    /// The best is a hex, which takes one of the hero's `focus` unless it is parried.
    Hexes { focus: u8 },
    /// The other is a hex, and the hero has no focus to lose.
    NothingToHex,
    /// The hand that the best leaves is what decides. The other would gain so much `more` HP this turn.
    Keeps { more: u16 },

    /// What each side loses this turn, which is the better trade after the best.
    Exchange(Pair<BySide<u16>>),
}

/// The dice on which a move does most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    DragonRollsHigh,
    HeroRollsHigher,
    HeroRollsLow,
}

/// What sets this turn apart from an ordinary one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Circumstance {
    Move(Creature, Move),
    Relic(Relic),
    /// The total of a side's dice, without the edge.
    LowRoll(Side, u16),
    HighRoll(Side, u16),
}

/// An amount of this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Dealt,
    Regained,
    Taken,
    /// What the hero is left with.
    Focus,
}

/// What an action leaves the hero that another doesn't.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gains {
    pub damage: Option<Gain>,
    pub hp: Option<Gain>,
    pub potion: Option<Gain>,
    pub focus: Option<Gain>,
}

impl Gains {
    pub fn iter(self) -> impl Iterator<Item = Gain> {
        [self.damage, self.hp, self.potion, self.focus].into_iter().flatten()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// The other deals nothing.
    Deals(u16),
    DealsMore(u16),
    /// The foe is left this much less HP, once it has drained.
    Weakens(u16),
    Saves(u16),
    Regains(u16),
    /// By regaining some and taking more or less.
    MoreHp(u16),
    KeepsPotion,
    KeepsFocus(u8),
    GainsFocus(u8),
    /// By gaining some where the other spends it.
    MoreFocus(u8),
}

/// A move that the foe will make in so many `turns`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub foe: Creature,
    pub foe_move: Move,
    pub turns: u32,
}

/// About how many times in ten something happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct InTen(pub u8);

impl InTen {
    pub fn of(share: f64) -> Self {
        Self((10.0 * share).round() as u8)
    }

    /// Whether it is the greater by more than rounding and a forecast's error can explain.
    pub fn is_well_above(self, other: Self) -> bool {
        self.0 >= other.0 + 2
    }
}

/// What happens later in the fight, with best play. Amounts still to come are averages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// How often the foe falls before it can make its smash.
    Outruns { aim: Aim, fells: Pair<InTen> },
    /// How often the hero falls to the foe's next smash, or before it.
    Braces { aim: Aim, falls: Pair<InTen> },
    /// How often the other action ends with the hero fallen and a potion still in hand.
    Undrunk(InTen),
    /// How many more turns the hero needs to fell the foe, and how many it gets to play.
    Race { needs: Pair<u16>, lasts: Pair<u16> },
    /// The best's greater damage ends the fight sooner.
    Hastens(Tempo),
    /// The other's greater damage ends the fight sooner, by too little to pay for what it costs.
    Outlasts(Tempo),
    /// What a potion regains now, and when best play would drink it otherwise.
    Potion { now: u16, later: u16 },
    /// The other action drinks a potion that will still regain this much later.
    PotionWaits { later: u16 },
    /// How often the hero wins this fight and still has the potion for the next.
    Spare(InTen),
    /// Best play mostly spends the focus on this move.
    Aims(Aim),
    /// What the technique deals when best play uses it, and the HP that it saves over an attack.
    Technique { dealt: u16, saved: u16 },
    /// How often the focus that the other action keeps is never spent.
    Unspent(InTen),
}

/// Some damage, as the time that it takes to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tempo {
    pub half_turns: u16,
    /// What the hero takes in a turn.
    pub taken: u16,
}

/// A part of the best door that is better than the same part of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    Element(Clash),
    Relic(Prize),
    /// The hero takes less on average from its foe. `edge` is who has one that bears on it.
    Toll {
        foes: Pair<Species>,
        tolls: Pair<u16>,
        edge: Option<Side>,
    },
    /// The hero falls less often behind it than to the other door's `foe`.
    Safety {
        foe: Species,
        hp: u16,
        falls: Pair<InTen>,
    },
    /// It is a camp, which gives `potions` for the `next` foe and spares the other door's `toll`.
    Camp {
        potions: u8,
        next: Creature,
        foe: Species,
        toll: u16,
    },
}

/// How the element that each door leaves the hero with fares against the next foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub elements: Pair<Element>,
    pub foe: Creature,
    pub foes_element: Element,
    pub edges: Pair<BySide<u16>>,
    /// Whether the prism raises the hero's edge behind the best door.
    pub has_prism: bool,
    /// Whether the best door is a camp, which leaves the hero the element that it has.
    pub is_kept: bool,
    /// The later stage at which the hero must camp to bring the element to that foe.
    pub camp: Option<u8>,
}

/// The best door's relic, and what it is good for on the best road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    pub relic: Relic,
    /// The other door's relic. A camp has none.
    pub other: Option<OtherRelic>,
    pub scope: Scope,
    pub partner: Option<Partner>,
}

/// The other door's relic, and where it would serve on that door's road, if anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OtherRelic {
    pub relic: Relic,
    pub scope: Option<Scope>,
}

/// Where a relic serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The fights still to come after this stage, the dragon's included.
    Fights(u8),
    /// The rests still to come, this stage's included.
    Rests(u8),
    Technique(Class),
    /// How often the dice let it act against the dragon.
    Throws(InTen),
    /// One of the dragon's moves, which makes it count for more.
    Move(Move),
    /// The last foe against which the hero has the edge, and that edge.
    Edge(Creature, u16),
}

/// A relic that the rules combine with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Partner {
    pub relic: Relic,
    /// The stage of the best road that gives it, unless the hero has it already.
    pub stage: Option<u8>,
}
