//! Opens the game that was asked for, in the front end that suits the terminal.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use color_eyre::eyre::WrapErr;

use super::request::{Format, GameRequest, Point};
use super::{Environment, Failure, can_draw_on};
use crate::plain::{Input, Words, json};
use crate::rules::Duel;
use crate::session::{Library, Opening, fresh_seed};
use crate::store::{GameId, Origin, Record, StoreError, Unfinished, read_record};
use crate::{plain, signals, tui};

pub fn run(
    request: GameRequest,
    format: Format,
    mut environment: Environment,
) -> Result<ExitCode, Failure> {
    let (locale, store) = (environment.locale, environment.store.clone());
    signals::survive_file_size_limits().wrap_err("catching SIGXFSZ")?;
    // Asked now, because a terminal that has closed no longer looks like one.
    let is_typed = io::stdin().is_terminal();
    if format == Format::Auto && is_typed && can_draw_on(&io::stdout()) {
        let inbox = tui::Inbox::new();
        let library = Library::new(store, inbox.alarm());
        let opening =
            open(request, &library, &mut environment).inspect_err(|_| library.finish())?;
        let shown = tui::run(opening, library, environment.settings, environment.warnings, inbox);
        return Ok(shown.wrap_err("running the full screen")?);
    }

    let library = Library::new(store, move |error| locale.warn(&locale.lang.alarm(&error)));
    let last_saves = library.clone();
    let status =
        signals::exit_on_signals(move || last_saves.flush()).wrap_err("catching signals")?;
    let opening = open(request, &library, &mut environment).inspect_err(|_| library.finish())?;
    environment.warn();
    let (input, mut output) = (Input::new(io::stdin()), io::stdout());
    let played = match (opening, format) {
        (Opening::Play(session), Format::Json) => {
            json::play(session, &library, input, &mut output).map_err(Into::into)
        }
        (Opening::Replay(record), Format::Json) => {
            json::replay(&record.duel, &mut output).map_err(Into::into)
        }
        (Opening::Puzzles(only), Format::Json) => {
            json::puzzles(only, &library, input, &mut output).map_err(Into::into)
        }
        (opening, _) => Words::new(input, output, &library, environment.settings).run(opening),
    };
    library.finish();
    match played {
        Err(plain::Error::Stream(error)) if is_typed && signals::is_hang_up(&error) => {
            Ok(ExitCode::from(signals::HUNG_UP))
        }
        played => Ok(played.map(|()| ExitCode::from(status()))?),
    }
}

fn open(
    request: GameRequest,
    library: &Library,
    environment: &mut Environment,
) -> Result<Opening, Failure> {
    let lang = environment.locale.lang;
    Ok(Opening::Play(match request {
        GameRequest::Menu => return Ok(Opening::Menu),
        GameRequest::Puzzles(only) => return Ok(Opening::Puzzles(only)),
        GameRequest::Replay(name) => return Ok(Opening::Replay(find(&name, library)?)),
        GameRequest::Play { setup, seed: Some(seed) } => {
            library.start(Duel::new(setup, seed), Origin::Practice)
        }
        GameRequest::Play { setup, seed: None } => {
            library.start(Duel::new(setup, fresh_seed()), Origin::Fresh)
        }
        GameRequest::Resume(Some(id)) => library.open(GameId::typed(id))?,
        GameRequest::Resume(None) => {
            let Unfinished { latest, mut damaged } = library.unfinished();
            let latest =
                latest.or_else(|| damaged.is_empty().then(|| library.abandoned_retry())?);
            let latest =
                latest.ok_or_else(|| damaged.pop().unwrap_or(StoreError::NothingToResume))?;
            environment.warnings.extend(damaged.iter().map(|fault| lang.say(fault)));
            library.open(latest.id)?
        }
        GameRequest::Daily(challenge, date) => match (date, library.today()) {
            (Some(date), today) if date > today => {
                return Err(Failure::Usage(lang.day_to_come(today)));
            }
            (date, today) => library.challenge(challenge, date.unwrap_or(today))?,
        },
        GameRequest::Retry { record, from } => {
            let duel = find(&record, library)?.duel;
            let ending =
                duel.ending().ok_or_else(|| Failure::Refused(lang.only_finished_games()))?;
            let duel = match (from, ending.stage) {
                (Point::Turn(turn), _) if turn <= ending.turns => duel.at_turn(turn),
                (Point::Turn(_), _) => return Err(Failure::Usage(lang.no_such_turn(ending.turns))),
                (Point::Stage(stage), Some(last)) if stage <= last => duel.at_stage(stage),
                (Point::Stage(_), Some(last)) => {
                    return Err(Failure::Usage(lang.no_such_stage(last)));
                }
                (Point::Stage(_), None) => {
                    return Err(Failure::Usage(
                        lang.not_for_this_game("stage", duel.setup().kind()),
                    ));
                }
            };
            // At once, since a script is told its id.
            let session = library.retry(duel);
            session.save();
            session
        }
    }))
}

/// A stored game by its id or, failing that, a file.
fn find(name: &OsStr, library: &Library) -> Result<Record, StoreError> {
    match library.load(&GameId::typed(name)) {
        Err(StoreError::NoSuchGame(_)) if Path::new(name).exists() => read_record(name.as_ref()),
        loaded => loaded,
    }
}
