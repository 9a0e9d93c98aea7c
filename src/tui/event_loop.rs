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
    let signals = signals::Caught::new()?;
    Reader::skip_typed_ahead();
    let mut terminal = terminal::enter(app.context.palette)?;
    // Threads and background work start after the first frame, which needs none of them.
    draw(app, &mut terminal)?;
    let reader = inbox.watch(signals);
    app.update(Input::Refresh, Instant::now());

    loop {
        draw(app, &mut terminal)?;
        // This sleeps until a message comes, unless something on screen is moving.
        for message in inbox.wait(app.wake_in()) {
            let mut exit_status = None;
            match message {
                Message::Input(input) => app.update(input, Instant::now()),
                Message::Signal(Signal::Resized) => {
                    // A larger page may want work that a smaller one had no room to show.
                    draw(app, &mut terminal)?;
                    app.update(Input::Refresh, Instant::now());
                }
                Message::Signal(signal) => {
                    let services = &app.context.services;
                    exit_status =
                        job_control::handle(signal, services, inbox, &reader, &mut terminal)?;
                }
            }
            if app.has_quit() || exit_status.is_some() {
                reader.drain();
                return Ok(exit_status.unwrap_or(0));
            }
        }
    }
}

fn draw(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    // Only the loop touches the clipboard, so the tests of screens never do.
    if let Some(text) = app.context.copied.take() {
        app.context.copying = Some(clipboard::copy(text, terminal, &app.context.services));
    }
    terminal.draw(|frame| app.draw(frame))?;
    Ok(())
}
