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

fn main() -> color_eyre::Result<ExitCode> {
    install_error_hooks()?;
    Ok(cli::run(&std::env::args_os().collect::<Vec<_>>()))
}

/// color-eyre's own panic hook uses `eprintln!`, which aborts on a closed terminal.
fn install_error_hooks() -> color_eyre::Result<()> {
    let hooks = color_eyre::config::HookBuilder::new().theme(color_eyre::config::Theme::new());
    let (panic_hook, eyre_hook) = hooks.try_into_hooks()?;
    eyre_hook.install()?;
    std::panic::set_hook(Box::new(move |panic| {
        tui::leave_terminal();
        let _ = writeln!(io::stderr(), "{}", panic_hook.panic_report(panic));
        // Whichever thread it was, the rest can't carry on with the terminal gone.
        std::process::exit(1);
    }));
    Ok(())
}
