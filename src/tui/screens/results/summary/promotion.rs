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
    /// Decides the promotion in the background.
    pub task: PromotionTask,
    has_animation_started: bool,
    /// How much of the animation has played.
    animation_time: Duration,
}

impl PromotionView {
    pub fn new(task: PromotionTask, speed: Speed) -> Self {
        let mut view = Self { task, has_animation_started: false, animation_time: Duration::ZERO };
        if speed == Speed::Instant {
            view.skip_animation();
        }
        view
    }

    /// The task's result, once there is one. Its `decision` says whether the class was promoted.
    pub fn result(&self) -> Option<Promotion> {
        self.task.get_if_some().copied()
    }

    /// Returns `None` while the task is running.
    pub fn is_first_win_at_last_rank(&self) -> Option<bool> {
        let is_task_running = self.task.get().is_none();
        if is_task_running {
            return None;
        }
        let Some(promotion) = self.result() else { return Some(false) };
        match promotion.decision {
            PromotionDecision::WonAtLastRank(win_count) => Some(win_count == 1),
            _ => Some(false),
        }
    }

    /// The rank that the animation has reached. Returns `None` while there is no result, and for a
    /// daily challenge.
    pub fn shown_rank(&self) -> Option<Rank> {
        let Promotion { quest_rank: old_rank, current_rank, decision, .. } = self.result()?;
        match decision {
            PromotionDecision::PromotedTo(new_rank) => {
                let ranks_climbed = self.animation_time.div_duration_f32(TIME_PER_RANK) as usize;
                let ranks_from_old_to_new =
                    Rank::all().filter(|rank| (old_rank..=new_rank).contains(rank));
                let shown_so_far = ranks_from_old_to_new.take(1 + ranks_climbed);
                shown_so_far.last()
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
        // The animation starts when the result arrives. Time spent waiting for it doesn't count.
        if self.has_animation_started {
            self.animation_time += elapsed;
        }
        self.has_animation_started = self.result().is_some();
    }

    pub fn time_until_next_frame(&self) -> Option<Duration> {
        let promotion = self.result()?;
        let PromotionDecision::PromotedTo(new_rank) = promotion.decision else { return None };
        let shown_rank = self.shown_rank()?;
        let is_climbing = self.has_animation_started && shown_rank < new_rank;
        if is_climbing { Some(TIME_PER_RANK / FRAMES_PER_RANK) } else { None }
    }

    pub fn skip_animation(&mut self) {
        self.animation_time = LONGEST_ANIMATION;
    }
}
