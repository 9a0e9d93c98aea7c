//! Tells the player when a game won't count in the usual way towards the statistics and ranks.
//!
//! That is so for a daily challenge, for a game in which the player asked the coach for advice, and
//! for practice. A game is practice when the player could have known the dice.

use super::Session;
use crate::store::SeedOrigin;

/// Why a game counts in a special way, or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatusNotice {
    Daily,
    /// The game was begun as a daily challenge. That day has ended, so the game is now practice.
    ExpiredDaily,
    /// The game is practice, because the dice came from a friend's code.
    FriendsChallenge,
    Practice,
    /// A ranked quest that is practice, and so earns no promotion.
    RankedPractice,
    /// The player has just asked the coach, for the first time in this game.
    CoachJustAsked,
    /// The player is resuming a game in which they asked the coach.
    CoachAskedEarlier,
    /// The hero's class was promoted after this quest began, so the quest's rank is now too low.
    BelowClassRank,
}

impl Session {
    /// Returns what the player has yet to be told. Each notice is returned only once.
    pub fn take_game_status_notice(&mut self) -> Option<GameStatusNotice> {
        self.pending_notice.take()
    }

    /// Works out what to tell the player as the game is opened.
    pub(super) fn prepare_game_status_notice(&mut self) {
        self.pending_notice = self.notice_on_opening();
    }

    fn notice_on_opening(&self) -> Option<GameStatusNotice> {
        if self.seeded_game().ending().is_some() {
            return None;
        }
        let is_ranked = self.seeded_game().setup().rank().is_some();
        let is_from_friends_code = self.record.friend_code.is_some();
        match self.record.origin {
            SeedOrigin::Daily(_) => Some(GameStatusNotice::Daily),
            SeedOrigin::Practice if self.was_begun_as_daily() => {
                Some(GameStatusNotice::ExpiredDaily)
            }
            SeedOrigin::Practice if is_from_friends_code => {
                Some(GameStatusNotice::FriendsChallenge)
            }
            SeedOrigin::Practice if is_ranked => Some(GameStatusNotice::RankedPractice),
            SeedOrigin::Practice => Some(GameStatusNotice::Practice),
            SeedOrigin::Random if self.record.coached => Some(GameStatusNotice::CoachAskedEarlier),
            SeedOrigin::Random if self.is_below_class_rank() => {
                Some(GameStatusNotice::BelowClassRank)
            }
            SeedOrigin::Random => None,
        }
    }

    /// The id of a daily challenge contains a date, even after the game has become practice.
    fn was_begun_as_daily(&self) -> bool {
        self.id.daily_date().is_some()
    }

    fn is_below_class_rank(&self) -> bool {
        // A quest that isn't stored yet has only just begun, so no promotion can have come since.
        let is_stored = self.services.store().has_record(&self.id);
        is_stored && self.services.is_below_class_rank(self.seeded_game().setup())
    }
}
