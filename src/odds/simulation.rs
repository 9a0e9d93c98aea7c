//! Plays many games through the real rules, to compare their win rate with the exact odds.

use std::cmp::Reverse;
use std::iter;

use strum::{IntoStaticStr, VariantArray};

use super::{Solver, cores};
use crate::rules::dice::SeededDice;
use crate::rules::quest::Quest;
use crate::rules::rule_of_thumb::apprentice_choice;
use crate::rules::{Action, Game, GameKind, SeededGame, Setup, Side};

/// The most games that a core is given at once.
const GAMES_PER_JOB: usize = 8192;

/// How many standard deviations either side of the mean hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

/// Who makes the choices of a simulation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SimulationPolicy {
    /// Best play.
    #[default]
    Coach,
    /// A hero always attacks, and takes the first champion or door. The dragon of a joust makes
    /// the move that hits hardest.
    Attack,
    /// Follows the simple rule of thumb that the player's guide teaches.
    Apprentice,
}

impl SimulationPolicy {
    /// The apprentice can only play Tactics and the Quest. The other policies can play any game.
    pub fn can_play(self, kind: GameKind) -> bool {
        self != Self::Apprentice || matches!(kind, GameKind::Tactics | GameKind::Quest)
    }
}

/// How many games a simulation has played, and how many of them the player won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinCount {
    pub games: u64,
    pub wins: u64,
}

impl WinCount {
    /// The low and high ends of Wilson's 95% interval for the win rate. Unlike the normal
    /// approximation, Wilson's formula is still accurate for rates near 0 and 1.
    pub fn confidence_interval(self) -> [f64; 2] {
        let (games, wins) = (self.games as f64, self.wins as f64);
        let z_squared = Z_95 * Z_95;
        // Wilson's formula adds `z_squared` imaginary games, half of which are won.
        let adjusted_games = games + z_squared;
        let adjusted_wins = wins + z_squared / 2.0;
        let margin = Z_95 * (wins * (games - wins) / games + z_squared / 4.0).sqrt();
        let low = (adjusted_wins - margin) / adjusted_games;
        let high = (adjusted_wins + margin) / adjusted_games;
        [low.clamp(0.0, 1.0), high.clamp(0.0, 1.0)]
    }
}

/// Plays `game_count` games in batches, and yields the count so far after each batch. The games'
/// seeds are drawn from `seed`, so the final count is the same on any number of cores. Quests are all
/// played on one map, which is drawn from `seed` too.
pub fn simulate(
    setup: Setup,
    policy: SimulationPolicy,
    seed: u64,
    game_count: u64,
    solver: &Solver,
) -> impl Iterator<Item = WinCount> {
    if let Solver::Quest(odds) = solver {
        // The games meet the same fights again and again, so each is solved only once.
        odds.keep_every_fight();
    }
    let starting_quest = SeededGame::new(setup, seed).game().quest().cloned();
    let simulation = Simulation { setup, policy, solver, starting_quest };
    let core_count = cores::count();
    let mut seed_source = SeededDice::new(seed);
    let max_batch_size = (core_count * GAMES_PER_JOB) as u64;
    let mut so_far = WinCount::default();
    iter::from_fn(move || {
        let batch_size = (game_count - so_far.games).min(max_batch_size);
        if batch_size == 0 {
            return None;
        }
        let seeds: Vec<u64> = (0..batch_size).map(|_| seed_source.next_seed()).collect();
        let jobs = seeds.chunks(GAMES_PER_JOB).collect();
        let wins_by_job = cores::map(core_count, jobs, |seeds| simulation.count_wins(seeds));
        so_far.games += batch_size;
        so_far.wins += wins_by_job.into_iter().sum::<u64>();
        Some(so_far)
    })
}

/// What all the games of a simulation have in common.
struct Simulation<'a> {
    setup: Setup,
    policy: SimulationPolicy,
    solver: &'a Solver,
    /// If the games are quests, they all start from this state, since `solver` knows only one map.
    starting_quest: Option<Quest>,
}

impl Simulation<'_> {
    fn count_wins(&self, seeds: &[u64]) -> u64 {
        seeds.iter().filter(|&&seed| self.play_and_tell_if_won(seed)).count() as u64
    }

    fn play_and_tell_if_won(&self, seed: u64) -> bool {
        let mut dice = SeededDice::new(seed);
        // The apprentice may pick a door at random. Inverting the seed gives separate dice for that.
        let mut apprentice_dice = SeededDice::new(!seed);
        let mut ignored_events = Vec::new();
        let mut game = match &self.starting_quest {
            Some(quest) => Game::Quest(quest.clone()),
            None => Game::start(self.setup, &mut dice, &mut ignored_events),
        };
        // Once the game is over, either no action is chosen or the action is refused.
        while let Some(action) = self.choose_action(&game, seed, &mut apprentice_dice)
            && game.play(action, &mut dice, &mut ignored_events).is_ok()
        {
            ignored_events.clear();
        }
        game.ending().is_some_and(|ending| ending.won)
    }

    fn choose_action(
        &self,
        game: &Game,
        seed: u64,
        apprentice_dice: &mut SeededDice,
    ) -> Option<Action> {
        // The rival is the computer's side in a joust. The policy is only for the player's side.
        if let Some(action) = self.solver.rivals_action(game, seed) {
            return Some(action);
        }
        match self.policy {
            SimulationPolicy::Coach => self.solver.best_action(game),
            SimulationPolicy::Attack => most_aggressive_action(game),
            SimulationPolicy::Apprentice => apprentice_choice(game, apprentice_dice),
        }
    }
}

/// A hero takes the first legal action, which in a fight is the attack. The dragon of a joust takes
/// the move that hits hardest.
fn most_aggressive_action(game: &Game) -> Option<Action> {
    if game.side_to_play() == Side::Hero {
        return game.legal_actions().next();
    }
    let damage_of = |action| game.blow_for(action).map_or(0, |blow| blow.total);
    // A tie must go to the first move, and `max_by_key` would pick the last.
    game.legal_actions().min_by_key(|&action| Reverse(damage_of(action)))
}
