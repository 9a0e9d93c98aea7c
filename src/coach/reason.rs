//! Why one action beats another, as plain data. Every figure is computed from the position.

use crate::odds::{Chance, Points};
use crate::rules::fight::{Creature, Move, Relic, Species};
use crate::rules::monsters::Monster;
use crate::rules::{Action, Class, Element, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub actions: Pair<Action>,
    /// Names the technique, and tells doors from champions.
    pub class: Option<Class>,
    pub stakes: Stakes,
    pub why: Why,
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
    /// Nothing does: the chances are within a tenth of a point.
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
    /// The other fells the foe. Fighting on is as good as doing so with `gain` more HP.
    Lingers {
        gain: u16,
    },
    /// The chance that every action is fatal next turn.
    Danger(Pair<Chance>),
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
    /// Without the circumstance, the other would be as good. The figure is the one that it changes most.
    Because {
        circumstance: Circumstance,
        measure: Measure,
        amounts: Pair<u16>,
    },
    /// What each has over the other.
    Trade {
        gains: Pair<Gains>,
        aim: Option<Aim>,
    },

    /// What lies behind the best door is worth `lead` more, once won. Its fight may be `dearer`.
    Spoils {
        spoils: Spoils,
        lead: Amount,
        dearer: u16,
        edge: Option<Matched>,
    },
    /// The best door's fight costs less. `edge` is who has one that bears on it.
    Toll {
        foes: Pair<Species>,
        tolls: Pair<Amount>,
        edge: Option<Side>,
    },
    /// The best door is a camp, which gives `potions` and spares the other's fight.
    Camp {
        potions: u8,
        foe: Species,
        toll: Amount,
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

/// What sets this turn apart from an ordinary one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Circumstance {
    Move(Creature, Move),
    Relic(Relic),
    /// The total of a side's dice, without the edge.
    LowRoll(Side, u16),
    HighRoll(Side, u16),
}

/// A figure of this turn.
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
    pub list: [Option<Gain>; 4],
    /// The HP that the hero could as well lose as go without them. Nothing for a gain of HP alone.
    pub worth: Option<u16>,
}

impl Gains {
    pub fn iter(self) -> impl Iterator<Item = Gain> {
        self.list.into_iter().flatten()
    }

    /// What they are worth, or are.
    pub fn hp(self) -> u16 {
        match (self.worth, self.iter().next()) {
            (Some(hp), _) | (_, Some(Gain::Saves(hp) | Gain::Regains(hp) | Gain::MoreHp(hp))) => hp,
            _ => 0,
        }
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

/// The foe's move on which best play mostly spends the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub foe: Creature,
    pub foe_move: Move,
    pub turns: u32,
}

/// What winning a door gives, and the other door doesn't.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spoils {
    pub relic: Option<Relic>,
    pub element: Option<Element>,
}

/// The next foe on the best road, which the best door's element beats, or else that beats the
/// other door's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matched {
    pub foe: Creature,
    pub element: Element,
    pub winner: Side,
}

/// In HP where the hero has enough of them to measure by, and else in points of chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Hp(u16),
    Points(Points),
}
