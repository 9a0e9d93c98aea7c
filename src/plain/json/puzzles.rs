//! Puzzles in JSON.

use std::io::{self, Read, Write};

use super::by_action::win_chances;
use super::messages::{Message, PuzzleOrigin};
use super::prompt::ask_for_action;
use super::write_line;
use crate::coach::GradedAnswer;
use crate::plain::Input;
use crate::session::{PuzzleFilter, PuzzleSession, PuzzleSource, Question, Services, fresh_seed};
use crate::text::Lang;

/// Asks puzzles until the input ends. If the filter has a seed, it asks only that seed's puzzle.
pub fn play_puzzles(
    puzzle_filter: PuzzleFilter,
    services: &Services,
    mut input: Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<()> {
    let puzzles = PuzzleSession::new(services, puzzle_filter);
    loop {
        let mut question = puzzles.next_question(fresh_seed());
        let seeded_game = &question.puzzle.seeded_game;
        let source = if question.mistake().is_some() { "mistake" } else { "fresh" };
        let message = Message::choose(seeded_game, None, Some(source));
        let answer = ask_for_action(&message, seeded_game.game(), services, &mut input, output)?;
        let Some(action) = answer else { return Ok(()) };

        let attempt = puzzles.answer(&mut question, action).expect("the action is legal");
        // A script may stop the process as soon as it reads the solution, so save first.
        services.wait_for_saves();
        write_line(output, &solution_message(&question, &attempt))?;
        if puzzles.has_only_one_puzzle() {
            return Ok(());
        }
    }
}

fn solution_message(question: &Question, attempt: &GradedAnswer) -> Message<'static> {
    let origin = match &question.source {
        PuzzleSource::Generated { seed } => PuzzleOrigin::Fresh { seed: seed.to_string() },
        PuzzleSource::OwnMistake { mistake, .. } => {
            PuzzleOrigin::Mistake { played: mistake.played() }
        }
    };
    Message::PuzzleSolution {
        correct: attempt.is_correct(),
        best: attempt.advice.best,
        chances: win_chances(&attempt.advice),
        why: Lang::En.say(attempt.advice.reason),
        origin,
        tally: question.counts,
    }
}
