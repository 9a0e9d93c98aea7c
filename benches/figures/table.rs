//! Measures each row of the table, and prints the row in Markdown.
//!
//! A row is measured several times, and each time is a round. The baseline is another build of the
//! program, which can be measured beside this build.

use std::env;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use crate::process::Outcome;
use crate::trial::{Interface, Trial};

/// What one program measured in each round, in ascending order.
type Samples = Outcome<Vec<f64>>;

/// The samples of each program for one interface. It is empty if the row skips that interface.
type Cell = Vec<Samples>;

/// The figures of one run of the benchmark. Each interface has a column.
pub struct Table {
    /// This build, and then the baseline if there is one.
    programs: Vec<PathBuf>,
    pub first_seed: u64,
    /// Whether this build failed a row. The baseline may fail, because it may lack a feature.
    pub has_failures: bool,
    latest_row: Vec<Cell>,
}

impl Table {
    /// Reads the options from the environment, and prints the head of the table.
    pub fn start() -> Self {
        let built_program = PathBuf::from(env!("CARGO_BIN_EXE_joute"));
        let mut programs = vec![program_named_by("JOUTE_PROGRAM").unwrap_or(built_program)];
        if let Some(baseline) = program_named_by("JOUTE_BASELINE") {
            programs.push(baseline);
        }
        // Each run has new seeds, so that the program can't be tuned to them.
        let first_seed = match env::var("JOUTE_SEED") {
            Ok(seed) => seed.parse().expect("JOUTE_SEED is a number"),
            Err(_) => SystemTime::UNIX_EPOCH.elapsed().unwrap().subsec_micros().into(),
        };

        println!("`JOUTE_SEED={first_seed}` repeats these games.");
        if programs.len() > 1 {
            println!("The baseline's figures are in brackets.");
        }
        println!("\n| what | full screen | plain | JSON |\n|---|---|---|---|");
        Self { programs, first_seed, has_failures: false, latest_row: Vec::new() }
    }

    pub fn add_heading(&self, group_name: &str) {
        println!("| **{group_name}** | | | |");
    }

    /// Like [`Table::add_row`], for a time in milliseconds.
    pub fn add_time_row(
        &mut self,
        label: &str,
        interfaces: &[Interface],
        round_count: usize,
        measure: impl Fn(&Trial) -> Outcome<Duration>,
    ) {
        let measure_ms = |trial: &Trial| Ok(measure(trial)?.as_secs_f64() * 1000.0);
        self.add_row(label, "ms", interfaces, round_count, measure_ms);
    }

    /// Adds a row with the slowest round of the row that was just timed.
    pub fn add_row_for_slowest_round(&self) {
        self.print_latest_row("… at the slowest", "ms", maximum);
    }

    /// Adds a row with the median of the rounds, for each of the `interfaces`.
    pub fn add_row(
        &mut self,
        label: &str,
        unit: &str,
        interfaces: &[Interface],
        round_count: usize,
        measure: impl Fn(&Trial) -> Outcome<f64>,
    ) {
        self.latest_row.clear();
        for &interface in Interface::ALL {
            let cell = if interfaces.contains(&interface) {
                self.measure_cell(interface, round_count, &measure)
            } else {
                Cell::new()
            };
            let samples_of_this_build = cell.first();
            if let Some(Err(reason)) = samples_of_this_build {
                eprintln!("{label} ({interface:?}): {reason}");
                self.has_failures = true;
            }
            self.latest_row.push(cell);
        }
        self.print_latest_row(label, unit, median);
    }

    /// The programs take turns, so that a busy moment on the machine slows both.
    fn measure_cell(
        &self,
        interface: Interface,
        round_count: usize,
        measure: impl Fn(&Trial) -> Outcome<f64>,
    ) -> Cell {
        let mut cell: Cell = vec![Ok(Vec::new()); self.programs.len()];
        for round in 0..round_count {
            for (program, outcome) in self.programs.iter().zip(&mut cell) {
                // A program that has failed once is not tried again.
                let Ok(samples) = outcome else { continue };
                match measure(&Trial::new(program, interface, self.first_seed, round)) {
                    Ok(sample) => samples.push(sample),
                    Err(reason) => *outcome = Err(reason),
                }
            }
        }
        for outcome in &mut cell {
            let Ok(samples) = outcome else { continue };
            samples.sort_by(f64::total_cmp);
        }
        cell
    }

    fn print_latest_row(&self, label: &str, unit: &str, statistic: fn(&[f64]) -> f64) {
        let format_figure = |samples: &Samples| match samples {
            Ok(samples) => format!("{} {unit}", round_to_three_digits(statistic(samples))),
            Err(_) => "none".to_owned(),
        };
        let mut texts = vec![label.to_owned()];
        for cell in &self.latest_row {
            texts.push(match cell.as_slice() {
                [this_build, baseline] => {
                    format!("{} ({})", format_figure(this_build), format_figure(baseline))
                }
                [this_build] => format_figure(this_build),
                _ => String::new(),
            });
        }
        println!("| {} |", texts.join(" | "));
    }
}

fn program_named_by(variable: &str) -> Option<PathBuf> {
    let path = env::var_os(variable)?;
    let absolute_path = std::fs::canonicalize(path);
    Some(absolute_path.unwrap_or_else(|error| panic!("{variable} must name a program: {error}")))
}

fn median(sorted_samples: &[f64]) -> f64 {
    sorted_samples[sorted_samples.len() / 2]
}

fn maximum(sorted_samples: &[f64]) -> f64 {
    sorted_samples[sorted_samples.len() - 1]
}

/// A value of 1,000 or more keeps all its whole digits.
fn round_to_three_digits(value: f64) -> String {
    let decimals = if value == 0.0 || value >= 100.0 {
        0
    } else if value >= 10.0 {
        1
    } else {
        2
    };
    format!("{value:.decimals$}")
}
