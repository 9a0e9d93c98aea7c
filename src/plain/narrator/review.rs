//! Describes a finished game: its result, its review and its lesson. A review judges the game step by
//! step, where a step is one action and the dice that follow. The lesson names the player's costliest
//! habit.

use std::io::{self, Write};

use super::Narrator;
use crate::coach::{Review, Step};
use crate::rules::{Ending, Event, SeededGame};
use crate::session::DailyShare;
use crate::store::Record;

impl<W: Write> Narrator<W> {
    pub fn print_result(&mut self, seeded_game: &SeededGame, ending: Ending) -> io::Result<()> {
        let lang = self.locale.lang;
        let result = lang.game_summary(seeded_game.setup(), ending);
        self.print_line(&format!("{result} {}.", lang.seed_number(seeded_game.seed())))
    }

    pub fn print_review(&mut self, record: &Record, review: &Review) -> io::Result<()> {
        let seeded_game = &record.seeded_game;
        self.print_result(seeded_game, review.ending)?;
        self.print_overview(seeded_game, review)?;
        self.print_key_steps(seeded_game, review)?;
        self.print_totals(review)
    }

    pub fn print_lesson(&mut self, review: &Review) -> io::Result<()> {
        if let Some(lesson) = self.locale.lang.lesson_line(review) {
            self.print_paragraph(&lesson)?;
        }
        Ok(())
    }

    /// Prints the result of a daily challenge, for the player to send to friends.
    pub fn print_daily_share(&mut self, share: &DailyShare) -> io::Result<()> {
        let in_colour = false;
        self.print_paragraph(&self.locale.text_to_share(share, in_colour))
    }

    fn print_overview(&mut self, seeded_game: &SeededGame, review: &Review) -> io::Result<()> {
        let lang = self.locale.lang;
        self.print_paragraph(&format!(
            "{}. {}",
            lang.review_label(),
            lang.review_conclusion(review)
        ))?;
        if let Some(coach_result) = lang.coach_result_on_same_dice(review) {
            self.print_line(&coach_result)?;
        }
        for stage_steps in review.steps_by_stage() {
            if let Some(stage_result) = lang.describe_stage_result(stage_steps) {
                self.print_line(&stage_result)?;
            }
        }
        if let Some(quest) = seeded_game.game().quest() {
            let best_door_of_each_stage = &review.best_door_indices;
            self.print_line(&lang.describe_best_road(quest, best_door_of_each_stage))?;
        }
        Ok(())
    }

    /// Prints the step that did the most to decide the game, and then the player's other worst choices.
    fn print_key_steps(&mut self, seeded_game: &SeededGame, review: &Review) -> io::Result<()> {
        let lang = self.locale.lang;
        let turning_point = review.turning_point();
        if let Some(step) = turning_point {
            let when_played = lang.moment_name(step).to_lowercase();
            let heading = lang.labelled(lang.turning_point_heading(), when_played);
            self.print_step(&heading, seeded_game, review, step)?;
        }
        for step in review.costliest_steps() {
            if Some(step) != turning_point {
                self.print_step(&lang.moment_name(step), seeded_game, review, step)?;
            }
        }
        Ok(())
    }

    fn print_totals(&mut self, review: &Review) -> io::Result<()> {
        let lang = self.locale.lang;
        self.print_paragraph(&lang.explain_luck_and_mistakes(review))?;
        if let Some(verdict_counts) = lang.verdict_counts(review)
            && let Some(accuracy) = review.accuracy
        {
            self.print_line(&format!("{} ({verdict_counts}).", lang.accuracy_figure(accuracy)))?;
        }
        Ok(())
    }

    /// Prints one step of a review: the position as it was, the luck of its dice, and the choice.
    fn print_step(
        &mut self,
        heading: &str,
        seeded_game: &SeededGame,
        review: &Review,
        step: Step,
    ) -> io::Result<()> {
        self.print_paragraph(&format!("{heading}."))?;
        // `heading` has already named the turn, so keep the calls below from announcing it again.
        self.last_announced_turn = step.turn;

        let game_before = seeded_game.rewound_to(step.index);
        self.print_past_position(&game_before, step.turn)?;
        if let Some(luck) = self.locale.lang.describe_luck(review, step) {
            self.print_line(&luck)?;
        }
        self.print_past_choice(&game_before, step.played, Some(review))
    }

    /// Prints a position, followed by the dice on the table or the champions on offer.
    fn print_past_position(&mut self, rewound_game: &SeededGame, turn: u32) -> io::Result<()> {
        let lang = self.locale.lang;
        let setup = rewound_game.setup();
        if let Some(quest) = rewound_game.game().quest()
            && quest.fight().is_none()
        {
            return self.print_line(&lang.describe_hero_at_doors(quest));
        }

        self.print_position(rewound_game.game())?;
        match rewound_game.latest_events().last() {
            // In a joust, the dragon chooses its move after the dice fall. Printing the whole turn
            // shows both the dice and the move.
            Some(Event::DragonMoveChosen { .. }) => {
                let events_of_turn: Vec<_> =
                    rewound_game.all_events().filter(|event| event.turn() == Some(turn)).collect();
                self.print_events(&events_of_turn, setup)
            }
            Some(event @ (Event::Dice { .. } | Event::Draft { .. })) => {
                self.print_line(&lang.describe_event(event, setup))
            }
            _ => Ok(()),
        }
    }
}
