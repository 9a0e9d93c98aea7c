//! What the player may be shown of a game's odds. Every front end asks here.

use super::{Remark, Session};
use crate::store::{Record, Settings};

/// How much help a game gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// No odds and no coach, as in a daily and a friend's challenge.
    None,
    /// The coach answers if it is asked, but no chance is shown.
    OnRequest,
    ChanceShown,
}

impl Aid {
    /// A finished game has nothing left to hide.
    pub fn in_a_replay(record: &Record, settings: Settings) -> Self {
        match record.duel.ending() {
            Some(_) => Self::wanted(settings),
            None => Self::in_play(record, settings),
        }
    }

    fn in_play(record: &Record, settings: Settings) -> Self {
        if is_played_without_help(record) {
            Self::None
        } else if record.duel.setup().kind().has_fights_without_dice() {
            Self::OnRequest
        } else {
            Self::wanted(settings)
        }
    }

    fn wanted(settings: Settings) -> Self {
        if settings.win_chance { Self::ChanceShown } else { Self::OnRequest }
    }
}

fn is_played_without_help(record: &Record) -> bool {
    record.origin.daily().is_some() || record.friend_code.is_some()
}

impl Session {
    /// The help that a person gets in this game.
    pub fn aid(&self, settings: Settings) -> Aid {
        Aid::in_play(&self.record, settings)
    }

    /// The help that a script gets. It can't ask, so it is given whatever isn't forbidden.
    pub fn aid_for_a_script(&self) -> Aid {
        if is_played_without_help(&self.record) { Aid::None } else { Aid::ChanceShown }
    }

    pub fn has_coach(&self) -> bool {
        self.duel().setup().kind().has_choices()
            && self.duel().ending().is_none()
            && !is_played_without_help(&self.record)
    }

    /// Notes that the coach was asked, which changes how the game counts.
    pub fn mark_coached(&mut self) {
        if !self.record.coached {
            self.record.coached = true;
            self.new_remark = Some(Remark::CoachAsked);
            self.save();
        }
    }
}
