//! Puzzles in plain mode.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::rules::{Event, SeededGame};
use crate::session::{PuzzleFilter, PuzzleSession, fresh_seed};
use crate::text::Answer;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    /// Asks puzzles until the player quits. A puzzle that keeps no tally is the only one asked.
    pub fn play_puzzles(&mut self, puzzle_filter: PuzzleFilter) -> io::Result<()> {
        let lang = self.lang;
        let puzzles = PuzzleSession::new(self.services, puzzle_filter);
        loop {
            let mut question = puzzles.next_question(fresh_seed());
            let seeded_game = &question.puzzle.seeded_game;
            let setup = seeded_game.setup();
            self.print_puzzle(seeded_game)?;
            let answer = self.ask_for_action(seeded_game, &[], &lang.puzzle_prompt(&question))?;
            let Some(Answer::Act(action)) = answer else { return Ok(()) };

            let attempt = puzzles.answer(&mut question, action).expect("the action is legal");
            self.narrator.print_line(&lang.puzzle_feedback(&question, &attempt))?;
            self.narrator.print_advice(&attempt.advice, setup)?;

            let Some(tally) = question.counts.and_then(|counts| lang.puzzle_statistics(counts))
            else {
                return Ok(());
            };
            self.narrator.print_line(&format!("{tally}\n"))?;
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
