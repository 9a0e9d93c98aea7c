//! The full-screen interface. Start with `app.rs` and `event_loop.rs`.
//!
//! A module imports only the modules that come after it in this table:
//!
//! | module | job |
//! |---|---|
//! | `event_loop` | draws, waits, updates |
//! | `app` | the four states and their transitions |
//! | `controls` | hands keys and clicks to the screen on top, and draws the footer and notices |
//! | `screens` | the menu, setup, fight and results, and the overlays that open on top of them |
//! | `navigation` | the trait that screens implement, and the transitions that screens return |
//! | `context` | what screens share |
//! | `arena`, `widgets` | what screens draw with |
//! | `terminal` | all that deals with the real terminal |
//! | `keys`, `theme` | key bindings; colours |

mod app;
mod arena;
mod context;
mod controls;
mod event_loop;
mod keys;
mod navigation;
mod screens;
mod terminal;
mod theme;
mod widgets;

use std::io;
use std::process::ExitCode;
use std::time::Instant;

pub use terminal::inbox::Inbox;
pub use terminal::leave_full_screen;

use crate::session::{FirstScreen, Services};
use crate::signals;
use crate::store::Settings;
use app::App;
use context::Context;
use terminal::palette::Palette;

/// Plays on the full screen until the player quits, and returns the exit status. `inbox` carries
/// messages from other threads to the event loop.
pub fn run(
    first_screen: FirstScreen,
    services: Services,
    settings: Settings,
    warnings: Vec<String>,
    inbox: Inbox,
) -> io::Result<ExitCode> {
    let request_redraw = inbox.refresh_callback();
    services.queue().on_job_done(request_redraw);
    let mut context = Context::new(services, settings, Palette::detect());
    for warning in warnings {
        context.notify(warning);
    }
    let mut app = App::new(first_screen, context, Instant::now());

    let loop_result = event_loop::run(&mut app, &inbox);

    terminal::leave_full_screen();
    let context = app.into_context();
    context.services.wait_for_saves();
    for error in inbox.unread_save_errors() {
        context.locale.warn(&context.lang().describe_save_error(&error));
    }
    let exit_status = match loop_result {
        Ok(exit_status) => exit_status,
        Err(error) if signals::is_hang_up(&error) => signals::HUNG_UP_STATUS,
        Err(error) => return Err(error),
    };
    let has_terminal_closed = exit_status == signals::HUNG_UP_STATUS;
    if !has_terminal_closed {
        print_texts_to_share(&context)?;
    }
    Ok(ExitCode::from(exit_status))
}

/// Prints the results of daily challenges, and the commands that let a friend accept a challenge.
/// Some terminals don't let Joute write to the clipboard, so this gives the player a way to copy them.
fn print_texts_to_share(context: &Context) -> io::Result<()> {
    let locale = context.locale;
    let has_colour = context.palette != Palette::None;
    for daily in &context.finished_dailies {
        if let Some(result) = daily.share_task.wait() {
            locale.write_line(&mut io::stdout(), &locale.text_to_share(result, has_colour))?;
        }
    }
    for accept_command in &context.accept_commands_to_print {
        locale.write_line(&mut io::stdout(), accept_command)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests;
