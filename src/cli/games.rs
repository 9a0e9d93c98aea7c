//! Opens the game that was asked for, in the front end that suits the terminal.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use super::request::{Format, GameRequest};
use super::{Environment, Failure};
use crate::plain::{Input, Words, json};
use crate::rules::{Duel, Setup};
use crate::session::{Library, Opening, fresh_seed};
use crate::store::{GameId, Lang, Origin, Record, StoreError, read_record, today};
use crate::{signals, tui};

pub fn run(
    request: GameRequest,
    format: Format,
    environment: Environment,
) -> Result<ExitCode, Failure> {
    let voice = environment.voice;
    if format == Format::Auto && io::stdin().is_terminal() && can_draw_on(&io::stdout()) {
        let inbox = tui::Inbox::new();
        let library = Library::new(environment.store, inbox.alarm());
        let opening = open(request, &library, voice.lang)?;
        return Ok(tui::run(opening, library, environment.settings, &environment.faults, inbox)?);
    }

    signals::exit_on_signals()?;
    environment.warn_of_settings();
    let library =
        Library::new(environment.store, move |error| voice.warn(&voice.lang.not_saved(&error)));
    let (input, mut output) = (Input::new(io::stdin()), io::stdout());
    let played = match (open(request, &library, voice.lang)?, format) {
        (Opening::Play(session), Format::Json) => {
            json::play(session, &library, input, &mut output).map_err(Into::into)
        }
        (Opening::Replay(record), Format::Json) => {
            json::replay(&record.duel, &mut output).map_err(Into::into)
        }
        (opening, _) => Words::new(input, output, &library, environment.settings).run(opening),
    };
    library.flush();
    played?;
    Ok(ExitCode::SUCCESS)
}

pub fn can_draw_on(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn open(request: GameRequest, library: &Library, lang: Lang) -> Result<Opening, Failure> {
    Ok(Opening::Play(match request {
        GameRequest::Menu => return Ok(Opening::Menu),
        GameRequest::Replay(name) => return Ok(Opening::Replay(find(&name, library)?)),
        GameRequest::Play { setup, seed: Some(seed) } => {
            library.start(Duel::new(setup, seed), Origin::Practice)
        }
        GameRequest::Play { setup, seed: None } => {
            library.start(Duel::new(setup, fresh_seed()), Origin::Fresh)
        }
        GameRequest::Resume(Some(id)) => library.open(GameId::typed(id))?,
        GameRequest::Resume(None) => library.resume()?,
        GameRequest::Daily => library.daily(today())?,
        GameRequest::Retry { record, turn } => {
            let duel = find(&record, library)?.duel;
            let ending =
                duel.ending().ok_or_else(|| Failure::Refused(lang.only_finished_games()))?;
            if turn > ending.turns {
                return Err(Failure::Usage(lang.no_such_turn(ending.turns)));
            }
            let pick = u32::from(duel.setup() == Setup::Monsters { draft: true });
            library.start(duel.rewound((turn + pick).saturating_sub(1) as usize), Origin::Practice)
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
