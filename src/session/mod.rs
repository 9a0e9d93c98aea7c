//! A game being played and saved: the one path from any front end to the rules and the disk.

mod library;
mod scribe;

use std::sync::Arc;

use jiff::Timestamp;

pub use library::{Library, fresh_seed};

use crate::rules::{Action, Duel, Illegal};
use crate::store::{GameId, Record};
use scribe::{Page, Scribe};

/// What a front end is asked to show first.
pub enum Opening {
    Menu,
    /// It may be over already, as today's challenge can be.
    Play(Session),
    Replay(Record),
}

pub struct Session {
    id: GameId,
    record: Record,
    /// None for a game that is over, or that can't be saved.
    page: Option<Arc<Page>>,
    scribe: Scribe,
}

/// One more try, in case the disk has recovered since the last action.
impl Drop for Session {
    fn drop(&mut self) {
        if !self.is_saved() {
            self.save();
        }
    }
}

impl Session {
    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        self.record.duel.play(action)?;
        self.record.date = Timestamp::now();
        self.save();
        Ok(())
    }

    /// Rolls the dice, or attacks. False once the game is over.
    pub fn play_first_offer(&mut self) -> bool {
        let first = self.duel().game().legal().next();
        first.is_some_and(|action| self.play(action).is_ok())
    }

    pub fn has_coach(&self) -> bool {
        self.duel().setup().kind().has_choices() && !self.record.is_blind()
    }

    /// Returns whether this is the first time.
    pub fn mark_coached(&mut self) -> bool {
        let is_first = !std::mem::replace(&mut self.record.coached, true);
        if is_first {
            self.save();
        }
        is_first
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn duel(&self) -> &Duel {
        &self.record.duel
    }

    /// Whether all that [`Library::flush`] has waited for reached the disk.
    pub fn is_saved(&self) -> bool {
        self.page.as_ref().is_some_and(|page| page.is_written())
    }

    fn save(&self) {
        if let Some(page) = &self.page {
            self.scribe.save(page, self.record.clone());
        }
    }
}
