//! Measures the release binary from outside. `docs/performance.md` says how to run this.

#![allow(clippy::print_stdout, clippy::print_stderr, clippy::unwrap_used)]

#[cfg(target_os = "linux")]
mod groups;
#[cfg(target_os = "linux")]
mod records;
#[cfg(target_os = "linux")]
mod run;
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
    // Cargo adds `--bench`.
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let names = groups::ALL.map(|(name, _)| name);
    if let Some(unknown) = asked.iter().find(|word| !names.contains(&word.as_str())) {
        eprintln!("There is no group {unknown}. The groups are: {}.", names.join(", "));
        return ExitCode::FAILURE;
    }

    let mut table = table::Table::new();
    for (name, measure) in groups::ALL {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            table.heading(name);
            measure(&mut table);
        }
    }
    if table.has_failures { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
