//! The ladder of ranks: how hard each one is, and how a class climbs it.

use serde::{Deserialize, Serialize};

/// A quest is well played if its mistakes come to fewer points than this.
pub const WELL_PLAYED_UNDER: u8 = 5;

/// For each rank: best play loses one quest in so many, and every foe has this might.
const LADDER: [(u16, u16); 10] = [
    (10_000, 1),
    (2_000, 1),
    (500, 2),
    (100, 2),
    (50, 3),
    (20, 3),
    (10, 4),
    (5, 4),
    (3, 5),
    (2, 5),
];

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
        [Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];
    const FIRST_WITH_AN_OMEN: Self = Self(3);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// Best play loses no more than one quest in this many.
    pub fn one_in(self) -> u16 {
        let (one_in, _) = LADDER[usize::from(self.0 - 1)];
        one_in
    }

    /// What every foe adds to its blows.
    pub fn might(self) -> u16 {
        let (_, might) = LADDER[usize::from(self.0 - 1)];
        might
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
