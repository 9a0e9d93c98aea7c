//! The protocol for scripts: one JSON object a line out, one word a line in.
//!
//! Every key and value here is promised, and is the same in every language.

mod comparison;
mod lines;
mod output;
mod review;
mod setup;
mod state;

use std::io::{self, Read, Write};

pub use comparison::comparison;
use lines::{EventLine, Message, PosedFrom};
pub use output::write_line;
pub use review::review;
pub use setup::SetupJson;
use state::{ByAction, State};

use super::Input;
use super::input::Line;
use crate::coach::{Advice, Attempt};
use crate::odds::Chance;
use crate::rules::{Action, Ending, Event, Game, SeededGame};
use crate::session::{
    HelpLevel, NextStep, PuzzleFilter, PuzzleSession, PuzzleSource, Question, Services, Session,
    fresh_seed,
};
use crate::text::Lang;

/// Plays a game with a script, until the game or the input ends. A friend's challenge that is over
/// ends with its comparison.
pub fn play(
    mut session: Session,
    services: &Services,
    mut input: Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<()> {
    let (id, setup) = (Some(session.id().to_string()), SetupJson::of(session.seeded_game()));
    write_line(output, &Message::Start { id, setup })?;
    tell(output, session.seeded_game().all_events(), &session, services)?;
    if session.can_be_skipped() {
        session.skip_to_the_end();
    }
    loop {
        match session.next() {
            NextStep::RivalsMove | NextStep::RepeatedOrder | NextStep::SkippedTurn => {
                session.play_unasked()
            }
            NextStep::Question => {
                let seeded_game = session.seeded_game();
                let chance = match session.aid_for_a_script() {
                    HelpLevel::ChanceShown => {
                        Some(services.solvers().of(seeded_game).chance(seeded_game.game()))
                    }
                    HelpLevel::OnRequest | HelpLevel::None => None,
                };
                let asked = question(seeded_game, chance, None);
                let Some(action) = ask(&asked, seeded_game.game(), services, &mut input, output)?
                else {
                    return Ok(());
                };
                session.play(action).expect("the action is legal");
            }
            NextStep::End => break,
        }
        tell(output, session.seeded_game().latest_events().iter().cloned(), &session, services)?;
    }
    match session.comparison() {
        Some(games) => comparison(&games, services, output),
        None => Ok(()),
    }
}

fn tell(
    output: &mut impl Write,
    events: impl Iterator<Item = Event>,
    session: &Session,
    services: &Services,
) -> io::Result<()> {
    if session.seeded_game().ending().is_some() {
        // A script may look at the history as soon as it reads the last line.
        services.finish();
    }
    write_events(output, events, session.seeded_game())
}

pub fn replay(seeded_game: &SeededGame, output: &mut impl Write) -> io::Result<()> {
    write_line(output, &Message::Start { id: None, setup: SetupJson::of(seeded_game) })?;
    write_events(output, seeded_game.all_events(), seeded_game)
}

/// Asks puzzles until the input ends or, if the `syllabus` has a seed, asks that one puzzle.
pub fn puzzles(
    puzzle_filter: PuzzleFilter,
    services: &Services,
    mut input: Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<()> {
    let puzzles = PuzzleSession::new(services, puzzle_filter);
    loop {
        let mut posed = puzzles.next(fresh_seed());
        let (seeded_game, source) =
            (&posed.puzzle.seeded_game, posed.mistake().map_or("fresh", |_| "mistake"));
        let asked = question(seeded_game, None, Some(source));
        let Some(action) = ask(&asked, seeded_game.game(), services, &mut input, output)? else {
            return Ok(());
        };
        let attempt = puzzles.answer(&mut posed, action).expect("the action is legal");
        // A script may stop the process as soon as it reads the answer.
        services.flush();
        write_line(output, &answer(&posed, &attempt))?;
        if puzzles.is_single() {
            return Ok(());
        }
    }
}

/// Asks until a legal action is named. Returns `None` if the input ends first.
fn ask(
    question: &Message,
    game: &Game,
    services: &Services,
    input: &mut Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<Option<Action>> {
    loop {
        input.settle(services);
        write_line(output, question)?;
        let (error, message) = match input.line()? {
            Line::End => return Ok(None),
            Line::TooLong => ("too_long", "that line is too long"),
            Line::Text(word) => {
                match game
                    .offered_actions()
                    .iter()
                    .find(|&&action| word.eq_ignore_ascii_case(action.into()))
                {
                    Some(&action) if game.check(action).is_ok() => return Ok(Some(action)),
                    Some(_) => ("unavailable", "that action is not available now"),
                    None => ("unknown", "answer with one of the actions"),
                }
            }
        };
        write_line(output, &Message::Error { error, message })?;
    }
}

fn question<'a>(
    seeded_game: &'a SeededGame,
    chance: Option<Chance>,
    source: Option<&'static str>,
) -> Message<'a> {
    Message::Choose {
        actions: seeded_game.game().legal_actions().collect(),
        state: State::new(seeded_game, chance),
        source,
    }
}

fn answer(question: &Question, attempt: &Attempt) -> Message<'static> {
    let Advice { best, reason, .. } = attempt.advice;
    Message::Answer {
        correct: attempt.is_correct(),
        best,
        chances: chances(&attempt.advice),
        why: Lang::En.say(reason),
        posed_from: match &question.source {
            PuzzleSource::Fresh { seed } => PosedFrom::Fresh { seed: seed.to_string() },
            PuzzleSource::Own { mistake, .. } => PosedFrom::Mistake { played: mistake.played() },
        },
        tally: question.tally,
    }
}

fn chances(advice: &Advice) -> ByAction<f64> {
    ByAction(advice.chances.iter().map(|&(action, chance)| (action, chance.value())).collect())
}

fn write_events(
    output: &mut impl Write,
    mut events: impl Iterator<Item = Event>,
    seeded_game: &SeededGame,
) -> io::Result<()> {
    events.try_for_each(|event| {
        let seed = matches!(event, Event::End(_)).then(|| seeded_game.seed().to_string());
        let winner = seeded_game
            .ending()
            .map(Ending::winner)
            .filter(|_| seed.is_some() && seeded_game.setup().seats().is_some());
        write_line(output, &EventLine { event, winner, seed })
    })
}
