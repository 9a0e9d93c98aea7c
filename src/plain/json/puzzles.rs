//! Puzzles in JSON. A puzzle comes from one of the player's own mistakes, or is *fresh*: generated
//! from a seed.

use std::io::{self, Read, Write};

use super::by_action::win_chances;
use super::messages::{Message, PuzzleOrigin};
use super::prompt::ask_for_action;
use super::write_line;
use crate::coach::GradedAnswer;
use crate::plain::Input;
use crate::session::{PuzzleFilter, PuzzleSession, PuzzleSource, Question, Services, random_seed};
use crate::text::Lang;

/// Asks puzzles until the input ends. If `puzzle_filter` has a seed, asks only that seed's puzzle.
pub fn play_puzzles(
    puzzle_filter: PuzzleFilter,
    services: &Services,
    mut input: Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<()> {
    let session = PuzzleSession::new(services, puzzle_filter);
    loop {
        let seed_if_fresh = random_seed();
        let mut question = session.next_question(seed_if_fresh);
        let seeded_game = &question.puzzle.seeded_game;
        let prompt = Message::puzzle_question(seeded_game, source_name(&question.source));
        let answer = ask_for_action(&prompt, seeded_game.game(), services, &mut input, output)?;
        let Some(action) = answer else { return Ok(()) };

        let graded_answer = session.answer(&mut question, action).expect("the action is legal");
        // A script may stop the process as soon as it reads the solution, so save first.
        services.wait_for_saves();
        write_line(output, &solution_message(&question, &graded_answer))?;
        if session.has_only_one_puzzle() {
            return Ok(());
        }
    }
}

fn source_name(source: &PuzzleSource) -> &'static str {
    match source {
        PuzzleSource::Generated { .. } => "fresh",
        PuzzleSource::OwnMistake { .. } => "mistake",
    }
}

fn solution_message(question: &Question, graded_answer: &GradedAnswer) -> Message<'static> {
    let origin = match &question.source {
        PuzzleSource::Generated { seed } => PuzzleOrigin::Fresh { seed: seed.to_string() },
        PuzzleSource::OwnMistake { mistake, .. } => {
            let action_in_original_game = mistake.played();
            PuzzleOrigin::Mistake { played: action_in_original_game }
        }
    };
    Message::PuzzleSolution {
        correct: graded_answer.is_correct(),
        best: graded_answer.advice.best,
        chances: win_chances(&graded_answer.advice),
        why: Lang::En.say(graded_answer.advice.reason),
        origin,
        score: question.score,
    }
}
