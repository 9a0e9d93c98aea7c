//! The full-screen game: an event loop around [`App`].

mod app;
mod arena;
mod canvas;
mod context;
mod curve;
mod inbox;
mod input;
mod keys;
mod palette;
mod screen;
mod screens;
mod terminal;
mod theme;
mod widgets;

use std::io;
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub use inbox::Inbox;
pub use terminal::leave as leave_terminal;

use crate::session::{Library, Opening};
use crate::signals::{self, Signal};
use crate::store::Settings;
use app::App;
use context::Context;
use inbox::{Input, Message};
use input::Reader;
use palette::Palette;
use terminal::Terminal;

/// Time enough for a signal to get from its thread to the inbox.
const SIGNAL_DELAY: Duration = Duration::from_millis(200);

pub fn run(
    opening: Opening,
    library: Library,
    settings: Settings,
    warnings: Vec<String>,
    inbox: Inbox,
) -> io::Result<ExitCode> {
    let mut context = Context::new(library, settings, Palette::detect(), Some(inbox.waker()));
    context.notices = warnings;
    let mut app = App::new(opening, context, Instant::now());

    let status = event_loop(&mut app, &inbox);
    terminal::leave();
    let context = app.close();
    context.library.flush();
    inbox.unread_alarms().for_each(|error| context.locale.warn(&context.lang().alarm(&error)));
    let status = match status {
        Err(error) if signals::is_hang_up(&error) => signals::HUNG_UP,
        status => status?,
    };
    if status != signals::HUNG_UP {
        print_text_to_share(&context)?;
    }
    Ok(ExitCode::from(status))
}

/// Returns the exit status. It sleeps until a message comes, unless something is moving.
fn event_loop(app: &mut App, inbox: &Inbox) -> io::Result<u8> {
    let signals = signals::Caught::new()?;
    Reader::skip_typed_ahead();
    let mut terminal = Terminal::enter(app.context().palette)?;
    // Threads and background work start after the first frame, which needs none of them.
    show(app, &mut terminal)?;
    let reader = inbox.watch(signals);
    app.update(Input::Wake, Instant::now());
    loop {
        show(app, &mut terminal)?;
        for message in inbox.wait(app.wake_in()) {
            let status = match message {
                Message::Input(input) => {
                    app.update(input, Instant::now());
                    app.is_done().then_some(0)
                }
                Message::Signal(Signal::Resized) => {
                    // A larger page may want work that a smaller one had no room to show.
                    show(app, &mut terminal)?;
                    app.update(Input::Wake, Instant::now());
                    None
                }
                Message::Signal(signal) => obey(signal, app, inbox, &reader, &mut terminal)?,
            };
            if let Some(status) = status {
                reader.drain();
                return Ok(status);
            }
        }
    }
}

fn show(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    if let Some(text) = app.take_copied() {
        terminal.copy(&text);
    }
    terminal.draw(|buffer| {
        let drawn = app.draw(buffer);
        let selection = drawn.selection;
        app.shown(drawn);
        selection
    })
}

/// Returns the status to exit with, if the signal ends the game.
fn obey(
    signal: Signal,
    app: &App,
    inbox: &Inbox,
    reader: &Reader,
    terminal: &mut Terminal,
) -> io::Result<Option<u8>> {
    match signal {
        Signal::Stop(status) => return Ok(Some(status)),
        Signal::Resized => return Ok(None),
        Signal::Suspend { whole_job } if !signals::should_suspend(whole_job) => return Ok(None),
        Signal::Suspend { whole_job } => {
            reader.drain();
            app.context().library.flush();
            terminal::leave();
            // Saving takes time, in which a SIGCONT may have come.
            if signals::should_suspend(whole_job) {
                signals::suspend(whole_job)?;
            }
        }
        Signal::Repaint => {}
    }
    let status = wait_for_the_foreground(inbox)?;
    if status.is_none() {
        terminal.repaint()?;
    }
    Ok(status)
}

/// Returns after `fg`, or with an exit status after `kill %1`. In the background the terminal isn't
/// ours to touch, so the job stops again: all of it, or the shell would think it still runs.
fn wait_for_the_foreground(inbox: &Inbox) -> io::Result<Option<u8>> {
    while !signals::is_in_foreground() {
        terminal::leave();
        let deadline = Instant::now() + SIGNAL_DELAY;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            for message in inbox.wait(Some(left)) {
                if let Message::Signal(Signal::Stop(status)) = message {
                    return Ok(Some(status));
                }
            }
        }
        if !signals::is_in_foreground() {
            signals::suspend(true)?;
        }
    }
    Ok(None)
}

/// Left on the terminal, where it can be copied.
fn print_text_to_share(context: &Context) -> io::Result<()> {
    let mut shares = context.dailies_played.iter().filter_map(|it| context.library.share(it));
    shares
        .try_for_each(|it| context.locale.write_line(&mut io::stdout(), &context.locale.share(&it)))
}

#[cfg(test)]
mod tests;
