//! Measures each row on this build and on the baseline, in turns, and prints it in Markdown.

use std::env;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use crate::run::Outcome;
use crate::trial::{Interface, Trial};

/// What one program measured in each round, from the least to the most.
type Samples = Outcome<Vec<f64>>;

/// The figures of one run of the benchmark. Each interface has a column.
pub struct Table {
    /// This build, and then the baseline if there is one.
    programs: Vec<PathBuf>,
    pub first_seed: u64,
    /// Whether this build failed a row. The baseline may lack a feature.
    pub has_failures: bool,
    /// For each column of the latest row, the samples of each program.
    latest_row: Vec<Vec<Samples>>,
}

impl Table {
    pub fn new() -> Self {
        let built = PathBuf::from(env!("CARGO_BIN_EXE_joute"));
        let mut programs = vec![program_named_by("JOUTE_PROGRAM").unwrap_or(built)];
        programs.extend(program_named_by("JOUTE_BASELINE"));
        // Each run has new seeds, so that nothing can be tuned to them.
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

    pub fn heading(&self, group: &str) {
        println!("| **{group}** | | | |");
    }

    pub fn time(
        &mut self,
        what: &str,
        interfaces: &[Interface],
        rounds: usize,
        wait: impl Fn(&Trial) -> Outcome<Duration>,
    ) {
        self.row(what, "ms", interfaces, rounds, |trial| Ok(wait(trial)?.as_secs_f64() * 1000.0));
    }

    /// Adds the slowest round of the row that was just timed.
    pub fn slowest(&self) {
        self.print("… at the slowest", "ms", |samples| samples[samples.len() - 1]);
    }

    /// Adds the median of the `rounds`, for each of the `interfaces`.
    pub fn row(
        &mut self,
        what: &str,
        unit: &str,
        interfaces: &[Interface],
        rounds: usize,
        measure: impl Fn(&Trial) -> Outcome<f64>,
    ) {
        self.latest_row.clear();
        for &interface in Interface::ALL {
            let mut column = Vec::new();
            if interfaces.contains(&interface) {
                column = self.sample(interface, rounds, &measure);
            }
            if let Some(Err(why)) = column.first() {
                eprintln!("{what} ({interface:?}): {why}");
                self.has_failures = true;
            }
            self.latest_row.push(column);
        }
        self.print(what, unit, |samples| samples[samples.len() / 2]);
    }

    /// The programs take turns, so that a busy moment on the machine slows both.
    fn sample(
        &self,
        interface: Interface,
        rounds: usize,
        measure: impl Fn(&Trial) -> Outcome<f64>,
    ) -> Vec<Samples> {
        let mut column: Vec<Samples> = vec![Ok(Vec::new()); self.programs.len()];
        for round in 0..rounds {
            for (program, outcome) in self.programs.iter().zip(&mut column) {
                let Ok(samples) = outcome else { continue };
                match measure(&Trial::new(program, interface, self.first_seed, round)) {
                    Ok(sample) => samples.push(sample),
                    Err(why) => *outcome = Err(why),
                }
            }
        }
        for samples in column.iter_mut().flatten() {
            samples.sort_by(f64::total_cmp);
        }
        column
    }

    fn print(&self, what: &str, unit: &str, pick: fn(&[f64]) -> f64) {
        let show = |samples: &Samples| match samples {
            Ok(samples) => format!("{} {unit}", rounded(pick(samples))),
            Err(_) => "none".to_owned(),
        };
        let mut cells = vec![what.to_owned()];
        for column in &self.latest_row {
            cells.push(match &column[..] {
                [ours, baseline] => format!("{} ({})", show(ours), show(baseline)),
                [ours] => show(ours),
                _ => String::new(),
            });
        }
        println!("| {} |", cells.join(" | "));
    }
}

fn program_named_by(variable: &str) -> Option<PathBuf> {
    let path = std::fs::canonicalize(env::var_os(variable)?);
    Some(path.unwrap_or_else(|error| panic!("{variable} must name a program: {error}")))
}

/// Keeps about three digits.
fn rounded(value: f64) -> String {
    let decimals = match value {
        0.0 | 100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{value:.decimals$}")
}
