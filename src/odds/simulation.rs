//! Many games through the real rules, to set beside the exact odds.

use std::cmp::Reverse;
use std::iter;

use strum::{IntoStaticStr, VariantArray};

use super::{Solver, cores};
use crate::rules::dice::SeededDice;
use crate::rules::rule_of_thumb::apprentice_choice;
use crate::rules::{Action, Game, GameKind, SeededGame, Setup};

/// How many games a core plays in a batch.
const SHARE: usize = 8192;

/// Who makes the choices of a simulation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SimulationPolicy {
    #[default]
    Coach,
    /// Always attack, take the first champion or door, and lay the biggest blow.
    Attack,
    /// The apprentice of the rule of thumb.
    Apprentice,
}

impl SimulationPolicy {
    /// The rule of thumb covers only Tactics and the Quest.
    pub fn can_play(self, kind: GameKind) -> bool {
        self != Self::Apprentice || matches!(kind, GameKind::Tactics | GameKind::Quest)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinCount {
    pub games: u64,
    pub wins: u64,
}

impl WinCount {
    /// Wilson's 95% interval for the win rate, which stays honest near 0 and 1.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let (games, wins) = (self.games as f64, self.wins as f64);
        let centre = wins + Z * Z / 2.0;
        let margin = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        [centre - margin, centre + margin].map(|end| (end / (games + Z * Z)).clamp(0.0, 1.0))
    }
}

/// The tally so far, after each batch of games. Their seeds come from `seed`, so it doesn't depend
/// on how many cores share the work. A quest is always played on the map of `seed`.
pub fn simulate(
    setup: Setup,
    policy: SimulationPolicy,
    seed: u64,
    games: u64,
    solver: &Solver,
) -> impl Iterator<Item = WinCount> {
    if let Solver::Quest(odds) = solver {
        odds.keep_every_fight();
    }
    let quest = SeededGame::new(setup, seed).game().quest().cloned();
    let is_won = move |seed: u64| {
        let (mut dice, mut events) = (SeededDice::new(seed), Vec::new());
        let mut game =
            quest.clone().map_or_else(|| Game::start(setup, &mut dice, &mut events), Game::Quest);
        let mut coins = SeededDice::new(!seed);
        let mut choose = |game: &Game| {
            solver.rivals_action(game, seed).or_else(|| match policy {
                SimulationPolicy::Coach => solver.best_action(game),
                SimulationPolicy::Attack => most_violent(game),
                SimulationPolicy::Apprentice => apprentice_choice(game, &mut coins),
            })
        };
        while choose(&game).is_some_and(|it| game.play(it, &mut dice, &mut events).is_ok()) {
            events.clear();
        }
        game.ending().is_some_and(|ending| ending.won)
    };
    let mut cores = vec![(); cores::count()];
    let (mut seeds, mut tally) = (SeededDice::new(seed), WinCount::default());
    iter::from_fn(move || {
        let batch: Vec<_> =
            (tally.games..games).take(cores.len() * SHARE).map(|_| seeds.next_seed()).collect();
        tally.games += batch.len() as u64;
        let wins = |_: &mut (), seeds: &[u64]| seeds.iter().filter(|&&seed| is_won(seed)).count();
        let shares = cores::share(&mut cores, batch.chunks(SHARE).collect(), wins);
        tally.wins += shares.into_iter().sum::<usize>() as u64;
        (!batch.is_empty()).then_some(tally)
    })
}

/// The first of the actions, or of the dragon's moves with the biggest blow.
fn most_violent(game: &Game) -> Option<Action> {
    game.legal_actions().min_by_key(|&action| Reverse(game.blow(action).map(|it| it.total)))
}
