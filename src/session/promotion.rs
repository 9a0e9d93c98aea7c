//! Promotions in the Quest. Each class of hero has its own rank. Winning a quest, or playing it well,
//! promotes the hero's class to a higher rank.

use super::Services;
use super::class_ranks::{class_and_rank, rank_result_if_earned};
use crate::coach::Review;
use crate::odds::Points;
use crate::rules::Class;
use crate::rules::quest::Rank;
use crate::store::{ClassRanks, Record, SeedOrigin};

/// How a finished quest affected the rank of the hero's class. The rank may not have changed.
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
    /// The quest was won at the last rank. The class now has this many wins there.
    WonAtLastRank(u64),
    /// While this quest was in progress, another quest promoted the class.
    AlreadyPromoted,
    /// The quest didn't count, because the player asked the coach for advice.
    Coached,
    /// The quest didn't count, because the player could have known the dice.
    Practice,
    /// The quest didn't count, because it was a daily challenge.
    Daily,
}

impl Services {
    /// Updates the ranks after a finished quest, and returns what the quest earned. Returns `None`
    /// unless the game is a quest that was played at a rank.
    pub fn apply_quest_to_ranks(&self, record: &Record, review: &Review) -> Option<Promotion> {
        let setup = record.seeded_game.setup();
        let seed = record.seeded_game.seed();
        let (class, quest_rank) = class_and_rank(setup)?;
        let points_lost = review.luck_and_mistakes.points_lost;

        // The ranks are worked out from the saved quests.
        let history = self.history_without_slow_grading();
        let seed_origin = history.origin_of(record);
        let mut ranks = self.class_ranks_from(&history);
        let counts_for_ranks = seed_origin == SeedOrigin::Random && !record.coached;
        let is_class_still_at_quest_rank = ranks.rank(class) <= quest_rank;
        if counts_for_ranks
            && is_class_still_at_quest_rank
            && let Some(quest_result) =
                rank_result_if_earned(setup, seed, review.ending, points_lost)
        {
            // The quest is added by hand, in case it could not be saved.
            let ranks_before = ranks.clone();
            ranks.add(quest_result);
            self.remember_and_save_ranks(&ranks, Some(&ranks_before));
        }

        let decision = match seed_origin {
            SeedOrigin::Daily(_) => PromotionDecision::Daily,
            SeedOrigin::Practice => PromotionDecision::Practice,
            SeedOrigin::Random => {
                decision_for_quest_with_random_dice(record, class, quest_rank, &ranks)
            }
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
fn decision_for_quest_with_random_dice(
    record: &Record,
    class: Class,
    quest_rank: Rank,
    ranks: &ClassRanks,
) -> PromotionDecision {
    // The class, the rank and the seed together identify a quest.
    let earned_rank = ranks.rank_earned_by(class, quest_rank, record.seeded_game.seed());
    match earned_rank {
        // A win at the last rank is stored as earning the last rank again.
        Some(_) if quest_rank == Rank::LAST => {
            PromotionDecision::WonAtLastRank(ranks.wins_at_last_rank(class))
        }
        Some(new_rank) => PromotionDecision::PromotedTo(new_rank),
        None if record.coached => PromotionDecision::Coached,
        None if quest_rank < ranks.rank(class) => PromotionDecision::AlreadyPromoted,
        None => PromotionDecision::NotEarned,
    }
}
