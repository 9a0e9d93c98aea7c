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
use crate::rules::{Action, Duel, Ending, Event, Game};
use crate::session::{
    Aid, Library, Next, Puzzles, Question, Session, Source, Syllabus, fresh_seed,
};
use crate::text::Lang;

/// Plays a game with a script, until the game or the input ends. A friend's challenge that is over
/// ends with its comparison.
pub fn play(
    mut session: Session,
    library: &Library,
    mut input: Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<()> {
    let (id, setup) = (Some(session.id().to_string()), SetupJson::of(session.duel()));
    write_line(output, &Message::Start { id, setup })?;
    tell(output, session.duel().story(), &session, library)?;
    if session.can_be_skipped() {
        session.skip_to_the_end();
    }
    loop {
        match session.next() {
            Next::RivalsMove | Next::RepeatedOrder | Next::SkippedTurn => session.play_unasked(),
            Next::Question => {
                let duel = session.duel();
                let chance = match session.aid_for_a_script() {
                    Aid::ChanceShown => Some(library.solvers().of(duel).chance(duel.game())),
                    Aid::OnRequest | Aid::None => None,
                };
                let asked = question(duel, chance, None);
                let Some(action) = ask(&asked, duel.game(), library, &mut input, output)? else {
                    return Ok(());
                };
                session.play(action).expect("the action is legal");
            }
            Next::End => break,
        }
        tell(output, session.duel().latest().iter().cloned(), &session, library)?;
    }
    match session.comparison() {
        Some(games) => comparison(&games, library, output),
        None => Ok(()),
    }
}

fn tell(
    output: &mut impl Write,
    events: impl Iterator<Item = Event>,
    session: &Session,
    library: &Library,
) -> io::Result<()> {
    if session.duel().ending().is_some() {
        // A script may look at the history as soon as it reads the last line.
        library.finish();
    }
    write_events(output, events, session.duel())
}

pub fn replay(duel: &Duel, output: &mut impl Write) -> io::Result<()> {
    write_line(output, &Message::Start { id: None, setup: SetupJson::of(duel) })?;
    write_events(output, duel.story(), duel)
}

/// Asks puzzles until the input ends or, if the `syllabus` has a seed, asks that one puzzle.
pub fn puzzles(
    syllabus: Syllabus,
    library: &Library,
    mut input: Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<()> {
    let puzzles = Puzzles::new(library, syllabus);
    loop {
        let mut posed = puzzles.next(fresh_seed());
        let (duel, source) = (&posed.puzzle.duel, posed.mistake().map_or("fresh", |_| "mistake"));
        let asked = question(duel, None, Some(source));
        let Some(action) = ask(&asked, duel.game(), library, &mut input, output)? else {
            return Ok(());
        };
        let attempt = puzzles.answer(&mut posed, action).expect("the action is legal");
        // A script may stop the process as soon as it reads the answer.
        library.flush();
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
    library: &Library,
    input: &mut Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<Option<Action>> {
    loop {
        input.settle(library);
        write_line(output, question)?;
        let (error, message) = match input.line()? {
            Line::End => return Ok(None),
            Line::TooLong => ("too_long", "that line is too long"),
            Line::Text(word) => {
                match game
                    .offered()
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
    duel: &'a Duel,
    chance: Option<Chance>,
    source: Option<&'static str>,
) -> Message<'a> {
    Message::Choose {
        actions: duel.game().legal().collect(),
        state: State::new(duel, chance),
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
            Source::Fresh { seed } => PosedFrom::Fresh { seed: seed.to_string() },
            Source::Own { mistake, .. } => PosedFrom::Mistake { played: mistake.played() },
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
    duel: &Duel,
) -> io::Result<()> {
    events.try_for_each(|event| {
        let seed = matches!(event, Event::End(_)).then(|| duel.seed().to_string());
        let winner = duel
            .ending()
            .map(Ending::winner)
            .filter(|_| seed.is_some() && duel.setup().seats().is_some());
        write_line(output, &EventLine { event, winner, seed })
    })
}
