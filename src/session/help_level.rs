//! Decides whether the player may see the chance of winning, and may ask the coach for advice.

use super::{GameStatusNotice, Session};
use crate::store::{Record, Settings};

/// How much help a game gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpLevel {
    /// The chance of winning is hidden and there is no coach, as in a daily or a friend's challenge.
    Forbidden,
    /// The coach answers if it is asked, but the chance of winning isn't shown.
    OnRequest,
    /// The chance of winning is always shown.
    ChanceShown,
}

impl HelpLevel {
    /// Watching a replay mustn't be a way to cheat, so an unfinished game keeps its limits on help.
    pub fn in_a_replay(record: &Record, settings: Settings) -> Self {
        let is_finished = record.seeded_game.ending().is_some();
        if is_finished {
            Self::from_settings(settings)
        } else {
            Self::during_play(record, settings)
        }
    }

    fn during_play(record: &Record, settings: Settings) -> Self {
        if is_help_forbidden(record) {
            Self::Forbidden
        } else if record.seeded_game.setup().kind().has_fights_without_dice() {
            // With no dice to roll, the chance of winning would give the fight's result away.
            Self::OnRequest
        } else {
            Self::from_settings(settings)
        }
    }

    fn from_settings(settings: Settings) -> Self {
        let wants_chance_shown = settings.win_chance;
        if wants_chance_shown { Self::ChanceShown } else { Self::OnRequest }
    }
}

fn is_help_forbidden(record: &Record) -> bool {
    let is_daily_challenge = record.origin.daily_date().is_some();
    let is_friends_challenge = record.friend_code.is_some();
    is_daily_challenge || is_friends_challenge
}

impl Session {
    /// The help that a person gets in this game.
    pub fn help_level(&self, settings: Settings) -> HelpLevel {
        HelpLevel::during_play(&self.record, settings)
    }

    /// A script can't ask the coach, so it is told the chance of winning unless help is forbidden.
    pub fn help_level_for_scripts(&self) -> HelpLevel {
        if is_help_forbidden(&self.record) { HelpLevel::Forbidden } else { HelpLevel::ChanceShown }
    }

    /// Whether the player may ask the coach now.
    pub fn can_ask_coach(&self) -> bool {
        self.seeded_game().setup().kind().has_choices()
            && self.seeded_game().ending().is_none()
            && !is_help_forbidden(&self.record)
    }

    /// Records that the player asked the coach. The game then can't earn a rank or extend a winning
    /// streak, and a notice will say so.
    pub fn mark_coached(&mut self) {
        if !self.record.coached {
            self.record.coached = true;
            self.pending_notice = Some(GameStatusNotice::CoachJustAsked);
            self.save();
        }
    }
}
