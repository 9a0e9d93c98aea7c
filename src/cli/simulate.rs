//! `joute simulate`: a measured win rate beside the exact one.

use std::io;

use serde_json::json;

use super::Environment;
use super::games::can_draw_on;
use super::progress::Progress;
use super::request::Format;
use crate::odds::{Policy, Solver, Tally, simulate};
use crate::plain::json_line::{merged, write_line};
use crate::rules::Setup;
use crate::session::fresh_seed;
use crate::text::Count;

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

    let mut progress = (format != Format::Plain && can_draw_on(&io::stderr())).then(Progress::new);
    let mut tally = Tally { games, wins: 0 };
    for (played, won) in (1..=games).zip(simulate(setup, policy, seed, &solver)) {
        tally.wins += u64::from(won);
        if let Some(progress) = progress.as_mut().filter(|_| played % GAMES_PER_UPDATE == 0) {
            progress.show(played, games);
        }
    }
    drop(progress);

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
    let exact = match setup.kind().has_choices() {
        true => lang.exact_figure(lang.rate(exact)),
        false => lang.exact_odds(lang.rate(exact)),
    };
    environment.print(&[heading.join(". ") + ".", measured, exact].join("\n"))
}
