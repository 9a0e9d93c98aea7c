//! Joute: five turn-based duels in the terminal. `docs/architecture.md` is the map.

mod challenge;
mod cli;
mod coach;
mod odds;
mod plain;
mod rules;
mod session;
mod signals;
mod store;
mod text;
mod tui;

use std::io::{self, Write};
use std::process::ExitCode;

/// musl's own allocator hands pages back to the system so eagerly that it slows the solvers.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> ExitCode {
    install_hooks();
    cli::run(&std::env::args_os().collect::<Vec<_>>())
}

/// color-eyre reports panics and unexpected errors; any other failure has a sentence of its own.
/// Its own panic hook uses `eprintln!`, which aborts on a closed terminal.
fn install_hooks() {
    let colourless = color_eyre::config::Theme::new();
    let (panic_hook, error_hook) =
        color_eyre::config::HookBuilder::new().theme(colourless).into_hooks();
    let _ = error_hook.install();
    std::panic::set_hook(Box::new(move |panic| {
        tui::leave_terminal();
        let _ = writeln!(io::stderr(), "{}", panic_hook.panic_report(panic));
        // Whichever thread it was, the rest can't carry on with the terminal gone.
        std::process::exit(1);
    }));
}
