//! The command line. It reads the arguments, and then either prints a report or opens a *front
//! end*: the full screen, plain mode or JSON mode.

mod arguments;
mod challenge;
mod completions;
mod console;
mod definition;
mod environment;
mod failure;
mod first_screen;
mod front_end;
mod history;
mod manual;
mod odds;
mod parse;
mod progress;
mod ranks;
mod request;
mod review;
mod simulate;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::ArgMatches;
use clap::error::ErrorKind;
use color_eyre::eyre::WrapErr;

use crate::signals;
use environment::Environment;
use failure::Failure;
use request::{InteractiveRequest, ReportRequest, Request};

/// Does what `arguments` ask, and returns the exit status. `arguments[0]` is the program's name.
pub fn run(arguments: &[OsString]) -> ExitCode {
    let was_double_clicked = console::was_opened_by_double_click();
    let environment = Environment::load(arguments);
    let locale = environment.locale;

    let status = match dispatch(arguments, environment) {
        Ok(status) => status,
        Err(failure) => failure.report(locale),
    };
    if was_double_clicked {
        // Windows would close the console on exit, before the player could read the output.
        console::hold_open(locale);
    }
    status
}

fn dispatch(arguments: &[OsString], mut environment: Environment) -> Result<ExitCode, Failure> {
    // A write past the system's limit on file size should fail, instead of killing the process.
    signals::survive_file_size_limits().wrap_err("catching SIGXFSZ")?;
    // `joute` alone skips clap, because building every subcommand would delay the menu.
    let has_only_the_program_name = arguments.len() == 1;
    if has_only_the_program_name {
        return front_end::run(InteractiveRequest::Menu, environment);
    }

    let lang = environment.locale.lang;
    let matches = match definition::command(lang).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) if is_help_or_version(&error) => {
            environment.print(error.to_string().trim_end())?;
            return Ok(ExitCode::SUCCESS);
        }
        Err(error) => return Err(Failure::Usage(usage::explain(&error, lang))),
    };
    if let Some(help_matches) = matches.subcommand_matches("help") {
        let program_name = &arguments[0];
        return dispatch(&arguments_with_help_flag(program_name, help_matches), environment);
    }

    // Some flags override a setting, so parsing changes `environment.settings`.
    let (request, format) =
        parse::parse_request(&matches, lang, &mut environment.settings).map_err(Failure::Usage)?;
    environment.format = format;
    match request {
        Request::Interactive(request) => front_end::run(request, environment),
        Request::Report(request) => print_report(request, &environment),
    }
}

/// clap returns the text of `--help` and of `--version` as an error.
fn is_help_or_version(error: &clap::Error) -> bool {
    matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion)
}

/// Turns `joute help COMMAND` into `joute COMMAND --help`.
fn arguments_with_help_flag(program_name: &OsString, help_matches: &ArgMatches) -> Vec<OsString> {
    let mut arguments = vec![program_name.clone()];
    if let Some(command) = help_matches.get_one::<OsString>("command") {
        arguments.push(command.clone());
    }
    arguments.push("--help".into());
    arguments
}

fn print_report(request: ReportRequest, environment: &Environment) -> Result<ExitCode, Failure> {
    let no_cleanup = || {};
    // A signal such as Ctrl-C ends the process from another thread. If the report finishes first,
    // `read_exit_status` gives the signal's status. With no signal, it gives 0.
    let read_exit_status = signals::exit_on_signals(no_cleanup)?;
    environment.print_warnings();
    let lang = environment.locale.lang;
    match request {
        ReportRequest::History => history::run(environment)?,
        ReportRequest::Ranks => ranks::run(environment)?,
        ReportRequest::Review { id_or_file } => review::run(&id_or_file, environment)?,
        ReportRequest::Challenge { id_or_file } => challenge::run(&id_or_file, environment)?,
        ReportRequest::Odds(request) => odds::run(request, environment)?,
        ReportRequest::Simulate(request) => simulate::run(request, environment)?,
        ReportRequest::Completions(shell) => {
            environment.print(&completions::script(shell, lang))?;
        }
        ReportRequest::Manual => environment.print(&manual::page(lang))?,
    }
    Ok(ExitCode::from(read_exit_status()))
}
