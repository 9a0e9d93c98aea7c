//! Puzzles in plain mode. A puzzle shows a position from a game, and asks for the best action.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::rules::{Event, SeededGame};
use crate::session::{PuzzleFilter, PuzzleSession, random_seed};
use crate::text::Answer;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    /// Asks puzzles until the player quits. If the filter has a seed, only that puzzle is asked.
    pub fn play_puzzles(&mut self, puzzle_filter: PuzzleFilter) -> io::Result<()> {
        let lang = self.lang;
        let session = PuzzleSession::new(self.services, puzzle_filter);
        loop {
            let mut question = session.next_question(random_seed());
            let seeded_game = &question.puzzle.seeded_game;
            let setup = seeded_game.setup();
            self.print_puzzle(seeded_game)?;
            let prompt = lang.puzzle_prompt(&question);
            let no_extra_commands = [];
            let answer = self.ask_for_action(seeded_game, &no_extra_commands, &prompt)?;
            // Anything but an action means that the player quit, or that the input ended.
            let Some(Answer::Act(action)) = answer else { return Ok(()) };

            let graded_answer = session.answer(&mut question, action).expect("the action is legal");
            self.narrator.print_line(&lang.puzzle_feedback(&question, &graded_answer))?;
            self.narrator.print_advice(&graded_answer.advice, setup)?;

            // A puzzle chosen by its seed has no score, and no other puzzle follows it.
            let Some(score) = question.score else { return Ok(()) };
            let score_line =
                lang.puzzle_statistics(score).expect("at least one puzzle has been answered");
            self.narrator.print_line(&format!("{score_line}\n"))?;
        }
    }

    fn print_puzzle(&mut self, seeded_game: &SeededGame) -> io::Result<()> {
        let lang = self.lang;
        let setup = seeded_game.setup();
        self.narrator.print_title(&lang.labelled(lang.puzzle_label(), lang.say(setup)))?;
        // Between a quest's fights the puzzle is to pick a door, so the player needs the map.
        if let Some(quest) = seeded_game.game().quest()
            && quest.fight().is_none()
        {
            self.narrator.print_line(&lang.describe_map(quest.map, quest.progress.difficulty))?;
        }
        // If the dice lie face up, the last event holds this turn's roll.
        if let Some(dice_event @ Event::Dice { .. }) = seeded_game.latest_events().last() {
            self.narrator.print_events(std::slice::from_ref(dice_event), setup)?;
        }
        self.narrator.print_position(seeded_game.game())
    }
}
