//! Measures the release binary from outside. `docs/performance.md` says how to run this.
//!
//! The result is a table whose rows come in groups. An argument names a group to measure, and
//! without arguments every group is measured.

#![allow(clippy::print_stdout, clippy::print_stderr, clippy::unwrap_used)]

#[cfg(target_os = "linux")]
mod groups;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
mod records;
#[cfg(target_os = "linux")]
mod table;
#[cfg(target_os = "linux")]
mod trial;

use std::process::ExitCode;

#[cfg(not(target_os = "linux"))]
fn main() -> ExitCode {
    println!("The benchmark reads /proc, so it needs Linux.");
    ExitCode::SUCCESS
}

#[cfg(target_os = "linux")]
fn main() -> ExitCode {
    // Flags are skipped, because Cargo adds `--bench`.
    let requested_names: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let known_names = groups::ALL.map(|group| group.name);
    for name in &requested_names {
        if !known_names.contains(&name.as_str()) {
            eprintln!("There is no group {name}. The groups are: {}.", known_names.join(", "));
            return ExitCode::FAILURE;
        }
    }

    let mut table = table::Table::start();
    for group in groups::ALL {
        if requested_names.is_empty() || requested_names.iter().any(|name| name == group.name) {
            table.add_heading(group.name);
            (group.measure)(&mut table);
        }
    }
    if table.has_failures { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
