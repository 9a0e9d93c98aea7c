//! What a player should know about how a game counts, before playing it.

use super::Session;
use crate::store::SeedOrigin;

/// Why a game counts in its own way, or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountingNote {
    Daily,
    /// It was begun as a daily, and it is too late for it to count.
    LapsedDaily,
    FriendsChallenge,
    Practice,
    RankedPractice,
    /// The coach has just been asked, for the first time.
    CoachAsked,
    /// The coach was asked in an earlier sitting.
    Coached,
    /// Another quest has moved the class past this one's rank.
    Overtaken,
}

impl Session {
    /// Returns what the player has yet to be told, once.
    pub fn take_remark(&mut self) -> Option<CountingNote> {
        self.new_remark.take()
    }

    /// Works out what to say as the game is opened.
    pub(super) fn prepare_remark(&mut self) {
        self.new_remark = self.opening_remark();
    }

    fn opening_remark(&self) -> Option<CountingNote> {
        if self.seeded_game().ending().is_some() {
            return None;
        }
        let is_ranked = self.seeded_game().setup().rank().is_some();
        match self.record.origin {
            SeedOrigin::Daily(_) => Some(CountingNote::Daily),
            SeedOrigin::Practice if self.has_lapsed() => Some(CountingNote::LapsedDaily),
            SeedOrigin::Practice if self.record.friend_code.is_some() => {
                Some(CountingNote::FriendsChallenge)
            }
            SeedOrigin::Practice if is_ranked => Some(CountingNote::RankedPractice),
            SeedOrigin::Practice => Some(CountingNote::Practice),
            SeedOrigin::Fresh if self.record.coached => Some(CountingNote::Coached),
            SeedOrigin::Fresh if self.is_overtaken() => Some(CountingNote::Overtaken),
            SeedOrigin::Fresh => None,
        }
    }

    /// A new quest isn't stored yet, and is at its class's rank.
    fn is_overtaken(&self) -> bool {
        self.services.store().has(&self.id)
            && self.services.is_overtaken(self.seeded_game().setup())
    }
}
