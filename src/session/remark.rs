//! What a player should know about how a game counts, before playing it.

use super::Session;
use crate::store::Origin;

/// Why a game counts in its own way, or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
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
    pub fn take_remark(&mut self) -> Option<Remark> {
        self.new_remark.take()
    }

    /// Works out what to say as the game is opened.
    pub(super) fn prepare_remark(&mut self) {
        self.new_remark = self.opening_remark();
    }

    fn opening_remark(&self) -> Option<Remark> {
        if self.duel().ending().is_some() {
            return None;
        }
        let is_ranked = self.duel().setup().rank().is_some();
        match self.record.origin {
            Origin::Daily(_) => Some(Remark::Daily),
            Origin::Practice if self.has_lapsed() => Some(Remark::LapsedDaily),
            Origin::Practice if self.record.friend_code.is_some() => Some(Remark::FriendsChallenge),
            Origin::Practice if is_ranked => Some(Remark::RankedPractice),
            Origin::Practice => Some(Remark::Practice),
            Origin::Fresh if self.record.coached => Some(Remark::Coached),
            Origin::Fresh if self.is_overtaken() => Some(Remark::Overtaken),
            Origin::Fresh => None,
        }
    }

    /// A new quest isn't stored yet, and is at its class's rank.
    fn is_overtaken(&self) -> bool {
        self.library.store().has(&self.id) && self.library.is_overtaken(self.duel().setup())
    }
}
