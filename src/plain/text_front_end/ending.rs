//! What plain mode prints once a game is over: the review, the new rank and the challenge code.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::coach::Review;
use crate::session::Session;
use crate::store::Record;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    pub(super) fn print_ending(&mut self, session: &Session) -> io::Result<()> {
        let record = session.record();
        let review = Review::in_brief(&record.seeded_game, self.services.solvers())
            .expect("the game is over");
        self.print_result_and_review(record, &review)?;
        self.print_promotion(record, &review)?;
        // The hint about retrying needs to know whether the last save succeeded.
        self.services.finish();
        self.print_retry_hint(session, &review)?;

        if let Some(games) = session.comparison() {
            self.narrator.lesson(&review)?;
            let compares_an_earlier_game = games.yours != *record;
            if compares_an_earlier_game {
                self.narrator.print_paragraph(&self.lang.already_played())?;
            }
            self.print_comparison(&games)
        } else {
            self.print_challenge_code(record)?;
            self.narrator.lesson(&review)
        }
    }

    /// The full review is left out if the game had no choices, or could not have gone better.
    pub(super) fn print_result_and_review(
        &mut self,
        record: &Record,
        review: &Review,
    ) -> io::Result<()> {
        if !review.has_choices() {
            return self.narrator.print_result(&record.seeded_game, review.ending);
        }
        if review.ending.is_a_clean_sweep() {
            self.narrator.print_result(&record.seeded_game, review.ending)?;
            return self.narrator.print_line(&self.lang.conclusion(review));
        }
        self.narrator.review(record, review)?;
        if let Some(share) = self.services.share(record, review) {
            self.narrator.print_daily_share(&share)?;
        }
        Ok(())
    }

    fn print_promotion(&mut self, record: &Record, review: &Review) -> io::Result<()> {
        if let Some(promotion) = self.services.promotion(record, review)
            && let Some(announcement) = self.lang.promotion_in_words(promotion)
        {
            self.narrator.print_paragraph(&announcement)?;
        }
        Ok(())
    }

    fn print_retry_hint(&mut self, session: &Session, review: &Review) -> io::Result<()> {
        if session.is_saved()
            && !review.ending.is_a_clean_sweep()
            && let Some(&costliest_step) = review.costliest().first()
        {
            let game_id = self.lang.say(session.id());
            self.narrator.print_paragraph(&self.lang.retry_hint(game_id, costliest_step))?;
        }
        Ok(())
    }

    fn print_challenge_code(&mut self, record: &Record) -> io::Result<()> {
        let Ok(to_send) = self.services.code_to_send(record) else { return Ok(()) };
        self.narrator.print_paragraph(&self.lang.to_challenge_send(to_send.code.command()))?;
        if to_send.first_game.is_some() {
            self.narrator.print_line(&self.lang.code_of_the_first_game())?;
        }
        Ok(())
    }
}
