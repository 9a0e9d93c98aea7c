//! Works out whether a finished ranked quest has promoted the hero's class, so as to tell the player.

use super::Services;
use super::class_ranks::{class_and_rank, rank_result};
use crate::coach::Review;
use crate::odds::Points;
use crate::rules::Class;
use crate::rules::quest::Rank;
use crate::store::{ClassRanks, Record, SeedOrigin};

/// What a finished ranked quest did for its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promotion {
    pub class: Class,
    /// The rank that the quest was played at.
    pub quest_rank: Rank,
    /// The class's rank now.
    pub current_rank: Rank,
    pub won: bool,
    /// The percentage points of win chance that were lost to mistakes.
    pub points_lost: Points,
    pub decision: PromotionDecision,
}

/// Whether a quest promoted its class, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromotionDecision {
    /// The class was promoted to this rank.
    PromotedTo(Rank),
    /// The quest counted, but was neither won nor well played.
    NotEarned,
    /// The quest was won at the last rank. The number is the class's total of wins at that rank.
    WonAtLastRank(u64),
    /// Another quest begun at the same rank promoted the class first.
    AlreadyPromoted,
    /// The quest didn't count, because the coach was asked.
    Coached,
    /// The quest didn't count, because it was practice.
    Practice,
    /// The quest didn't count, because it was a daily challenge.
    Daily,
}

impl Services {
    /// Adds a finished quest's result to the ranks, and returns what the quest earned. This works even
    /// if the record couldn't be saved. Returns `None` for any game but a ranked quest.
    pub fn decide_promotion(&self, record: &Record, review: &Review) -> Option<Promotion> {
        let setup = record.seeded_game.setup();
        let seed = record.seeded_game.seed();
        let (class, quest_rank) = class_and_rank(setup)?;
        let points_lost = review.luck_and_mistakes.points_lost;

        let history = self.history_without_slow_grading();
        let origin = history.origin_of(record);
        let mut ranks = self.class_ranks_from(&history);
        let counts_for_ranks = origin == SeedOrigin::Random && !record.coached;
        // The history lacks a quest that couldn't be saved. Adding a result twice changes nothing.
        if counts_for_ranks
            && quest_rank >= ranks.rank(class)
            && let Some(result) = rank_result(setup, seed, review.ending, points_lost)
        {
            let ranks_before = ranks.clone();
            ranks.add(result);
            self.remember_and_save_ranks(&ranks, Some(&ranks_before));
        }

        let decision = match origin {
            SeedOrigin::Daily(_) => PromotionDecision::Daily,
            SeedOrigin::Practice => PromotionDecision::Practice,
            SeedOrigin::Random => decision_from_ranks(record, class, quest_rank, &ranks),
        };
        Some(Promotion {
            class,
            quest_rank,
            current_rank: ranks.rank(class),
            won: review.ending.won,
            points_lost,
            decision,
        })
    }
}

/// `ranks` must already hold whatever the quest has earned.
fn decision_from_ranks(
    record: &Record,
    class: Class,
    quest_rank: Rank,
    ranks: &ClassRanks,
) -> PromotionDecision {
    match ranks.rank_earned_by(class, quest_rank, record.seeded_game.seed()) {
        Some(_) if quest_rank == Rank::LAST => {
            PromotionDecision::WonAtLastRank(ranks.wins_at_last_rank(class))
        }
        Some(new_rank) => PromotionDecision::PromotedTo(new_rank),
        None if record.coached => PromotionDecision::Coached,
        None if quest_rank < ranks.rank(class) => PromotionDecision::AlreadyPromoted,
        None => PromotionDecision::NotEarned,
    }
}
