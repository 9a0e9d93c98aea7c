//! The full-screen game: an event loop around [`App`].

mod app;
mod arena;
mod cadence;
mod canvas;
mod context;
mod inbox;
mod keys;
mod screens;
mod terminal;
mod theme;
mod widgets;

use std::io;
use std::process::ExitCode;
use std::time::Instant;

pub use inbox::Inbox;
pub use terminal::leave as leave_terminal;

use crate::odds::Review;
use crate::session::{Library, Opening};
use crate::signals::{self, Signal};
use crate::store::{SettingFault, Settings};
use app::App;
use context::Context;
use inbox::Message;
use terminal::Terminal;
use theme::Palette;

pub fn run(
    opening: Opening,
    library: Library,
    settings: Settings,
    faults: &[SettingFault],
    inbox: Inbox,
) -> io::Result<ExitCode> {
    let mut context = Context::new(library, settings, Palette::detect(), Some(inbox.waker()));
    let lang = context.lang();
    faults.iter().for_each(|fault| context.notify(lang.say(fault)));
    let mut app = App::new(opening, context, Instant::now());

    inbox.watch_signals()?;
    let status = event_loop(&mut app, &inbox);
    terminal::leave();
    app.context().library.flush();
    let status = match status {
        Err(error) if terminal::has_closed(&error) => signals::HUNG_UP,
        status => status?,
    };
    if status != signals::HUNG_UP {
        print_line_to_share(app.context())?;
    }
    Ok(ExitCode::from(status))
}

/// Returns the exit status. It sleeps until a message comes, unless something is moving.
fn event_loop(app: &mut App, inbox: &Inbox) -> io::Result<u8> {
    let mut terminal = Terminal::enter(app.context().palette)?;
    inbox.watch_input();
    loop {
        let drawn = terminal.draw(|buffer| app.draw(buffer))?;
        app.shown(drawn);
        for message in inbox.wait(app.wake_in()) {
            match message {
                Message::Signal(Signal::Stop(status)) => return Ok(status),
                Message::Signal(Signal::Continue) => terminal.repaint()?,
                Message::Suspend => {
                    app.context().library.flush();
                    terminal::leave();
                    signals::suspend()?;
                    terminal.repaint()?;
                }
                Message::Input(input) => app.update(input, Instant::now()),
            }
            if app.is_done() {
                return Ok(0);
            }
        }
    }
}

/// Left on the terminal, where it can be copied.
fn print_line_to_share(context: &Context) -> io::Result<()> {
    let line = context.daily_played.as_ref().and_then(|record| {
        let solver = context.library.solvers().solve(record.duel.setup());
        context.lang().share(record, &Review::of(&record.duel, &solver)?)
    });
    line.map_or(Ok(()), |line| context.voice.write_line(&mut io::stdout(), &line))
}

#[cfg(test)]
mod tests;
