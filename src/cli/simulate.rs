//! `joute simulate`: a measured win rate beside the exact one.

use std::io;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde_json::json;

use super::Environment;
use super::games::can_draw_on;
use super::request::Format;
use crate::odds::{Policy, Solver, Tally, simulate};
use crate::plain::json::{merged, write_line};
use crate::rules::Setup;
use crate::session::fresh_seed;
use crate::text::Count;

/// A run shorter than this shows no progress bar.
const SLOW: Duration = Duration::from_millis(300);
const GAMES_PER_UPDATE: u64 = 4096;

pub struct Plan {
    pub setup: Setup,
    pub games: u64,
    pub policy: Policy,
    pub seed: Option<u64>,
}

pub fn run(plan: Plan, format: Format, environment: &Environment) -> io::Result<()> {
    let Plan { setup, games, policy, seed } = plan;
    let (solver, seed) = (Solver::new(setup), seed.unwrap_or_else(fresh_seed));

    let shows_progress = format != Format::Plain && can_draw_on(&io::stderr());
    let bar = ProgressBar::with_draw_target(Some(games), ProgressDrawTarget::hidden());
    let style =
        ProgressStyle::with_template("[{bar:40}] {pos} / {len}").map_err(io::Error::other)?;
    bar.set_style(style.progress_chars("#."));
    let mut tally = Tally { games, wins: 0 };
    for (played, won) in (1..=games).zip(simulate(setup, policy, seed, &solver)) {
        tally.wins += u64::from(won);
        if shows_progress && played % GAMES_PER_UPDATE == 0 && bar.elapsed() > SLOW {
            if bar.is_hidden() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.set_position(played);
        }
    }
    bar.finish_and_clear();

    let (rate, exact) = (tally.wins as f64 / games as f64, solver.start().value());
    if format == Format::Json {
        let answer = json!({
            "games": games,
            "wins": tally.wins,
            "rate": rate,
            "interval": tally.interval(),
            "exact": exact,
            "policy": <&str>::from(policy),
            "seed": seed.to_string(),
        });
        return write_line(&mut io::stdout(), &merged(answer, setup));
    }
    let lang = environment.voice.lang;
    let [low, high] = tally.interval().map(|end| lang.rate(end));
    let mut heading = vec![lang.say(setup), lang.seed(seed)];
    heading.extend(setup.kind().has_choices().then(|| match policy {
        Policy::Coach => lang.played_by_the_coach(),
        Policy::Attack => lang.played_by_attacking(),
    }));
    let measured =
        lang.simulated(Count::Wins(tally.wins), Count::Games(games), lang.rate(rate), low, high);
    environment.print(
        &[heading.join(". ") + ".", measured, lang.exact_figure(lang.rate(exact))].join("\n"),
    )
}
