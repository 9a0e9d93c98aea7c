//! Joute: three turn-based duels in the terminal. `docs/architecture.md` is the map.

mod cli;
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

fn main() -> ExitCode {
    install_panic_hook();
    cli::run(&std::env::args_os().collect::<Vec<_>>())
}

/// A failure that a player can meet has a sentence of its own, so color-eyre reports bugs only.
/// Its own hook uses `eprintln!`, which aborts on a closed terminal.
fn install_panic_hook() {
    let colourless = color_eyre::config::Theme::new();
    let (panic_hook, _) = color_eyre::config::HookBuilder::new().theme(colourless).into_hooks();
    std::panic::set_hook(Box::new(move |panic| {
        tui::leave_terminal();
        let _ = writeln!(io::stderr(), "{}", panic_hook.panic_report(panic));
        // Whichever thread it was, the rest can't carry on with the terminal gone.
        std::process::exit(1);
    }));
}
