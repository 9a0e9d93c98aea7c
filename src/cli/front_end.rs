//! Runs an interactive request in a front end: the full screen, plain mode or JSON mode.
//! To *grade* a finished game is to judge its choices, which is done in the background.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use color_eyre::eyre::WrapErr;

use super::request::{InteractiveRequest, OutputFormat};
use super::{Environment, Failure, console, first_screen, progress};
use crate::plain::{Input, MenuChoice, TextFrontEnd, json};
use crate::session::{FirstScreen, PuzzleFilter, Services};
use crate::{signals, tui};

pub fn run(request: InteractiveRequest, mut environment: Environment) -> Result<ExitCode, Failure> {
    // This is checked before the game, because `is_terminal` turns false if the terminal closes.
    let input_is_terminal = io::stdin().is_terminal();
    let wants_full_screen = environment.format == OutputFormat::Auto
        && input_is_terminal
        && console::can_draw_on(&io::stdout());
    if wants_full_screen {
        if console::is_unsupported_windows_terminal() {
            environment.warnings.push(environment.locale.lang.not_a_windows_console());
        } else {
            return run_full_screen(request, environment);
        }
    }

    let services = environment.start_services();
    let services_to_flush = services.clone();
    let before_exit = move || services_to_flush.wait_for_saves();
    let get_signal_status_or_zero =
        signals::exit_on_signals(before_exit).wrap_err("catching signals")?;
    let outcome = run_plain_or_json(request, &services, &mut environment);
    services.wait_for_saves_and_grades();
    match outcome {
        // A signal that comes just as the game ends still decides the exit status.
        Ok(()) => Ok(ExitCode::from(get_signal_status_or_zero())),
        Err(Failure::Stream(error)) if input_is_terminal && signals::is_hang_up(&error) => {
            Ok(ExitCode::from(signals::HUNG_UP_STATUS))
        }
        Err(failure) => Err(failure),
    }
}

fn run_full_screen(
    request: InteractiveRequest,
    mut environment: Environment,
) -> Result<ExitCode, Failure> {
    // Printing a save's error would spoil the full screen, so such errors go to the screen's inbox.
    let inbox = tui::Inbox::new();
    let services = Services::new(environment.store.clone(), inbox.save_error_callback());
    // Opening the first screen may have to grade stored games, so a progress bar is shown.
    progress::show_while_grading(&services, environment.locale, environment.format);
    let screen = match first_screen::open(request, &services, &mut environment) {
        Ok(screen) => screen,
        Err(failure) => {
            services.wait_for_saves_and_grades();
            return Err(failure);
        }
    };
    // From here on, the progress bar would be drawn over the full screen.
    services.stop_watching_grading();
    let outcome = tui::run(screen, services, environment.settings, environment.warnings, inbox);
    Ok(outcome.wrap_err("running the full screen")?)
}

fn run_plain_or_json(
    request: InteractiveRequest,
    services: &Services,
    environment: &mut Environment,
) -> Result<(), Failure> {
    let screen = first_screen::open(request, services, environment)?;
    environment.print_warnings();
    if environment.wants_json() {
        run_json(screen, services, environment)
    } else {
        run_plain(screen, services, environment)
    }
}

fn run_json(
    screen: FirstScreen,
    services: &Services,
    environment: &Environment,
) -> Result<(), Failure> {
    let input = Input::new(io::stdin());
    let mut output = io::stdout();
    match screen {
        FirstScreen::Menu => {
            return Err(Failure::Usage(environment.locale.lang.json_needs_a_command()));
        }
        FirstScreen::Play(session) => json::play(session, services, input, &mut output)?,
        FirstScreen::Replay(record) => json::replay(&record.seeded_game, &mut output)?,
        FirstScreen::Compare(games) => json::write_comparison(&games, services, &mut output)?,
        FirstScreen::Puzzles(filter) => json::play_puzzles(filter, services, input, &mut output)?,
    }
    Ok(())
}

fn run_plain(
    mut screen: FirstScreen,
    services: &Services,
    environment: &mut Environment,
) -> Result<(), Failure> {
    let input = Input::new(io::stdin());
    let mut front_end =
        TextFrontEnd::new(input, io::stdout(), services, environment.locale, environment.settings);
    // The menu leads to another screen. Every other screen ends the program.
    loop {
        match screen {
            FirstScreen::Play(session) => return Ok(front_end.play(session)?),
            FirstScreen::Replay(record) => return Ok(front_end.replay(&record)?),
            FirstScreen::Compare(games) => {
                return Ok(front_end.print_comparison_without_playing(&games)?);
            }
            FirstScreen::Puzzles(filter) => return Ok(front_end.play_puzzles(filter)?),
            FirstScreen::Menu => {
                let choice = front_end.ask_menu_choice()?;
                let Some(request) = request_for(choice) else { return Ok(()) };
                screen = first_screen::open(request, services, environment)?;
            }
        }
    }
}

/// Returns `None` if the player chose to quit.
fn request_for(choice: MenuChoice) -> Option<InteractiveRequest> {
    let request = match choice {
        MenuChoice::Resume(id) => InteractiveRequest::Resume(Some(id)),
        MenuChoice::Play(game_request) => InteractiveRequest::Play { game_request, seed: None },
        MenuChoice::Daily(game) => InteractiveRequest::Daily { game, date: None },
        MenuChoice::OpenChallenge(challenge_text) => InteractiveRequest::Accept(challenge_text),
        MenuChoice::Puzzles => InteractiveRequest::Puzzles(PuzzleFilter::default()),
        MenuChoice::Quit => return None,
    };
    Some(request)
}
