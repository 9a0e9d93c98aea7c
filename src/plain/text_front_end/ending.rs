//! What plain mode prints once a game is over: the review, the new rank and the challenge code.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::coach::Review;
use crate::session::Session;
use crate::store::Record;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    pub(super) fn print_ending(&mut self, session: &Session) -> io::Result<()> {
        let record = session.record();
        // To save time, this review doesn't explain the doors that the player chose well.
        let review =
            Review::solve_without_best_door_advice(&record.seeded_game, self.services.solvers())
                .expect("the game is over");
        self.print_result_and_review(record, &review)?;
        self.apply_and_print_promotion(record, &review)?;
        // The retry hint needs a saved game, so wait for the background jobs that write the game's file.
        self.services.wait_for_saves_and_grades();
        self.print_retry_hint(session, &review)?;

        // Only a friend's challenge has two games to compare: the player's and the friend's.
        if let Some(games) = session.games_to_compare() {
            self.narrator.print_lesson(&review)?;
            // If the player has played these dice before, the first attempt is the one compared.
            let played_these_dice_before = games.own_record != *record;
            if played_these_dice_before {
                self.narrator.print_paragraph(&self.lang.dice_already_played())?;
            }
            self.print_comparison(&games)
        } else {
            self.print_challenge_code(record)?;
            self.narrator.print_lesson(&review)
        }
    }

    /// Prints the result, with as much of the review as is useful.
    pub(super) fn print_result_and_review(
        &mut self,
        record: &Record,
        review: &Review,
    ) -> io::Result<()> {
        if !review.has_choices() {
            return self.narrator.print_result(&record.seeded_game, review.ending);
        }
        // Winning all three fights of Elemental Monsters leaves nothing to improve.
        if review.ending.won_every_fight() {
            self.narrator.print_result(&record.seeded_game, review.ending)?;
            return self.narrator.print_line(&self.lang.review_conclusion(review));
        }
        // The full review includes the result.
        self.narrator.print_review(record, review)?;
        // A daily challenge also gets a summary for the player to share.
        if let Some(summary) = self.services.daily_share(record, review) {
            self.narrator.print_daily_share(&summary)?;
        }
        Ok(())
    }

    /// After a ranked quest, updates the rank of the hero's class and announces the rank.
    fn apply_and_print_promotion(&mut self, record: &Record, review: &Review) -> io::Result<()> {
        if let Some(promotion) = self.services.apply_quest_to_ranks(record, review)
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
            && let Some(&worst_choice) = review.costliest_steps().first()
        {
            let game_id = self.lang.say(session.id());
            self.narrator.print_paragraph(&self.lang.retry_hint(game_id, worst_choice))?;
        }
        Ok(())
    }

    fn print_challenge_code(&mut self, record: &Record) -> io::Result<()> {
        // Some games have no code, such as a game with no choices.
        let Ok(code_to_send) = self.services.code_to_send(record) else { return Ok(()) };
        let command_for_friend = code_to_send.code.accept_command();
        self.narrator.print_paragraph(&self.lang.challenge_code_line(command_for_friend))?;
        // If the player has played these dice before, the code holds the first attempt.
        if code_to_send.earlier_game_id.is_some() {
            self.narrator.print_line(&self.lang.code_is_of_your_first_game())?;
        }
        Ok(())
    }
}
