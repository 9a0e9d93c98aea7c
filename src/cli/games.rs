//! Opens the game that was asked for, in the front end that suits the terminal.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use color_eyre::eyre::WrapErr;

use super::request::{InteractiveRequest, OutputFormat, RetryPoint};
use super::{Environment, Failure, can_draw_on, console, progress};
use crate::challenge::BadCode;
use crate::plain::{Input, MenuChoice, TextFrontEnd, json};
use crate::rules::SeededGame;
use crate::session::{AcceptedCode, FirstScreen, PuzzleFilter, Services};
use crate::store::{GameId, Record, StoreError, Unfinished, read_record};
use crate::text::Lang;
use crate::{signals, tui};

pub fn run(request: InteractiveRequest, mut environment: Environment) -> Result<ExitCode, Failure> {
    let locale = environment.locale;
    let format = environment.format;
    // Ask this now, because a terminal that has closed no longer looks like one.
    let is_typed = io::stdin().is_terminal();
    let wants_full_screen = format == OutputFormat::Auto && is_typed && can_draw_on(&io::stdout());
    if wants_full_screen && console::is_imitation() {
        environment.warnings.push(locale.lang.not_a_console());
    } else if wants_full_screen {
        let inbox = tui::Inbox::new();
        let services = Services::new(environment.store.clone(), inbox.alarm());
        progress::show_grading(&services, locale, format);
        let opening =
            open(request, &services, &mut environment).inspect_err(|_| services.finish())?;
        // A bar would spoil the full screen.
        services.stop_watching_grading();
        let shown = tui::run(opening, services, environment.settings, environment.warnings, inbox);
        return Ok(shown.wrap_err("running the full screen")?);
    }

    let services = environment.services();
    let last_saves = services.clone();
    let status =
        signals::exit_on_signals(move || last_saves.flush()).wrap_err("catching signals")?;
    let played = play_in_lines(request, &services, &mut environment);
    services.finish();
    match played {
        Err(Failure::Stream(error)) if is_typed && signals::is_hang_up(&error) => {
            Ok(ExitCode::from(signals::HUNG_UP))
        }
        played => played.map(|()| ExitCode::from(status())),
    }
}

fn play_in_lines(
    request: InteractiveRequest,
    services: &Services,
    environment: &mut Environment,
) -> Result<(), Failure> {
    let mut opening = open(request, services, environment)?;
    environment.warn();
    let (input, mut output) = (Input::new(io::stdin()), io::stdout());
    if environment.format == OutputFormat::Json {
        return Ok(match opening {
            FirstScreen::Menu => {
                return Err(Failure::Usage(environment.locale.lang.json_needs_a_command()));
            }
            FirstScreen::Play(session) => json::play(session, services, input, &mut output),
            FirstScreen::Replay(record) => json::replay(&record.seeded_game, &mut output),
            FirstScreen::Compare(games) => json::comparison(&games, services, &mut output),
            FirstScreen::Puzzles(puzzle_filter) => {
                json::puzzles(puzzle_filter, services, input, &mut output)
            }
        }?);
    }
    let mut words =
        TextFrontEnd::new(input, output, services, environment.locale, environment.settings);
    loop {
        let request = match opening {
            FirstScreen::Play(session) => return Ok(words.play(session)?),
            FirstScreen::Replay(record) => return Ok(words.replay(&record)?),
            FirstScreen::Compare(games) => return Ok(words.compare(&games)?),
            FirstScreen::Puzzles(puzzle_filter) => return Ok(words.puzzles(puzzle_filter)?),
            FirstScreen::Menu => match words.menu()? {
                MenuChoice::Resume(id) => InteractiveRequest::Resume(Some(id)),
                MenuChoice::Play(game_request) => {
                    InteractiveRequest::Play { game_request, seed: None }
                }
                MenuChoice::Daily(daily) => InteractiveRequest::Daily(daily, None),
                MenuChoice::Accept(text) => InteractiveRequest::Accept(text),
                MenuChoice::Puzzles => InteractiveRequest::Puzzles(PuzzleFilter::default()),
                MenuChoice::Quit => return Ok(()),
            },
        };
        opening = open(request, services, environment)?;
    }
}

fn open(
    request: InteractiveRequest,
    services: &Services,
    environment: &mut Environment,
) -> Result<FirstScreen, Failure> {
    let lang = environment.locale.lang;
    Ok(FirstScreen::Play(match request {
        InteractiveRequest::Menu => return Ok(FirstScreen::Menu),
        InteractiveRequest::Puzzles(puzzle_filter) => {
            return Ok(FirstScreen::Puzzles(puzzle_filter));
        }
        InteractiveRequest::Replay(name) => return Ok(FirstScreen::Replay(find(&name, services)?)),
        InteractiveRequest::Play { game_request, seed } => {
            services.start_requested_game(game_request, seed)
        }
        InteractiveRequest::Resume(Some(id)) => services.open(id)?,
        InteractiveRequest::Resume(None) => {
            let Unfinished { latest, retry, mut damaged } = services.unfinished();
            let latest = latest.or(retry.filter(|_| damaged.is_empty()));
            let none = || Failure::Refused(lang.nothing_to_resume());
            let latest = latest.ok_or_else(|| damaged.pop().map_or_else(none, Failure::Store))?;
            environment.warnings.extend(damaged.iter().map(|fault| lang.say(fault)));
            services.open(latest.id)?
        }
        InteractiveRequest::Daily(daily, date) => match (date, services.today()) {
            (Some(date), today) if date > today => {
                return Err(Failure::Usage(lang.day_to_come(today)));
            }
            (date, today) => services.daily_game(daily, date.unwrap_or(today))?,
        },
        InteractiveRequest::Accept(text) => {
            let codes = text.parse().map_err(|why: BadCode| Failure::Refused(lang.say(why)))?;
            match services.accept(&codes).map_err(|why| Failure::Refused(lang.say(&why)))? {
                AcceptedCode::Play(session) => session,
                AcceptedCode::Compare(games) => return Ok(FirstScreen::Compare(games)),
            }
        }
        InteractiveRequest::Retry { record, from } => {
            let record = find(&record, services)?;
            let session = services.retry(rewound(&record.seeded_game, from, lang)?, record.score());
            // Save it at once, because a script is told its id.
            session.save();
            session
        }
    }))
}

fn rewound(seeded_game: &SeededGame, to: RetryPoint, lang: Lang) -> Result<SeededGame, Failure> {
    let ending =
        seeded_game.ending().ok_or_else(|| Failure::Refused(lang.only_finished_games()))?;
    Err(Failure::Usage(match (to, ending.stage) {
        (RetryPoint::Turn(turn), _) if turn <= ending.turns => return Ok(seeded_game.at_turn(turn)),
        (RetryPoint::Stage(stage), Some(last)) if stage <= last => {
            return Ok(seeded_game.at_stage(stage));
        }
        (RetryPoint::Turn(_), _) => lang.no_such_turn(ending.turns),
        (RetryPoint::Stage(_), Some(last)) => lang.no_such_stage(last),
        (RetryPoint::Stage(_), None) => lang.not_for_this_game("stage", seeded_game.setup().kind()),
    }))
}

/// Reads the stored game with this id or, failing that, the file with this name.
pub fn find(name: &OsStr, services: &Services) -> Result<Record, StoreError> {
    match services.load(&GameId::typed(name)) {
        Err(StoreError::NoSuchGame(_)) if Path::new(name).exists() => read_record(name.as_ref()),
        loaded => loaded,
    }
}
