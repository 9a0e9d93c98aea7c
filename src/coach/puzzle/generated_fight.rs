//! Invents a puzzle: solves one fight, plays that fight many times, and picks one of the turns.
//!
//! A playout is one such play of the fight. The greedy action is the action that looks best to a
//! player who thinks only of the current turn.

use std::sync::Arc;

use super::random_play::{greedy_action, pick_random, play_quest_until_stage, random_matchup};
use super::{MIN_WINNABLE_CHANCE, Puzzle, as_single_fight, solve_lair};
use crate::coach::Verdict;
use crate::odds::{Scenario, Solver, SolverCache};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::ACTIONS;
use crate::rules::quest::LAIR_STAGE;
use crate::rules::{Action, Game, Matchup, SeededGame, Setup};

/// Even this many playouts take little time compared with solving the fight.
const PLAYOUT_COUNT: usize = 100;
/// One action in this many is played at random, so that the playouts differ.
const RANDOM_ACTION_ONE_IN: u16 = 3;
/// The greedy action is the answer to one puzzle in this many. If it were never the answer, a
/// player could always rule it out.
const GREEDY_ANSWER_ONE_IN: u16 = 5;

/// A turn that would make a puzzle.
struct Candidate {
    seeded_game: SeededGame,
    /// The current fight of `seeded_game`, without any quest around it. The solver needs this form.
    single_fight: Game,
    best: Action,
    greedy: Action,
}

impl Puzzle {
    /// An even seed gives a turn of Tactics. An odd seed gives a turn in the dragon's lair, which
    /// is the last fight of a quest.
    pub fn generated_fight(seed: u64, solvers: &SolverCache) -> Self {
        let dice = &mut SeededDice::new(seed);
        let wants_greedy_answer = dice.roll_die(GREEDY_ANSWER_ONE_IN) == 1;
        loop {
            let matchup = random_matchup(dice);
            let (solver, mut candidates) = if seed.is_multiple_of(2) {
                candidates_in_tactics(matchup, solvers, dice)
            } else {
                candidates_in_lair(matchup, dice)
            };
            candidates.retain(|candidate| {
                let has_greedy_answer = candidate.best == candidate.greedy;
                has_greedy_answer == wants_greedy_answer
            });
            if let Some(picked) = pick_candidate(candidates, dice) {
                let tempting = picked.greedy;
                return Self::new(picked.seeded_game, &picked.single_fight, &solver, tempting);
            }
        }
    }
}

/// Returns the solver of a game of Tactics, and the candidates from many playouts.
fn candidates_in_tactics(
    matchup: Matchup,
    solvers: &SolverCache,
    dice: &mut SeededDice,
) -> (Arc<Solver>, Vec<Candidate>) {
    let solver = solvers.get_or_solve(Scenario::Tactics(matchup));
    let mut candidates = Vec::new();
    for _ in 0..PLAYOUT_COUNT {
        let start = SeededGame::new(Setup::Tactics(matchup), dice.next_seed());
        candidates.extend(candidates_in_playout(start, &solver, dice));
    }
    (solver, candidates)
}

/// Returns the solver of a fight in the lair, and the candidates from many playouts.
fn candidates_in_lair(matchup: Matchup, dice: &mut SeededDice) -> (Arc<Solver>, Vec<Candidate>) {
    let start = reach_lair(matchup, dice);
    let solver = solve_lair(start.game()).expect("the hero is in the lair");
    let mut candidates = Vec::new();
    for _ in 0..PLAYOUT_COUNT {
        candidates.extend(candidates_in_playout(start.clone(), &solver, dice));
    }
    (Arc::new(solver), candidates)
}

/// Plays quests until a hero reaches the dragon's lair with at least half HP.
fn reach_lair(matchup: Matchup, dice: &mut SeededDice) -> SeededGame {
    loop {
        let seeded_game = play_quest_until_stage(LAIR_STAGE, matchup, dice);
        if let Some(health) = seeded_game.game().health()
            && 2 * health.hero.hp() >= health.hero.start_hp()
        {
            return seeded_game;
        }
    }
}

/// Plays the fight to its end, mostly with best play. Returns the turns that would make a puzzle.
fn candidates_in_playout(
    mut seeded_game: SeededGame,
    solver: &Solver,
    dice: &mut SeededDice,
) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    while let Some(single_fight) = as_single_fight(seeded_game.game())
        && let Some(best) = solver.best_action(&single_fight)
        && let Some(greedy) = greedy_action(&single_fight)
    {
        let action_to_play = if dice.roll_die(RANDOM_ACTION_ONE_IN) == 1 {
            pick_random(single_fight.legal_actions(), dice).unwrap_or(best)
        } else {
            best
        };
        if makes_a_puzzle(&single_fight, best, solver) {
            let seeded_game = seeded_game.clone();
            candidates.push(Candidate { seeded_game, single_fight, best, greedy });
        }
        seeded_game.play(action_to_play).expect("the action is legal");
    }
    candidates
}

/// A turn makes a puzzle if the fight isn't nearly lost, every action but the best is a mistake,
/// and the answer isn't obvious.
fn makes_a_puzzle(game: &Game, best: Action, solver: &Solver) -> bool {
    if solver.chance(game).probability() < MIN_WINNABLE_CHANCE {
        return false;
    }
    let best_chance = solver.chance_after(game, best).probability();
    let max_chance_after_mistake = best_chance - min_chance_lost_by_mistake();
    let is_a_mistake =
        |action| solver.chance_after(game, action).probability() <= max_chance_after_mistake;
    let mut other_actions = game.legal_actions().filter(|&action| action != best);
    if !other_actions.all(is_a_mistake) {
        return false;
    }
    !is_answer_obvious(game)
}

/// An action's button shows whether the action kills the foe or the hero, which may give the
/// answer away.
fn is_answer_obvious(game: &Game) -> bool {
    let previews: Vec<_> = game.legal_actions().filter_map(|action| game.preview(action)).collect();
    let can_kill_foe = previews.iter().any(|preview| preview.kills_foe);
    let survivable_count = previews.iter().filter(|preview| !preview.kills_hero).count();
    can_kill_foe || survivable_count <= 1
}

fn min_chance_lost_by_mistake() -> f64 {
    let percentage_points = f64::from(Verdict::Mistake.min_points_lost());
    percentage_points / 100.0
}

/// Picks the answer first, and then a candidate with that answer. Picking a candidate directly
/// would give most puzzles the same answer, which a player could guess.
fn pick_candidate(mut candidates: Vec<Candidate>, dice: &mut SeededDice) -> Option<Candidate> {
    let possible_answers = ACTIONS
        .into_iter()
        .filter(|&action| candidates.iter().any(|candidate| candidate.best == action));
    if let Some(answer) = pick_random(possible_answers, dice) {
        candidates.retain(|candidate| candidate.best == answer);
    }
    pick_random(candidates, dice)
}
