//! Each class's rank, and the quests that earned it.

use std::collections::HashMap;

use crate::rules::Class;
use crate::rules::quest::Rank;

/// The rank of every class, with the quests that earned those ranks. Results are only ever added, so
/// merging loses nothing. Adding the same quest twice changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassRanks {
    /// Oldest first. Every win at the last rank adds a result, so this list may grow long. The two maps
    /// below are indexes into the same results.
    results: Vec<RankResult>,
    /// The rank that each quest earned, by the quest's class, starting rank and seed.
    rank_by_quest: HashMap<(Class, Rank, u64), Rank>,
    rank_by_class: HashMap<Class, Rank>,
}

/// A quest that promoted its class, or was won at the last rank. The seed identifies the quest, since
/// the quest's record may be deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankResult {
    pub class: Class,
    /// The rank that the quest was played at.
    pub from: Rank,
    /// The rank that the quest earned. For a win at the last rank, this equals `from`.
    pub to: Rank,
    pub seed: u64,
}

impl ClassRanks {
    pub(super) fn results(&self) -> &[RankResult] {
        &self.results
    }

    pub fn rank(&self, class: Class) -> Rank {
        self.rank_by_class.get(&class).copied().unwrap_or(Rank::FIRST)
    }

    /// How many quests `class` has won at the last rank.
    pub fn wins_at_last_rank(&self, class: Class) -> u64 {
        let results_of_class = self.results.iter().filter(|result| result.class == class);
        // At the last rank, only a win has a result.
        results_of_class.filter(|result| result.from == Rank::LAST).count() as u64
    }

    /// The rank that a quest earned, if its result has been added.
    pub fn rank_earned_by(&self, class: Class, from: Rank, seed: u64) -> Option<Rank> {
        self.rank_by_quest.get(&(class, from, seed)).copied()
    }

    fn has_result(&self, result: RankResult) -> bool {
        self.rank_earned_by(result.class, result.from, result.seed).is_some()
    }

    /// Whether merging `other` into these ranks would change nothing.
    pub fn has_every_result_of(&self, other: &Self) -> bool {
        other.results.iter().all(|&result| self.has_result(result))
    }

    pub fn add(&mut self, result: RankResult) {
        if self.has_result(result) {
            return;
        }
        let RankResult { class, from, to, seed } = result;
        self.results.push(result);
        self.rank_by_quest.insert((class, from, seed), to);
        let highest_rank = self.rank(class).max(to);
        self.rank_by_class.insert(class, highest_rank);
    }

    pub fn merge(&mut self, other: &Self) {
        for &result in &other.results {
            self.add(result);
        }
    }
}
