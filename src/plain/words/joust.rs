//! A sitting in plain mode: jousts between two people, who change sides after each.

use std::io::{self, Read, Write};

use super::Words;
use crate::rules::Duel;
use crate::session::{Session, Sitting, fresh_seed};
use crate::store::Origin;
use crate::text::Answer;

impl<R: Read, W: Write> Words<'_, R, W> {
    /// Plays `session`, and then return matches for as long as they are wanted.
    pub(super) fn sit(&mut self, mut session: Session) -> io::Result<()> {
        let (setup, mut sitting) = (session.duel().setup(), Sitting::default());
        while let Some(ending) = self.play_one(session, sitting)? {
            sitting = sitting.won_by(ending.winner());
            let offered = [Answer::ReturnMatch, Answer::Quit];
            let labels = offered.map(|it| self.narrator.label(it, None)).join(", ");
            let prompt = format!("\n{}.\n{labels}.", self.lang.say(sitting));
            let named = |typed: &str| offered.into_iter().find(|it| it.is_named(typed, None));
            if self.ask(&prompt, named)? != Some(Answer::ReturnMatch) {
                break;
            }
            sitting = sitting.with_sides_changed();
            session = self.library.start(Duel::new(setup, fresh_seed()), Origin::Fresh);
        }
        Ok(())
    }
}
