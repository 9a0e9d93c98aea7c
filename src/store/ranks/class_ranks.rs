//! The rank that each class of hero has reached in the Quest.

use std::collections::HashMap;

use crate::rules::Class;
use crate::rules::quest::Rank;

/// The rank of every class, with the results of the quests that earned those ranks. A result is
/// never removed or changed, so two `ClassRanks` can be merged without loss.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassRanks {
    /// Oldest first. This list may grow long, so the two maps below answer lookups without a search.
    results: Vec<RankResult>,
    /// The rank that each quest earned, by the quest's class, starting rank and seed.
    rank_by_quest: HashMap<(Class, Rank, u64), Rank>,
    /// The highest rank that each class has earned.
    rank_by_class: HashMap<Class, Rank>,
}

/// The result of a quest that earned a promotion, or of a quest that was won at the last rank.
/// Other quests leave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankResult {
    pub class: Class,
    /// The rank that the quest was played at.
    pub from: Rank,
    /// The rank that the quest earned. For a win at the last rank, this equals `from`.
    pub to: Rank,
    /// The quest's seed. It identifies the quest even after the player deletes the saved game.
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
        // At the last rank, only a win leaves a result.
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

    /// Does nothing if the same quest already has a result.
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
