//! Joute: turn-based duels in the terminal.
//!
//! An event loop drives four states, menu → setup → fight → results, on top of pure rules.
//!
//! | to see | read |
//! |---|---|
//! | the loop: draw, wait, update | `tui/event_loop.rs` |
//! | the four states, and every transition | `tui/app.rs` |
//! | what a screen is, and how to add one | `tui/navigation/mod.rs` |
//! | the rules of Elemental Monsters | [`rules::monsters`] |
//! | the rules of Knight vs Dragon | [`rules::dragon`] |
//! | the rules of a turn in the other games | `rules/fight/turn_context.rs` |
//!
//! Each module imports only the modules in the rows below its own:
//!
//! | module | job |
//! |---|---|
//! | `cli` | reads the arguments, and picks a front end |
//! | `tui`, `plain` | the front ends: the full screen, and lines of text or JSON |
//! | `signals` | signals and job control |
//! | `text` | every sentence, in English and French |
//! | `session` | a game in play, and the player's ranks, puzzles and statistics |
//! | `store` | the disk |
//! | `coach`, `odds` | advice and reviews, and the solvers that work out the odds |
//! | `challenge` | the codes that carry a game to a friend |
//! | `lang`, [`rules`] | the list of languages, and the rules of the games |
//!
//! This Rust API is for contributors, and may change in any release.
//!
//! # Playing through the rules
//!
//! A [`SeededGame`](rules::SeededGame) is a setup, a seed and the actions played so far. Actions go in, and
//! events come out.
//!
//! ```
//! use joute::rules::{Action, Event, Matchup, SeededGame, Setup};
//!
//! // Elemental Monsters, with a champion that only attacks.
//! let seed = 5;
//! let mut game = SeededGame::new(Setup::Monsters { draft: false }, seed);
//! while game.ending().is_none() {
//!     game.play(Action::Attack).unwrap();
//! }
//! assert_eq!(game.ending().unwrap().fights_won, Some(2));
//!
//! // Knight vs Dragon, where the dice decide who strikes.
//! let seed = 1;
//! let mut game = SeededGame::new(Setup::Dragon(Matchup::default()), seed);
//! while game.ending().is_none() {
//!     game.play(Action::Roll).unwrap();
//!     for event in game.latest_events() {
//!         if let Event::Hit { turn, attacker, damage, .. } = event {
//!             println!("turn {turn}: {attacker:?} deals {damage}");
//!         }
//!     }
//! }
//! assert!(game.ending().unwrap().won);
//! ```

mod challenge;
mod cli;
mod coach;
mod lang;
mod odds;
mod plain;
pub mod rules;
mod session;
mod signals;
mod store;
mod text;
mod tui;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use color_eyre::config::{HookBuilder, Theme};

/// Runs the program on the arguments of the process, and returns its exit status.
pub fn run() -> ExitCode {
    install_error_hooks();
    let arguments: Vec<OsString> = std::env::args_os().collect();
    cli::run(&arguments)
}

/// Makes color-eyre report panics and unexpected errors. Joute reports expected failures itself.
fn install_error_hooks() {
    let colourless_theme = Theme::new();
    let (panic_formatter, error_hook) = HookBuilder::new().theme(colourless_theme).into_hooks();
    let _ = error_hook.install();
    // color-eyre's own panic hook prints with `eprintln!`, which would abort on a closed terminal.
    // So Joute sets its own hook, and uses color-eyre's only to format the report.
    std::panic::set_hook(Box::new(move |panic| {
        tui::leave_full_screen();
        let _ = writeln!(io::stderr(), "{}", panic_formatter.panic_report(panic));
        // The other threads can't carry on once the full screen is closed.
        std::process::exit(1);
    }));
}
