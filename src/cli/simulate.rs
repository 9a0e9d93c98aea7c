//! `joute simulate`: a measured win rate beside the exact one.

use std::io;

use serde::Serialize;

use super::Environment;
use super::progress::ProgressBar;
use super::request::{OutputFormat, Simulation};
use crate::odds::{SimulationPolicy, simulate};
use crate::plain::json::{SetupJson, write_line};
use crate::rules::Side;
use crate::session::fresh_seed;
use crate::text::Count;

/// The output of `simulate --json`.
#[derive(Serialize)]
struct SimulationJson {
    games: u64,
    wins: u64,
    rate: f64,
    interval: [f64; 2],
    exact: f64,
    policy: &'static str,
    seed: String,
    #[serde(flatten)]
    setup: SetupJson,
}

pub fn run(simulation: Simulation, environment: &Environment) -> io::Result<()> {
    let Simulation { game_request, games, policy, seed } = simulation;
    let seed = seed.unwrap_or_else(fresh_seed);
    let (setup, solver) = environment.solve(game_request, seed);

    let mut progress = ProgressBar::new(None, environment.format);
    let tallies = simulate(setup, policy, seed, games, &solver);
    let tally =
        tallies.inspect(|tally| progress.show(tally.games, games)).last().unwrap_or_default();
    drop(progress);

    let (rate, exact) = (
        tally.wins as f64 / games as f64,
        solver.starting_chance().for_side(setup.player()).value(),
    );
    if environment.format == OutputFormat::Json {
        let setup = SetupJson::new(setup, seed);
        let (wins, interval, policy, seed) =
            (tally.wins, tally.interval(), policy.into(), seed.to_string());
        let answer = SimulationJson { games, wins, rate, interval, exact, policy, seed, setup };
        return write_line(&mut io::stdout(), &answer);
    }
    let lang = environment.locale.lang;
    let [low, high] = tally.interval().map(|end| lang.rate(end));
    let mut heading = vec![lang.say(setup), lang.seed(seed)];
    heading.extend(setup.kind().has_choices().then(|| match policy {
        SimulationPolicy::Coach => lang.played_by_the_coach(),
        SimulationPolicy::Attack if setup.player() == Side::Foe => {
            lang.played_by_the_biggest_blow()
        }
        SimulationPolicy::Attack => lang.played_by_attacking(),
        SimulationPolicy::Apprentice => lang.played_by_the_apprentice(),
    }));
    let measured =
        lang.simulated(Count::Wins(tally.wins), Count::Games(games), lang.rate(rate), low, high);
    let exact = match setup.kind().has_choices() {
        true if setup.seats().is_some() => lang.exact_against_best_play(lang.rate(exact)),
        true => lang.exact_figure(lang.rate(exact)),
        false => lang.exact_odds(lang.rate(exact)),
    };
    environment.print(&[heading.join(". ") + ".", measured, exact].join("\n"))
}
