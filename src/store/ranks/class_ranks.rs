//! Each class's rank, and the quests that earned it.

use std::collections::HashMap;

use crate::rules::Class;
use crate::rules::quest::Rank;

/// Where every class stands. It only ever grows, so two of them merge without loss, and a quest that
/// is counted again changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassRanks {
    /// In the order that they were added.
    climbs: Vec<RankResult>,
    /// Wins at the last rank add climbs without end, so these two answer without a search.
    earned: HashMap<(Class, Rank, u64), Rank>,
    ranks: HashMap<Class, Rank>,
}

/// A quest that promoted its class, or was won at the last rank. It is whole without the quest's
/// record, which may be deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankResult {
    pub class: Class,
    pub from: Rank,
    pub to: Rank,
    pub seed: u64,
}

impl ClassRanks {
    pub(super) fn climbs(&self) -> &[RankResult] {
        &self.climbs
    }

    pub fn rank(&self, class: Class) -> Rank {
        self.ranks.get(&class).copied().unwrap_or(Rank::FIRST)
    }

    /// How many quests `class` has won at the last rank.
    pub fn wins_at_the_top(&self, class: Class) -> u64 {
        let is_a_win = |climb: &&RankResult| climb.class == class && climb.from == Rank::LAST;
        self.climbs.iter().filter(is_a_win).count() as u64
    }

    /// The rank that a quest earned, if it is one of those that counted.
    pub fn earned_by(&self, class: Class, from: Rank, seed: u64) -> Option<Rank> {
        self.earned.get(&(class, from, seed)).copied()
    }

    pub fn add(&mut self, climb: RankResult) {
        let RankResult { class, from, to, seed } = climb;
        if self.earned_by(class, from, seed).is_none() {
            self.climbs.push(climb);
            self.earned.insert((class, from, seed), to);
            self.ranks.insert(class, self.rank(class).max(to));
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.climbs.iter().for_each(|&climb| self.add(climb));
    }
}
