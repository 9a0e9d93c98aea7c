//! The promotion after a ranked quest, in which the hero's class may move up in rank. An animation
//! climbs the ranks one at a time.

use std::time::Duration;

use crate::rules::quest::Rank;
use crate::session::{Promotion, PromotionDecision};
use crate::store::Speed;
use crate::tui::context::PromotionTask;

const TIME_PER_RANK: Duration = Duration::from_millis(500);
const MAX_RANKS_PER_PROMOTION: u32 = 2;
const LONGEST_ANIMATION: Duration = TIME_PER_RANK.saturating_mul(MAX_RANKS_PER_PROMOTION);
const FRAMES_PER_RANK: u32 = 5;

/// A ranked quest's promotion, as the player sees it.
pub struct PromotionView {
    pub task: PromotionTask,
    has_animation_started: bool,
    animation_time: Duration,
}

impl PromotionView {
    pub fn new(task: PromotionTask, speed: Speed) -> Self {
        let animation_time =
            if speed == Speed::Instant { LONGEST_ANIMATION } else { Duration::ZERO };
        Self { task, has_animation_started: false, animation_time }
    }

    /// Returns `None` until the promotion has been worked out.
    pub fn result(&self) -> Option<Promotion> {
        *self.task.get()?
    }

    /// Returns `None` until the promotion has been worked out.
    pub fn is_first_win_at_last_rank(&self) -> Option<bool> {
        let finished_result = self.task.get()?;
        let Some(promotion) = finished_result else { return Some(false) };
        let win_count = 1;
        Some(promotion.decision == PromotionDecision::WonAtLastRank(win_count))
    }

    /// The rank that the animation has reached. A daily quest shows no rank, since it can't promote.
    pub fn shown_rank(&self) -> Option<Rank> {
        let Promotion { quest_rank, current_rank, decision, .. } = self.result()?;
        match decision {
            PromotionDecision::PromotedTo(new_rank) => {
                let ranks_climbed = self.animation_time.div_duration_f32(TIME_PER_RANK) as usize;
                let ranks_to_show =
                    Rank::all().filter(|rank| (quest_rank..=new_rank).contains(rank));
                // The animation starts at `quest_rank`, and stops at `new_rank`.
                ranks_to_show.take(1 + ranks_climbed).last()
            }
            PromotionDecision::NotEarned
            | PromotionDecision::WonAtLastRank(_)
            | PromotionDecision::AlreadyPromoted
            | PromotionDecision::Coached
            | PromotionDecision::Practice => Some(current_rank),
            PromotionDecision::Daily => None,
        }
    }

    /// Returns the shown rank, but only once the animation has climbed above the quest's rank.
    pub fn newly_reached_rank(&self) -> Option<Rank> {
        let promotion = self.result()?;
        let shown_rank = self.shown_rank()?;
        let is_promoted = matches!(promotion.decision, PromotionDecision::PromotedTo(_));
        if is_promoted && shown_rank > promotion.quest_rank { Some(shown_rank) } else { None }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        // The time spent waiting for the result doesn't count toward the animation.
        if self.has_animation_started {
            self.animation_time += elapsed;
        }
        self.has_animation_started = self.result().is_some();
    }

    pub fn time_until_next_frame(&self) -> Option<Duration> {
        let PromotionDecision::PromotedTo(new_rank) = self.result()?.decision else { return None };
        let shown_rank = self.shown_rank()?;
        let is_climbing = self.has_animation_started && shown_rank < new_rank;
        if is_climbing { Some(TIME_PER_RANK / FRAMES_PER_RANK) } else { None }
    }

    pub fn skip_animation(&mut self) {
        self.animation_time = LONGEST_ANIMATION;
    }
}
