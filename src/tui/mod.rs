//! The full-screen game: an event loop around [`App`].

mod app;
mod arena;
mod cadence;
mod canvas;
mod context;
mod inbox;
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
        print_line_to_share(&context)?;
    }
    Ok(ExitCode::from(status))
}

/// Returns the exit status. It sleeps until a message comes, unless something is moving.
fn event_loop(app: &mut App, inbox: &Inbox) -> io::Result<u8> {
    let signals = signals::Caught::new()?;
    let mut terminal = Terminal::enter(app.context().palette)?;
    // Threads and background work start after the first frame, which needs none of them.
    app.shown(terminal.draw(|buffer| app.draw(buffer))?);
    inbox.watch(signals);
    app.update(Input::Wake, Instant::now());
    loop {
        let drawn = terminal.draw(|buffer| app.draw(buffer))?;
        app.shown(drawn);
        for message in inbox.wait(app.wake_in()) {
            match message {
                Message::Signal(Signal::Stop(status)) => return Ok(status),
                Message::Signal(Signal::Continue) | Message::Repaint => terminal.repaint()?,
                Message::Suspend => match suspend(app, inbox)? {
                    Some(status) => return Ok(status),
                    None => terminal.repaint()?,
                },
                Message::Input(input) => app.update(input, Instant::now()),
            }
            if app.is_done() {
                return Ok(0);
            }
        }
    }
}

/// Returns after `fg`, or with an exit status after `kill %1`. In the background the terminal isn't
/// ours to touch, so the job stops again.
fn suspend(app: &App, inbox: &Inbox) -> io::Result<Option<u8>> {
    app.context().library.flush();
    terminal::leave();
    signals::suspend()?;
    while !signals::is_in_foreground() {
        let deadline = Instant::now() + SIGNAL_DELAY;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            for message in inbox.wait(Some(left)) {
                if let Message::Signal(Signal::Stop(status)) = message {
                    return Ok(Some(status));
                }
            }
        }
        if !signals::is_in_foreground() {
            signals::suspend()?;
        }
    }
    Ok(None)
}

/// Left on the terminal, where it can be copied.
fn print_line_to_share(context: &Context) -> io::Result<()> {
    let line = context.daily_played.as_ref().and_then(|record| {
        context.lang().share(record, &context.library.solvers().review(&record.duel)?)
    });
    line.map_or(Ok(()), |line| context.locale.write_line(&mut io::stdout(), &line))
}

#[cfg(test)]
mod tests;
