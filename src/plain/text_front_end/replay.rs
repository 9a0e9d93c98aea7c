//! The replay of a stored game in plain mode.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::coach::Review;
use crate::store::Record;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    pub fn replay(&mut self, record: &Record) -> io::Result<()> {
        let setup = record.seeded_game.setup();
        self.narrator.print_line(&format!("{}.", self.lang.say(setup)))?;

        let review_if_finished = Review::solve(&record.seeded_game, self.services.solvers());
        let actions_to_keep = 0;
        let mut replayed_game = record.seeded_game.rewound_to(actions_to_keep);
        self.narrator.print_events(replayed_game.latest_events(), setup)?;
        for &action in record.seeded_game.actions() {
            self.narrator.print_past_choice(&replayed_game, action, review_if_finished.as_ref())?;
            let was_legal = replayed_game.play(action).is_ok();
            if was_legal {
                self.narrator.print_events(replayed_game.latest_events(), setup)?;
            }
        }

        let Some(review) = review_if_finished else {
            return self.narrator.print_line(&self.lang.unfinished_replay_ends());
        };
        self.print_result_and_review(record, &review)?;
        self.narrator.print_lesson(&review)
    }
}
