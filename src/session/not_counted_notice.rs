//! What a player should be told about how a game counts towards their statistics and ranks.
//! A game counts in full unless it is practice, where the dice could be known, or the coach was asked.

use super::Session;
use crate::store::SeedOrigin;

/// Why a game counts in a special way, or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotCountedNotice {
    Daily,
    /// The game was begun as a daily challenge. That day has ended, so the game is now practice.
    ExpiredDaily,
    FriendsChallenge,
    Practice,
    /// A ranked quest that is practice, and so earns no promotion.
    RankedPractice,
    /// The coach has just been asked, for the first time in this game.
    CoachJustAsked,
    /// The coach had been asked before the game was left and opened again.
    CoachAskedEarlier,
    /// Another quest has since promoted the class above this quest's rank.
    BelowClassRank,
}

impl Session {
    /// Returns what the player has yet to be told. Each note is returned only once.
    pub fn take_not_counted_notice(&mut self) -> Option<NotCountedNotice> {
        self.pending_note.take()
    }

    /// Works out what to tell the player as the game is opened.
    pub(super) fn set_opening_note(&mut self) {
        self.pending_note = self.opening_note();
    }

    fn opening_note(&self) -> Option<NotCountedNotice> {
        if self.seeded_game().ending().is_some() {
            return None;
        }
        let is_ranked = self.seeded_game().setup().rank().is_some();
        let answers_a_friend = self.record.friend_code.is_some();
        match self.record.origin {
            SeedOrigin::Daily(_) => Some(NotCountedNotice::Daily),
            SeedOrigin::Practice if self.was_begun_as_daily() => {
                Some(NotCountedNotice::ExpiredDaily)
            }
            SeedOrigin::Practice if answers_a_friend => Some(NotCountedNotice::FriendsChallenge),
            SeedOrigin::Practice if is_ranked => Some(NotCountedNotice::RankedPractice),
            SeedOrigin::Practice => Some(NotCountedNotice::Practice),
            SeedOrigin::Random if self.record.coached => Some(NotCountedNotice::CoachAskedEarlier),
            SeedOrigin::Random if self.is_below_class_rank() => {
                Some(NotCountedNotice::BelowClassRank)
            }
            SeedOrigin::Random => None,
        }
    }

    /// A daily's id holds its date, and doesn't change when the game becomes practice.
    fn was_begun_as_daily(&self) -> bool {
        self.id.daily_date().is_some()
    }

    fn is_below_class_rank(&self) -> bool {
        // A quest that isn't stored yet has only just begun, so no promotion can have overtaken it.
        let is_stored = self.services.store().has_record(&self.id);
        is_stored && self.services.is_below_class_rank(self.seeded_game().setup())
    }
}
