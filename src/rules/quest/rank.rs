//! The ladder of ranks: how hard each one is, and how a class climbs it.

use serde::{Deserialize, Serialize};

/// A quest is well played if its mistakes come to fewer points than this.
pub const WELL_PLAYED_UNDER: u8 = 5;

pub fn is_well_played(points_lost: f64) -> bool {
    points_lost < f64::from(WELL_PLAYED_UNDER)
}

/// What makes one rank harder than another.
#[derive(Clone, Copy)]
struct RankRules {
    apprentice_wins_in_100: u8,
    foe_power: u16,
}

/// The rules of each rank, from the first.
const RANK_RULES: [RankRules; 10] = [
    RankRules { apprentice_wins_in_100: 95, foe_power: 1 },
    RankRules { apprentice_wins_in_100: 85, foe_power: 1 },
    RankRules { apprentice_wins_in_100: 70, foe_power: 2 },
    RankRules { apprentice_wins_in_100: 55, foe_power: 2 },
    RankRules { apprentice_wins_in_100: 40, foe_power: 3 },
    RankRules { apprentice_wins_in_100: 30, foe_power: 3 },
    RankRules { apprentice_wins_in_100: 20, foe_power: 4 },
    RankRules { apprentice_wins_in_100: 15, foe_power: 4 },
    RankRules { apprentice_wins_in_100: 10, foe_power: 5 },
    RankRules { apprentice_wins_in_100: 5, foe_power: 5 },
];

/// How hard a ranked quest is, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Rank(u8);

/// The HP of a ranked quest's dragon, from 30 to 400.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct DragonHp(u16);

/// The error for a number that can't be a rank or a dragon's HP. It holds the allowed range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfRange {
    pub min: u16,
    pub max: u16,
}

impl Rank {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(RANK_RULES.len() as u8);
    /// The ranks of the daily quest, from Monday's to Sunday's.
    pub const BY_WEEKDAY: [Self; 7] =
        [Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];
    const FIRST_WITH_AN_OMEN: Self = Self(3);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::FIRST.number()..=Self::LAST.number()).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// How many quests in 100 the apprentice wins, which is what the dragon is fitted to.
    pub fn apprentice_wins_in_100(self) -> u8 {
        self.rules().apprentice_wins_in_100
    }

    /// What every foe adds to its blows.
    pub fn foe_power(self) -> u16 {
        self.rules().foe_power
    }

    fn rules(self) -> RankRules {
        RANK_RULES[usize::from(self.number() - 1)]
    }

    pub fn has_an_omen(self) -> bool {
        self >= Self::FIRST_WITH_AN_OMEN
    }

    /// The rank of a class after a quest at this one: up one for winning, and one for mistakes
    /// under [`WELL_PLAYED_UNDER`] points.
    pub fn after_quest(self, won: bool, points_lost: f64) -> Self {
        let mut number = self.number();
        if won {
            number += 1;
        }
        if is_well_played(points_lost) {
            number += 1;
        }
        Self(number).min(Self::LAST)
    }
}

impl DragonHp {
    pub const MIN: Self = Self(30);
    pub const MAX: Self = Self(400);

    /// The nearest to `hp` that a dragon can have.
    pub fn nearest(hp: u16) -> Self {
        Self(hp).clamp(Self::MIN, Self::MAX)
    }

    pub fn get(self) -> u16 {
        self.0
    }
}

impl TryFrom<u64> for Rank {
    type Error = OutOfRange;

    fn try_from(number: u64) -> Result<Self, OutOfRange> {
        let checked = check_range(number, Self::FIRST.number().into(), Self::LAST.number().into())?;
        Ok(Self(checked as u8))
    }
}

impl TryFrom<u64> for DragonHp {
    type Error = OutOfRange;

    fn try_from(hp: u64) -> Result<Self, OutOfRange> {
        check_range(hp, Self::MIN.get(), Self::MAX.get()).map(Self)
    }
}

fn check_range(number: u64, min: u16, max: u16) -> Result<u16, OutOfRange> {
    match u16::try_from(number) {
        Ok(number) if (min..=max).contains(&number) => Ok(number),
        _ => Err(OutOfRange { min, max }),
    }
}

/// Serde needs this to refuse a number. It prints only the range, since the rules hold no sentences.
impl std::fmt::Display for OutOfRange {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}..={}", self.min, self.max)
    }
}
