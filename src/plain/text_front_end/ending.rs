//! What plain mode prints once a game is over: the review, the new rank and the challenge code.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::coach::Review;
use crate::session::Session;
use crate::store::Record;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    pub(super) fn print_ending(&mut self, session: &Session) -> io::Result<()> {
        let record = session.record();
        let review =
            Review::solve_skipping_good_doors(&record.seeded_game, self.services.solvers())
                .expect("the game is over");
        self.print_result_and_review(record, &review)?;
        self.apply_and_print_promotion(record, &review)?;
        // The retry hint is printed only for a saved game, so the last save must finish first.
        self.services.wait_for_saves_and_grades();
        self.print_retry_hint(session, &review)?;

        if let Some(games) = session.games_to_compare() {
            self.narrator.print_lesson(&review)?;
            // If the player had played these dice before, the first attempt is the one compared.
            let compares_an_earlier_game = games.own_record != *record;
            if compares_an_earlier_game {
                self.narrator.print_paragraph(&self.lang.dice_already_played())?;
            }
            self.print_comparison(&games)
        } else {
            self.print_challenge_code(record)?;
            self.narrator.print_lesson(&review)
        }
    }

    /// The full review is left out if the game had no choices, or if the champion won all three
    /// fights.
    pub(super) fn print_result_and_review(
        &mut self,
        record: &Record,
        review: &Review,
    ) -> io::Result<()> {
        if !review.has_choices() {
            return self.narrator.print_result(&record.seeded_game, review.ending);
        }
        if review.ending.won_every_fight() {
            self.narrator.print_result(&record.seeded_game, review.ending)?;
            return self.narrator.print_line(&self.lang.review_conclusion(review));
        }
        self.narrator.print_review(record, review)?;
        if let Some(share) = self.services.daily_share(record, review) {
            self.narrator.print_daily_share(&share)?;
        }
        Ok(())
    }

    /// After a ranked quest, updates the rank of the hero's class and prints the result.
    fn apply_and_print_promotion(&mut self, record: &Record, review: &Review) -> io::Result<()> {
        if let Some(promotion) = self.services.decide_promotion(record, review)
            && let Some(announcement) = self.lang.plain_promotion_report(promotion)
        {
            self.narrator.print_paragraph(&announcement)?;
        }
        Ok(())
    }

    /// Tells the player how to retry the game from its worst choice.
    fn print_retry_hint(&mut self, session: &Session, review: &Review) -> io::Result<()> {
        if session.is_saved()
            && !review.ending.won_every_fight()
            && let Some(&costliest_step) = review.costliest_steps().first()
        {
            let game_id = self.lang.say(session.id());
            self.narrator.print_paragraph(&self.lang.retry_hint(game_id, costliest_step))?;
        }
        Ok(())
    }

    fn print_challenge_code(&mut self, record: &Record) -> io::Result<()> {
        let Ok(to_send) = self.services.code_to_send(record) else { return Ok(()) };
        self.narrator
            .print_paragraph(&self.lang.challenge_code_line(to_send.code.accept_command()))?;
        if to_send.earlier_game_id.is_some() {
            self.narrator.print_line(&self.lang.code_is_of_your_first_game())?;
        }
        Ok(())
    }
}
