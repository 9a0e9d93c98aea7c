//! A sitting in plain mode: jousts between two people, who change sides after each.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::session::{Session, fresh_seed};
use crate::text::Answer;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    /// Plays `session`, and then return matches for as long as they are wanted.
    pub(super) fn sit(&mut self, mut session: Session) -> io::Result<()> {
        while let Some(record) = self.play_one(session)? {
            let offered = [Answer::ReturnMatch, Answer::Quit];
            let labels = offered.map(|it| self.narrator.label(it, None)).join(", ");
            let prompt = format!("\n{}.\n{labels}.", self.lang.say(record.score()));
            let named = |typed: &str| offered.into_iter().find(|it| it.is_named(typed, None));
            if self.ask(&prompt, named)? != Some(Answer::ReturnMatch) {
                break;
            }
            session = self.services.return_match(&record, fresh_seed());
        }
        Ok(())
    }
}
