//! The ladder of ranks: how hard each one is, and how a class climbs it.

use serde::{Deserialize, Serialize};

/// A quest is well played if its mistakes come to fewer points than this.
pub const WELL_PLAYED_UNDER: u8 = 5;

/// For each rank: the apprentice wins so many quests in 100, and every foe has this might.
const LADDER: [(u8, u16); 10] =
    [(95, 1), (85, 1), (70, 2), (55, 2), (40, 3), (30, 3), (20, 4), (15, 4), (10, 5), (5, 5)];

/// How hard a ranked quest is, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Rank(u8);

/// The HP of a ranked quest's dragon, from 30 to 400.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct DragonHp(u16);

/// A number that is no rank, or no dragon's HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfRange {
    pub least: u16,
    pub most: u16,
}

impl Rank {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(LADDER.len() as u8);
    /// The ranks of the daily quest, from Monday's to Sunday's.
    pub const BY_WEEKDAY: [Self; 7] =
        [Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];
    const FIRST_WITH_AN_OMEN: Self = Self(3);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// How many quests in 100 the apprentice wins, which is what the dragon is fitted to.
    pub fn apprentice_wins_in_100(self) -> u8 {
        let (wins, _) = LADDER[usize::from(self.0 - 1)];
        wins
    }

    /// What every foe adds to its blows.
    pub fn power(self) -> u16 {
        let (_, power) = LADDER[usize::from(self.0 - 1)];
        power
    }

    pub fn has_an_omen(self) -> bool {
        self >= Self::FIRST_WITH_AN_OMEN
    }

    /// The rank of a class after a quest at this one: up one for winning, and one for mistakes
    /// under [`WELL_PLAYED_UNDER`] points.
    pub fn after(self, won: bool, is_well_played: bool) -> Self {
        Self(self.0 + u8::from(won) + u8::from(is_well_played)).min(Self::LAST)
    }
}

impl DragonHp {
    pub const LEAST: Self = Self(30);
    pub const MOST: Self = Self(400);

    /// The nearest to `hp` that a dragon can have.
    pub fn nearest(hp: u16) -> Self {
        Self(hp).clamp(Self::LEAST, Self::MOST)
    }

    pub fn get(self) -> u16 {
        self.0
    }
}

impl TryFrom<u64> for Rank {
    type Error = OutOfRange;

    fn try_from(number: u64) -> Result<Self, OutOfRange> {
        within(Self::FIRST.0.into(), Self::LAST.0.into(), number).map(|it| Self(it as u8))
    }
}

impl TryFrom<u64> for DragonHp {
    type Error = OutOfRange;

    fn try_from(hp: u64) -> Result<Self, OutOfRange> {
        within(Self::LEAST.0, Self::MOST.0, hp).map(Self)
    }
}

fn within(least: u16, most: u16, number: u64) -> Result<u16, OutOfRange> {
    let number = u16::try_from(number).ok();
    number.filter(|it| (least..=most).contains(it)).ok_or(OutOfRange { least, most })
}

/// Serde needs this to refuse a number. It has no words, which are the front ends' to choose.
impl std::fmt::Display for OutOfRange {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}..={}", self.least, self.most)
    }
}
