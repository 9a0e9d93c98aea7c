//! Moves classes up the ladder. Promotions are worked out from the finished records, so a kill or a
//! second copy of Joute can neither lose one nor count it twice.

use super::saver::SaveTarget;
use super::{Services, locked};
use crate::coach::Review;
use crate::odds::Points;
use crate::rules::quest::{Rank, WELL_PLAYED_UNDER};
use crate::rules::{Class, Setup};
use crate::store::{ClassRanks, History, HistoryEntry, RankResult, Record, SeedOrigin, StoreError};

/// What a finished ranked quest did for its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promotion {
    pub class: Class,
    /// The rank that the quest was played at.
    pub played_at: Rank,
    /// The class's rank now.
    pub rank: Rank,
    pub won: bool,
    pub mistakes: Points,
    pub ruling: PromotionDecision,
}

/// Whether a quest moved its class, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromotionDecision {
    Up(Rank),
    Stays,
    /// It was won at the last rank, which makes this many wins there.
    Summit(u64),
    /// Another quest begun at the same rank moved the class first.
    Overtaken,
    Coached,
    Practice,
    Daily,
}

/// Whether mistakes of so many points still earn a rank.
pub fn is_well_played(mistakes: Points) -> bool {
    mistakes < f64::from(WELL_PLAYED_UNDER).into()
}

/// The class and the rank of a ranked quest.
fn ranked(setup: Setup) -> Option<(Class, Rank)> {
    setup.class().zip(setup.rank())
}

/// What a quest that counts adds to the ladder, if anything.
fn climb(setup: Setup, seed: u64, won: bool, mistakes: Points) -> Option<RankResult> {
    let (class, from) = ranked(setup)?;
    let to = from.after(won, is_well_played(mistakes));
    (to > from || won).then_some(RankResult { class, from, to, seed })
}

/// Whether a game is a finished quest that counts, at a rank that its class hasn't passed. It may be
/// at a higher one: that proves that the class had come so far, even if earlier climbs are lost.
fn may_climb(entry: &HistoryEntry, ladder: &ClassRanks) -> bool {
    let counts = entry.origin == SeedOrigin::Fresh && !entry.coached && entry.ending.is_some();
    counts && ranked(entry.setup).is_some_and(|(class, rank)| ladder.rank(class) <= rank)
}

impl Services {
    /// Reads the history and the ladder. It may wait for a solver.
    pub fn ladder(&self) -> ClassRanks {
        self.ladder_of(&self.quick_history())
    }

    /// The ladder, and the class of the latest ranked quest that the player chose.
    pub fn climb(&self) -> (ClassRanks, Option<Class>) {
        let history = self.quick_history();
        let is_chosen =
            |entry: &&HistoryEntry| entry.origin.daily().is_none() && !entry.answers_a_friend;
        let mut chosen = history.entries.iter().filter(is_chosen);
        (
            self.ladder_of(&history),
            chosen.find_map(|entry| ranked(entry.setup)).map(|(class, _)| class),
        )
    }

    /// The stored ladder, with every promotion in `history` that it lacks, which is then saved.
    pub fn ladder_of(&self, history: &History) -> ClassRanks {
        let mut ladder = locked(&self.ladder).clone();
        self.ladder_copies
            .call_once(|| self.store().merge_copies::<ClassRanks>(|news| self.saver.report(news)));
        let stored = self.store().read::<ClassRanks>();
        stored.iter().for_each(|stored| ladder.merge(stored));
        self.add_climbs(history, &mut ladder);
        // Without a home folder there is nothing to mend, and games say that they aren't saved.
        let stored = stored.or_else(|error| {
            if matches!(error, StoreError::NoHome) { Ok(ClassRanks::default()) } else { Err(error) }
        });
        self.keep(&ladder, stored.ok().as_ref());
        ladder
    }

    /// Adds what the quests of `history` have earned, and grades those that may have earned something.
    fn add_climbs(&self, history: &History, ladder: &mut ClassRanks) {
        let mut quests: Vec<_> =
            history.entries.iter().rev().filter(|entry| may_climb(entry, ladder)).collect();
        // The sort is stable, so within a rank the quest finished first goes first.
        quests.sort_by_key(|entry| entry.setup.rank());
        let ungraded = quests.iter().filter(|entry| entry.lacks_grades()).count();
        let mut graded = 0;
        for entry in quests {
            // An earlier quest may just have moved the class past this one.
            if !may_climb(entry, ladder) {
                continue;
            }
            let mut entry = entry.clone();
            if entry.lacks_grades() {
                self.tell_graded(graded, ungraded);
                self.grade(&mut entry);
                graded += 1;
            }
            if let Some(ending) = entry.ending
                && let Some(mistakes) = entry.mistakes
                && let Some(climb) = climb(entry.setup, entry.seed, ending.won, mistakes)
            {
                ladder.add(climb);
            }
        }
        self.tell_graded(ungraded, ungraded);
    }

    /// Counts a finished quest, even one that couldn't be saved. Returns `None` unless it is ranked.
    pub fn promotion(&self, record: &Record, review: &Review) -> Option<Promotion> {
        let (setup, seed, won) =
            (record.seeded_game.setup(), record.seeded_game.seed(), review.ending.won);
        let ((class, played_at), mistakes) = (ranked(setup)?, review.account.mistakes);
        let history = self.quick_history();
        let origin = history.origin_of(record);
        let mut ladder = self.ladder_of(&history);
        let counts = origin == SeedOrigin::Fresh && !record.coached;
        let climb = climb(setup, seed, won, mistakes);
        if let Some(climb) = climb.filter(|_| counts && ladder.rank(class) <= played_at) {
            let before = ladder.clone();
            ladder.add(climb);
            self.keep(&ladder, Some(&before));
        }
        let ruling = match (origin, ladder.earned_by(class, played_at, seed)) {
            (SeedOrigin::Daily(_), _) => PromotionDecision::Daily,
            (SeedOrigin::Practice, _) => PromotionDecision::Practice,
            (SeedOrigin::Fresh, Some(_)) if played_at == Rank::LAST => {
                PromotionDecision::Summit(ladder.wins_at_the_top(class))
            }
            (SeedOrigin::Fresh, Some(to)) => PromotionDecision::Up(to),
            (SeedOrigin::Fresh, None) if record.coached => PromotionDecision::Coached,
            (SeedOrigin::Fresh, None) if ladder.rank(class) > played_at => {
                PromotionDecision::Overtaken
            }
            (SeedOrigin::Fresh, None) => PromotionDecision::Stays,
        };
        Some(Promotion { class, played_at, rank: ladder.rank(class), won, mistakes, ruling })
    }

    /// Whether another quest is known to have moved the class past the rank of `setup`.
    pub(super) fn is_overtaken(&self, setup: Setup) -> bool {
        let Some((class, rank)) = ranked(setup) else { return false };
        let mut ladder = self.store().read::<ClassRanks>().unwrap_or_default();
        ladder.merge(&locked(&self.ladder));
        ladder.rank(class) > rank
    }

    /// Remembers `ladder`, and saves it unless the disk is known to hold as much.
    fn keep(&self, ladder: &ClassRanks, stored: Option<&ClassRanks>) {
        locked(&self.ladder).merge(ladder);
        let is_saved = stored.is_some_and(|stored| {
            let mut both = stored.clone();
            both.merge(ladder);
            both == *stored
        });
        if !is_saved {
            let services = self.clone();
            self.saver.save(SaveTarget::Ranks, move || services.save_ladder());
        }
    }

    /// Writes to the disk, so it runs on the saving thread.
    pub(super) fn save_ladder(&self) -> Result<(), StoreError> {
        let ladder = locked(&self.ladder).clone();
        self.store()
            .update(|stored: &mut ClassRanks| stored.merge(&ladder), |news| self.saver.report(news))
    }
}
