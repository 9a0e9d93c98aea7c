//! The full-screen game: an event loop around [`App`].

mod app;
mod arena;

mod context;
mod curve;
mod inbox;
mod input;
mod job_control;
mod keys;
mod notices;
mod palette;
mod route;
mod screen;
mod screens;
mod terminal;
mod theme;
mod widgets;

use std::io;
use std::process::ExitCode;
use std::time::Instant;

pub use inbox::Inbox;
pub use terminal::leave as leave_terminal;

use crate::session::{Library, Opening};
use crate::signals::{self, Signal};
use crate::store::Settings;
use app::App;

use context::{Context, Promoting, Reviewing};
use input::{Input, Message, Reader};
use keys::{Binding, Clicks};
use palette::Palette;
use route::{Go, Route};
use screen::{Component, Screen};
use terminal::{Terminal, clipboard};

/// Plays on the full screen until the player quits, and returns the exit status.
pub fn run(
    opening: Opening,
    library: Library,
    settings: Settings,
    warnings: Vec<String>,
    inbox: Inbox,
) -> io::Result<ExitCode> {
    library.queue().on_done(inbox.waker());
    let mut context = Context::new(library, settings, Palette::detect());
    warnings.into_iter().for_each(|warning| context.notices.add(warning));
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
    let mut terminal = terminal::enter(app.context.palette)?;
    // Threads and background work start after the first frame, which needs none of them.
    show(app, &mut terminal)?;
    let reader = inbox.watch(signals);
    app.update(Input::Refresh, Instant::now());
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
                    app.update(Input::Refresh, Instant::now());
                    None
                }
                Message::Signal(signal) => job_control::handle(
                    signal,
                    &app.context.library,
                    inbox,
                    &reader,
                    &mut terminal,
                )?,
            };
            if let Some(status) = status {
                reader.drain();
                return Ok(status);
            }
        }
    }
}

fn show(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    if let Some(text) = app.context.copied.take() {
        copy(text, &mut app.context, terminal);
    }
    terminal.draw(|frame| app.draw(frame)).map(drop)
}

/// Only the loop touches the clipboard, so the tests of screens never do.
fn copy(text: String, context: &mut Context, terminal: &mut Terminal) {
    terminal.backend_mut().send(&clipboard::sequence(&text));
    #[cfg(any(windows, target_os = "macos"))]
    clipboard::give_to_system(&text);
    context.copying = Some(context.library.spawn(move |_| clipboard::give_to_tmux(&text)));
}

/// Leaves the texts to share on the terminal, where they can be selected.
fn print_text_to_share(context: &Context) -> io::Result<()> {
    let Context { locale, dailies_played, codes_given, .. } = context;
    let mut shares = dailies_played.iter().filter_map(|it| it.share.wait().as_ref());
    shares.try_for_each(|it| {
        locale.write_line(&mut io::stdout(), &locale.share(it, context.palette != Palette::None))
    })?;
    codes_given.iter().try_for_each(|line| locale.write_line(&mut io::stdout(), line))
}

#[cfg(test)]
mod tests;
