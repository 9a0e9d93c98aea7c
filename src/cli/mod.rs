//! The command line: arguments in, the right front end or a printed answer out.

mod challenge;
mod completions;
mod console;
mod definition;
mod games;
mod history;
mod manual;
mod odds;
mod progress;
mod ranks;
mod request;
mod review;
mod simulate;
mod usage;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;

use clap::error::ErrorKind;
use color_eyre::eyre::{self, WrapErr};

use crate::odds::{Scenario, Solver};
use crate::rules::Setup;
use crate::session::{GameRequest, Services};
use crate::signals;
use crate::store::{Setting, Settings, Store, StoreError};
use crate::text::{Locale, Word};
use request::{InteractiveRequest, OutputFormat, Report, Request};

/// Why the program stops short.
pub enum Failure {
    Usage(String),
    Refused(String),
    Store(StoreError),
    Stream(io::Error),
    /// A player could not mend this, so it is reported as it is, with no sentence of its own.
    Unexpected(eyre::Report),
}

impl From<eyre::Report> for Failure {
    fn from(report: eyre::Report) -> Self {
        Self::Unexpected(report)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}

/// The store, settings, locale and format that every subcommand starts from.
struct Environment {
    store: Store,
    /// The stored settings, overridden by the flags.
    settings: Settings,
    /// Warnings about files, which the player is to see once.
    warnings: Vec<String>,
    locale: Locale,
    format: OutputFormat,
}

impl Environment {
    fn print(&self, text: &str) -> io::Result<()> {
        self.locale.write_line(&mut io::stdout(), text)?;
        io::stdout().flush()
    }

    /// A library that tells of its failures and its progress on standard error.
    fn services(&self) -> Services {
        let locale = self.locale;
        let services =
            Services::new(self.store.clone(), move |error| locale.warn(&locale.lang.alarm(&error)));
        progress::show_grading(&services, locale, self.format);
        services
    }

    /// The setup that was asked for and its solver, on the map of `seed` if it has one.
    fn solve(&self, game_request: GameRequest, seed: u64) -> (Setup, Arc<Solver>) {
        let services = self.services();
        let setup = services.setup_for(game_request, seed);
        services.flush();
        (setup, services.solvers().solve(Scenario::new(setup, seed)))
    }

    fn warn(&self) {
        self.warnings.iter().for_each(|warning| self.locale.warn(warning));
    }
}

pub fn run(arguments: &[OsString]) -> ExitCode {
    let is_double_clicked = console::is_blank();
    let store = Store::locate();
    let (mut settings, faults) = store.read_settings(is_named);
    request::apply_locale_flags(arguments, &mut settings);
    let locale = Locale::new(settings);
    let lang = locale.lang;
    let warnings = faults.iter().map(|fault| lang.say(fault)).collect();

    let environment = Environment { store, settings, warnings, locale, format: OutputFormat::Auto };
    let status = conclude(dispatch(arguments, environment), locale);
    if is_double_clicked {
        console::hold_open(locale);
    }
    status
}

/// Says why the program stops short, if it does, and returns its exit status.
fn conclude(outcome: Result<ExitCode, Failure>, locale: Locale) -> ExitCode {
    let lang = locale.lang;
    let (message, status) = match outcome {
        Ok(status) => return status,
        // The reader closed the pipe, as `head` does, which is no failure.
        Err(Failure::Stream(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Stream(error)) => (lang.stream_failed(&error), 1),
        Err(Failure::Store(error)) => (lang.say(&error), 1),
        Err(Failure::Unexpected(report)) => (format!("{report:?}"), 1),
        Err(Failure::Refused(message)) => (message, 1),
        Err(Failure::Usage(message)) => (format!("{message}\n{}", lang.see_help()), 2),
    };
    locale.warn(&message);
    ExitCode::from(status)
}

/// The settings file takes the same words as the flags.
fn is_named(setting: Setting, word: &str) -> bool {
    match setting {
        Setting::Language(lang) => lang.is_some_and(|lang| lang.is_named(word)),
        Setting::Speed(speed) => speed.is_named(word),
        Setting::Ascii(_) | Setting::WinChance(_) => false,
    }
}

fn dispatch(arguments: &[OsString], mut environment: Environment) -> Result<ExitCode, Failure> {
    signals::survive_file_size_limits().wrap_err("catching SIGXFSZ")?;
    // Describing every subcommand to clap would hold up the menu.
    if arguments.len() == 1 {
        return games::run(InteractiveRequest::Menu, environment);
    }
    let lang = environment.locale.lang;
    let matches = match definition::command(lang).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(shown)
            if matches!(shown.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            environment.print(shown.to_string().trim_end())?;
            return Ok(ExitCode::SUCCESS);
        }
        Err(error) => return Err(Failure::Usage(usage::explain(&error, lang))),
    };
    if let Some(help) = matches.subcommand_matches("help") {
        let command = help.get_one::<OsString>("command").cloned();
        let asked = [Some(arguments[0].clone()), command, Some("--help".into())];
        return dispatch(&asked.into_iter().flatten().collect::<Vec<_>>(), environment);
    }
    let (request, format) =
        request::read(&matches, lang, &mut environment.settings).map_err(Failure::Usage)?;
    environment.format = format;
    match request {
        Request::Game(game) => games::run(game, environment),
        Request::Report(report) => print_report(report, &environment),
    }
}

fn print_report(report: Report, environment: &Environment) -> Result<ExitCode, Failure> {
    let status = signals::exit_on_signals(|| {})?;
    environment.warn();
    let json = environment.format == OutputFormat::Json;
    match report {
        Report::History => history::run(json, environment)?,
        Report::Ranks => ranks::run(json, environment)?,
        Report::Review(record) => review::run(&record, json, environment)?,
        Report::Challenge(record) => challenge::run(&record, json, environment)?,
        Report::Odds(game_request, seed, position) => {
            odds::run(game_request, seed, position, json, environment)?
        }
        Report::Simulate(simulation) => simulate::run(simulation, environment)?,
        Report::Completions(shell) => {
            environment.print(&completions::script(shell, environment.locale.lang))?
        }
        Report::Manual => environment.print(&manual::page(environment.locale.lang))?,
    }
    Ok(ExitCode::from(status()))
}

fn can_draw_on(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
