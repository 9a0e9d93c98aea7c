//! `joute simulate`: plays many games, and prints their win rate beside the exact chance.

use std::io;

use serde::Serialize;

use super::Environment;
use super::progress::ProgressBar;
use super::request::SimulationRequest;
use crate::odds::{SimulationPolicy, simulate};
use crate::plain::json::{SetupJson, write_line};
use crate::rules::{Setup, Side};
use crate::session::random_seed;
use crate::text::{Count, Lang};

/// What was simulated, and how it went. The rates go from 0 to 1.
struct SimulationResult {
    setup: Setup,
    /// How the simulated player chooses an action.
    policy: SimulationPolicy,
    seed: u64,
    game_count: u64,
    win_count: u64,
    win_rate: f64,
    /// The lower and upper ends of the 95% confidence interval of `win_rate`.
    confidence_interval: [f64; 2],
    /// The chance of winning with best play, whatever the `policy`.
    exact_chance: f64,
}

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

pub fn run(request: SimulationRequest, environment: &Environment) -> io::Result<()> {
    let result = play_games(request, environment);
    if environment.wants_json() {
        return write_line(&mut io::stdout(), &result.to_json());
    }
    let lang = environment.locale.lang;
    let lines = [result.heading(lang), result.win_rate_line(lang), result.exact_chance_line(lang)];
    environment.print(&lines.join("\n"))
}

fn play_games(request: SimulationRequest, environment: &Environment) -> SimulationResult {
    let SimulationRequest { game_request, game_count, policy, seed } = request;
    let seed = seed.unwrap_or_else(random_seed);
    let (setup, solver) = environment.solve(game_request, seed);

    let progress_heading = None;
    let mut progress_bar = ProgressBar::new(progress_heading, environment.format);
    let running_totals = simulate(setup, policy, seed, game_count, &solver);
    let final_totals = running_totals
        .inspect(|so_far| progress_bar.update(so_far.games, game_count))
        .last()
        .unwrap_or_default();

    SimulationResult {
        setup,
        policy,
        seed,
        game_count,
        win_count: final_totals.wins,
        win_rate: final_totals.wins as f64 / game_count as f64,
        confidence_interval: final_totals.confidence_interval(),
        exact_chance: solver.starting_chance().for_side(setup.player_side()).probability(),
    }
}

impl SimulationResult {
    fn to_json(&self) -> SimulationJson {
        SimulationJson {
            games: self.game_count,
            wins: self.win_count,
            rate: self.win_rate,
            interval: self.confidence_interval,
            exact: self.exact_chance,
            policy: self.policy.into(),
            seed: self.seed.to_string(),
            setup: SetupJson::new(self.setup, self.seed),
        }
    }

    fn heading(&self, lang: Lang) -> String {
        let mut sentences = vec![lang.say(self.setup), lang.seed_number(self.seed)];
        if self.setup.kind().has_choices() {
            sentences.push(self.describe_policy(lang));
        }
        sentences.join(". ") + "."
    }

    fn describe_policy(&self, lang: Lang) -> String {
        let plays_the_dragon = self.setup.player_side() == Side::Foe;
        match self.policy {
            SimulationPolicy::Coach => lang.policy_best_play(),
            SimulationPolicy::Attack if plays_the_dragon => lang.policy_biggest_blow(),
            SimulationPolicy::Attack => lang.policy_always_attack(),
            // The apprentice follows the rule of thumb that the guide teaches.
            SimulationPolicy::Apprentice => lang.policy_apprentice(),
        }
    }

    fn win_rate_line(&self, lang: Lang) -> String {
        let [low, high] = self.confidence_interval;
        lang.simulation_result(
            Count::Wins(self.win_count),
            Count::Games(self.game_count),
            lang.format_rate(self.win_rate),
            lang.format_rate(low),
            lang.format_rate(high),
        )
    }

    fn exact_chance_line(&self, lang: Lang) -> String {
        let chance = lang.format_rate(self.exact_chance);
        if !self.setup.kind().has_choices() {
            lang.exact_rate(chance)
        } else if matches!(self.setup, Setup::Joust(_)) {
            lang.exact_rate_with_best_play_on_both_sides(chance)
        } else {
            lang.exact_rate_with_best_play(chance)
        }
    }
}
