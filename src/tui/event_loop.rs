//! The event loop: draw, wait for a message, update.

use std::io;
use std::time::Instant;

use super::app::App;
use super::terminal::inbox::Inbox;
use super::terminal::input::{Input, Message, Reader};
use super::terminal::{self, Terminal, clipboard, job_control};
use crate::signals::{self, Signal};

/// Runs until the player quits or a signal ends the game, and returns the exit status.
pub fn run(app: &mut App, inbox: &Inbox) -> io::Result<u8> {
    let caught_signals = signals::SignalQueue::new()?;
    Reader::discard_waiting_input();
    let mut terminal = terminal::enter_full_screen(app.context.palette)?;
    // The first frame is drawn before anything else starts, so that it appears at once.
    draw(app, &mut terminal)?;
    let input_reader = inbox.start_threads(caught_signals);
    // A refresh lets the screen start any background work that it needs.
    app.update(Input::Refresh, Instant::now());

    loop {
        draw(app, &mut terminal)?;
        // This sleeps until a message comes, or until an animation needs its next frame.
        for message in inbox.wait(app.time_until_update()) {
            let mut signal_exit_status = None;
            match message {
                Message::Input(input) => app.update(input, Instant::now()),
                Message::Signal(Signal::Resized) => {
                    // Drawing tells the app its new size. A chart may now fit, so a refresh
                    // follows to start computing that chart.
                    draw(app, &mut terminal)?;
                    app.update(Input::Refresh, Instant::now());
                }
                Message::Signal(signal) => {
                    let services = &app.context.services;
                    signal_exit_status = job_control::handle_signal(
                        signal,
                        services,
                        inbox,
                        &input_reader,
                        &mut terminal,
                    )?;
                }
            }
            if app.has_quit() || signal_exit_status.is_some() {
                // A mouse button that is released after the exit would put stray text in the shell.
                input_reader.wait_for_mouse_release();
                return Ok(signal_exit_status.unwrap_or(0));
            }
        }
    }
}

fn draw(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    // Text is copied here, not by the screens, so that tests of screens never touch the clipboard.
    if let Some(text) = app.context.text_to_copy.take() {
        app.context.copy_task = Some(clipboard::copy(text, terminal, &app.context.services));
    }
    terminal.draw(|frame| app.draw(frame))?;
    Ok(())
}
