//! Keeps each class's rank up to date. Promotions are worked out from the history of finished quests.
//! So no promotion is lost or counted twice, even if the program is killed or runs twice at once.
//!
//! A promotion depends on whether the quest was won, and on the points of win chance that the player
//! lost to mistakes. To *grade* a quest is to work out those points, which is slow.

use super::saver::SaveTarget;
use super::{Services, lock};
use crate::odds::Points;
use crate::rules::quest::Rank;
use crate::rules::{Class, Ending, Setup};
use crate::store::{ClassRanks, History, HistoryEntry, RankResult, SeedOrigin, StoreError};

/// Returns `None` for any game but a ranked quest.
pub(super) fn class_and_rank(setup: Setup) -> Option<(Class, Rank)> {
    Some((setup.class()?, setup.rank()?))
}

/// What a finished ranked quest earns: a promotion, a win at the last rank, or nothing. The caller
/// must check that the quest had random dice and no coaching.
pub(super) fn rank_result_if_earned(
    setup: Setup,
    seed: u64,
    ending: Ending,
    points_lost: Points,
) -> Option<RankResult> {
    let (class, quest_rank) = class_and_rank(setup)?;
    let earned_rank = quest_rank.after_quest(ending.won, points_lost.into());
    let is_promoted = earned_rank > quest_rank;
    let is_win_at_last_rank = ending.won && quest_rank == Rank::LAST;
    if is_promoted || is_win_at_last_rank {
        Some(RankResult { class, from: quest_rank, to: earned_rank, seed })
    } else {
        None
    }
}

/// Whether `entry` is a quest whose result could still change `ranks`.
fn could_change_ranks(entry: &HistoryEntry, ranks: &ClassRanks) -> bool {
    let Some((class, quest_rank)) = class_and_rank(entry.setup) else { return false };
    let has_random_dice = entry.origin == SeedOrigin::Random;
    let is_finished = entry.ending.is_some();
    // A quest can be above its class's rank if the files of earlier quests were lost.
    let is_at_or_above_class_rank = quest_rank >= ranks.rank(class);
    has_random_dice && !entry.coached && is_finished && is_at_or_above_class_rank
}

/// The class of the latest ranked quest in which the player could choose a class.
fn last_chosen_class(history: &History) -> Option<Class> {
    let newest_first = &history.entries;
    for entry in newest_first {
        // A daily challenge or a friend's code dictates the class.
        let is_class_dictated = entry.origin.daily_date().is_some() || entry.is_from_friends_code;
        if !is_class_dictated && let Some((class, _rank)) = class_and_rank(entry.setup) {
            return Some(class);
        }
    }
    None
}

impl Services {
    /// Returns every class's rank. This reads the history, and grades any quest that could still
    /// change a rank. Other quests are left ungraded, to save time.
    pub fn class_ranks(&self) -> ClassRanks {
        self.class_ranks_from(&self.history_without_slow_grading())
    }

    /// Returns every class's rank, and the class that the player last chose for a ranked quest.
    pub fn class_ranks_and_last_class(&self) -> (ClassRanks, Option<Class>) {
        let history = self.history_without_slow_grading();
        (self.class_ranks_from(&history), last_chosen_class(&history))
    }

    /// Returns every class's rank, by merging the ranks in memory, the ranks on disk and the
    /// promotions in `history`. The result is saved if the disk lacks any of it.
    pub fn class_ranks_from(&self, history: &History) -> ClassRanks {
        let mut ranks = lock(&self.known_ranks).clone();
        let stored_ranks = self.read_stored_ranks();
        if let Some(stored_ranks) = &stored_ranks {
            ranks.merge(stored_ranks);
        }
        self.add_results_of_quests(history, &mut ranks);
        self.remember_and_save_ranks(&ranks, stored_ranks.as_ref());
        ranks
    }

    /// Reads the ranks file. Returns `None` if the file is unreadable and must be written anew.
    fn read_stored_ranks(&self) -> Option<ClassRanks> {
        // A tool that syncs folders may have left copies of the file beside the original.
        self.merge_rank_copies_once.call_once(|| {
            self.store().merge_copies::<ClassRanks>(|notice| self.saver.report(notice));
        });
        match self.store().read() {
            Ok(ranks) => Some(ranks),
            // `None` would ask for a new file, but without a home folder there is nowhere to write it.
            Err(StoreError::NoHome) => Some(ClassRanks::default()),
            Err(_) => None,
        }
    }

    /// Adds to `ranks` what the quests of `history` have earned. Ungraded quests are graded on the way.
    fn add_results_of_quests(&self, history: &History, ranks: &mut ClassRanks) {
        let oldest_first = history.entries.iter().rev();
        let mut quests: Vec<_> =
            oldest_first.filter(|entry| could_change_ranks(entry, ranks)).collect();
        // Lower ranks come first. The sort is stable, so the quests of one rank stay oldest first.
        quests.sort_by_key(|quest| quest.setup.rank());
        let total_to_grade = quests.iter().filter(|quest| quest.needs_grading()).count();
        let mut graded_count = 0;
        for quest in quests {
            // Check again, because an earlier quest in this loop may have promoted the class.
            if !could_change_ranks(quest, ranks) {
                continue;
            }
            let mut quest = quest.clone();
            if quest.needs_grading() {
                self.report_grading_progress(graded_count, total_to_grade);
                self.grade(&mut quest);
                graded_count += 1;
            }
            if let Some(ending) = quest.ending
                && let Some(points_lost) = quest.points_lost
                && let Some(result) =
                    rank_result_if_earned(quest.setup, quest.seed, ending, points_lost)
            {
                ranks.add(result);
            }
        }
        // Report that all is done, even if the loop skipped some quests.
        self.report_grading_progress(total_to_grade, total_to_grade);
    }

    /// Whether `setup` is a ranked quest below the current rank of its class. Only the ranks on disk
    /// and in memory are consulted, not the history.
    pub(super) fn is_below_class_rank(&self, setup: Setup) -> bool {
        let Some((class, quest_rank)) = class_and_rank(setup) else { return false };
        let mut ranks = self.store().read::<ClassRanks>().unwrap_or_default();
        ranks.merge(&lock(&self.known_ranks));
        quest_rank < ranks.rank(class)
    }

    /// Adds `ranks` to the ranks in memory, and saves the result in the background.
    /// The save is skipped if `stored_ranks` already holds everything in `ranks`.
    pub(super) fn remember_and_save_ranks(
        &self,
        ranks: &ClassRanks,
        stored_ranks: Option<&ClassRanks>,
    ) {
        lock(&self.known_ranks).merge(ranks);
        let is_already_on_disk =
            stored_ranks.is_some_and(|stored| stored.has_every_result_of(ranks));
        if !is_already_on_disk {
            let services = self.clone();
            self.saver.save(SaveTarget::Ranks, move || services.write_known_ranks());
        }
    }

    /// This writes to the disk, so only the saving thread calls it.
    pub(super) fn write_known_ranks(&self) -> Result<(), StoreError> {
        let known_ranks = lock(&self.known_ranks).clone();
        let add_known_ranks = |stored: &mut ClassRanks| stored.merge(&known_ranks);
        self.store().update(add_known_ranks, |notice| self.saver.report(notice))
    }
}
