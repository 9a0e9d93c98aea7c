//! Puzzles in plain mode.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::rules::{Event, SeededGame};
use crate::session::{PuzzleFilter, PuzzleSession, random_seed};
use crate::text::Answer;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    /// Asks puzzles until the player quits. A filter with a seed gives just one puzzle.
    pub fn play_puzzles(&mut self, puzzle_filter: PuzzleFilter) -> io::Result<()> {
        let lang = self.lang;
        let puzzles = PuzzleSession::new(self.services, puzzle_filter);
        loop {
            let mut question = puzzles.next_question(random_seed());
            let seeded_game = &question.puzzle.seeded_game;
            let setup = seeded_game.setup();
            self.print_puzzle(seeded_game)?;
            let answer = self.ask_for_action(seeded_game, &[], &lang.puzzle_prompt(&question))?;
            let Some(Answer::Act(action)) = answer else { return Ok(()) };

            let graded_answer = puzzles.answer(&mut question, action).expect("the action is legal");
            self.narrator.print_line(&lang.puzzle_feedback(&question, &graded_answer))?;
            self.narrator.print_advice(&graded_answer.advice, setup)?;

            // A puzzle chosen by its seed isn't scored, and no other puzzle follows it.
            let Some(counts) = question.counts else { return Ok(()) };
            let Some(score) = lang.puzzle_statistics(counts) else { return Ok(()) };
            self.narrator.print_line(&format!("{score}\n"))?;
        }
    }

    fn print_puzzle(&mut self, seeded_game: &SeededGame) -> io::Result<()> {
        let lang = self.lang;
        let setup = seeded_game.setup();
        self.narrator.print_title(&lang.labelled(lang.puzzle_label(), lang.say(setup)))?;
        if let Some(quest) = seeded_game.game().quest()
            && quest.fight().is_none()
        {
            self.narrator.print_line(&lang.describe_map(quest.map, quest.progress.difficulty))?;
        }
        if let Some(dice_event @ Event::Dice { .. }) = seeded_game.latest_events().last() {
            self.narrator.print_events(std::slice::from_ref(dice_event), setup)?;
        }
        self.narrator.print_position(seeded_game.game())
    }
}
