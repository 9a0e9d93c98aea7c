//! Jousts between two people in plain mode. The players change sides after each joust.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use super::prompts::find_answer;
use crate::session::{Session, random_seed};
use crate::store::Record;
use crate::text::Answer;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    /// Plays the joust in `session`, and then rematches, until the players quit.
    pub(super) fn play_two_player_jousts(&mut self, mut session: Session) -> io::Result<()> {
        while let Some(finished_joust) = self.play_game(session)? {
            if !self.wants_rematch(&finished_joust)? {
                break;
            }
            session = self.services.start_rematch(&finished_joust, random_seed());
        }
        Ok(())
    }

    fn wants_rematch(&mut self, finished_joust: &Record) -> io::Result<bool> {
        let offered = [Answer::Rematch, Answer::Quit];
        let score = self.lang.say(finished_joust.match_score_with_this_game());
        let setup_of_current_game = None;
        let labels = self.answer_labels(&offered, setup_of_current_game).join(", ");
        let prompt = format!("\n{score}.\n{labels}.");
        let answer =
            self.ask(&prompt, |typed| find_answer(&offered, typed, setup_of_current_game))?;
        Ok(answer == Some(Answer::Rematch))
    }
}
