//! Opens the game that was asked for, in the front end that suits the terminal.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use color_eyre::eyre::WrapErr;

use super::request::{Format, GameRequest, Point};
use super::{Environment, Failure, can_draw_on, console, progress};
use crate::challenge::BadCode;
use crate::plain::{Input, MenuChoice, Words, json};
use crate::rules::Duel;
use crate::session::{Accepted, Library, Opening, Syllabus};
use crate::store::{GameId, Record, StoreError, Unfinished, read_record};
use crate::text::Lang;
use crate::{signals, tui};

pub fn run(request: GameRequest, mut environment: Environment) -> Result<ExitCode, Failure> {
    let locale = environment.locale;
    let format = environment.format;
    // Ask this now, because a terminal that has closed no longer looks like one.
    let is_typed = io::stdin().is_terminal();
    let wants_full_screen = format == Format::Auto && is_typed && can_draw_on(&io::stdout());
    if wants_full_screen && console::is_imitation() {
        environment.warnings.push(locale.lang.not_a_console());
    } else if wants_full_screen {
        let inbox = tui::Inbox::new();
        let library = Library::new(environment.store.clone(), inbox.alarm());
        progress::show_grading(&library, locale, format);
        let opening =
            open(request, &library, &mut environment).inspect_err(|_| library.finish())?;
        // A bar would spoil the full screen.
        library.stop_watching_grading();
        let shown = tui::run(opening, library, environment.settings, environment.warnings, inbox);
        return Ok(shown.wrap_err("running the full screen")?);
    }

    let library = environment.library();
    let last_saves = library.clone();
    let status =
        signals::exit_on_signals(move || last_saves.flush()).wrap_err("catching signals")?;
    let played = play_in_lines(request, &library, &mut environment);
    library.finish();
    match played {
        Err(Failure::Stream(error)) if is_typed && signals::is_hang_up(&error) => {
            Ok(ExitCode::from(signals::HUNG_UP))
        }
        played => played.map(|()| ExitCode::from(status())),
    }
}

fn play_in_lines(
    request: GameRequest,
    library: &Library,
    environment: &mut Environment,
) -> Result<(), Failure> {
    let mut opening = open(request, library, environment)?;
    environment.warn();
    let (input, mut output) = (Input::new(io::stdin()), io::stdout());
    if environment.format == Format::Json {
        return Ok(match opening {
            Opening::Menu => {
                return Err(Failure::Usage(environment.locale.lang.json_needs_a_command()));
            }
            Opening::Play(session) => json::play(session, library, input, &mut output),
            Opening::Replay(record) => json::replay(&record.duel, &mut output),
            Opening::Compare(games) => json::comparison(&games, library, &mut output),
            Opening::Puzzles(syllabus) => json::puzzles(syllabus, library, input, &mut output),
        }?);
    }
    let mut words = Words::new(input, output, library, environment.locale, environment.settings);
    loop {
        let request = match opening {
            Opening::Play(session) => return Ok(words.play(session)?),
            Opening::Replay(record) => return Ok(words.replay(&record)?),
            Opening::Compare(games) => return Ok(words.compare(&games)?),
            Opening::Puzzles(syllabus) => return Ok(words.puzzles(syllabus)?),
            Opening::Menu => match words.menu()? {
                MenuChoice::Resume(id) => GameRequest::Resume(Some(id)),
                MenuChoice::Play(wish) => GameRequest::Play { wish, seed: None },
                MenuChoice::Daily(daily) => GameRequest::Daily(daily, None),
                MenuChoice::Accept(text) => GameRequest::Accept(text),
                MenuChoice::Puzzles => GameRequest::Puzzles(Syllabus::default()),
                MenuChoice::Quit => return Ok(()),
            },
        };
        opening = open(request, library, environment)?;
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
        GameRequest::Puzzles(syllabus) => return Ok(Opening::Puzzles(syllabus)),
        GameRequest::Replay(name) => return Ok(Opening::Replay(find(&name, library)?)),
        GameRequest::Play { wish, seed } => library.start_wish(wish, seed),
        GameRequest::Resume(Some(id)) => library.open(id)?,
        GameRequest::Resume(None) => {
            let Unfinished { latest, retry, mut damaged } = library.unfinished();
            let latest = latest.or(retry.filter(|_| damaged.is_empty()));
            let none = || Failure::Refused(lang.nothing_to_resume());
            let latest = latest.ok_or_else(|| damaged.pop().map_or_else(none, Failure::Store))?;
            environment.warnings.extend(damaged.iter().map(|fault| lang.say(fault)));
            library.open(latest.id)?
        }
        GameRequest::Daily(daily, date) => match (date, library.today()) {
            (Some(date), today) if date > today => {
                return Err(Failure::Usage(lang.day_to_come(today)));
            }
            (date, today) => library.daily_game(daily, date.unwrap_or(today))?,
        },
        GameRequest::Accept(text) => {
            let codes = text.parse().map_err(|why: BadCode| Failure::Refused(lang.say(why)))?;
            match library.accept(&codes).map_err(|why| Failure::Refused(lang.say(&why)))? {
                Accepted::Play(session) => session,
                Accepted::Compare(games) => return Ok(Opening::Compare(games)),
            }
        }
        GameRequest::Retry { record, from } => {
            let record = find(&record, library)?;
            let session = library.retry(rewound(&record.duel, from, lang)?, record.score());
            // Save it at once, because a script is told its id.
            session.save();
            session
        }
    }))
}

fn rewound(duel: &Duel, to: Point, lang: Lang) -> Result<Duel, Failure> {
    let ending = duel.ending().ok_or_else(|| Failure::Refused(lang.only_finished_games()))?;
    Err(Failure::Usage(match (to, ending.stage) {
        (Point::Turn(turn), _) if turn <= ending.turns => return Ok(duel.at_turn(turn)),
        (Point::Stage(stage), Some(last)) if stage <= last => return Ok(duel.at_stage(stage)),
        (Point::Turn(_), _) => lang.no_such_turn(ending.turns),
        (Point::Stage(_), Some(last)) => lang.no_such_stage(last),
        (Point::Stage(_), None) => lang.not_for_this_game("stage", duel.setup().kind()),
    }))
}

/// Reads the stored game with this id or, failing that, the file with this name.
pub fn find(name: &OsStr, library: &Library) -> Result<Record, StoreError> {
    match library.load(&GameId::typed(name)) {
        Err(StoreError::NoSuchGame(_)) if Path::new(name).exists() => read_record(name.as_ref()),
        loaded => loaded,
    }
}
