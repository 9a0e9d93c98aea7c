//! Fresh fight puzzles, picked from games that are played for the purpose through the real rules.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Puzzle, WINNABLE, alone, solve_lair};
use crate::coach::Verdict;
use crate::odds::{Scenario, Solver, Solvers};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::ACTIONS;
use crate::rules::quest::LAIR;
use crate::rules::{Action, Game, Matchup, SeededGame, Setup};

/// How many times a fight is played. That costs little beside solving it.
const PLAYS: usize = 100;
/// One action in this many is played at random, so that the plays differ.
const WHIM: u16 = 3;
/// The best trade is the answer to one puzzle in this many, or shunning it would always pay.
const HONEST: u16 = 5;

impl Puzzle {
    /// An even seed gives a turn of Tactics, and an odd one a turn in a quest's lair.
    pub fn fresh(seed: u64, solvers: &Solvers) -> Self {
        let dice = &mut SeededDice::new(seed);
        let is_honest = dice.die(HONEST) == 1;
        loop {
            let matchup = pick(Matchup::all(), dice).expect("there are matchups");
            let lair = (seed % 2 == 1).then(|| reach_a_lair(matchup, dice));
            let solver = match lair.as_ref().and_then(|seeded_game| solve_lair(seeded_game.game()))
            {
                Some(solver) => Arc::new(solver),
                None => solvers.solve(Scenario::Tactics(matchup)),
            };
            let mut turns = Vec::new();
            for _ in 0..PLAYS {
                let start = lair.clone();
                let start = start
                    .unwrap_or_else(|| SeededGame::new(Setup::Tactics(matchup), dice.next_seed()));
                turns.extend(telling_turns(start, &solver, dice));
            }
            turns.retain(|turn| (turn.best == turn.trade) == is_honest);
            // The answer is drawn first, or the commonest would be a good guess.
            let answers =
                ACTIONS.into_iter().filter(|&it| turns.iter().any(|turn| turn.best == it));
            let answer = pick(answers, dice);
            if let Some(turn) = pick(turns.into_iter().filter(|it| Some(it.best) == answer), dice) {
                return Self::new(turn.seeded_game, &turn.game, &solver, turn.trade);
            }
        }
    }
}

struct TellingTurn {
    seeded_game: SeededGame,
    /// Its fight alone.
    game: Game,
    best: Action,
    trade: Action,
}

/// Plays the fight out, fairly well, and returns the turns that would make a puzzle.
fn telling_turns(
    mut seeded_game: SeededGame,
    solver: &Solver,
    dice: &mut SeededDice,
) -> Vec<TellingTurn> {
    let mut turns = Vec::new();
    while let Some(game) = alone(seeded_game.game())
        && let Some((best, trade)) = solver.best_action(&game).zip(best_trade(&game))
    {
        let whim = (dice.die(WHIM) == 1).then(|| pick(game.legal_actions(), dice)).flatten();
        if is_telling(best, &game, solver) {
            turns.push(TellingTurn { seeded_game: seeded_game.clone(), game, best, trade });
        }
        seeded_game.play(whim.unwrap_or(best)).expect("the action is legal");
    }
    turns
}

/// Whether the best action leaves a fair chance, any other is a mistake, and the buttons' KILLS and
/// FATAL don't give it away.
fn is_telling(best: Action, game: &Game, solver: &Solver) -> bool {
    let bar =
        solver.chance_after(game, best).value() - f64::from(Verdict::Mistake.threshold()) / 100.0;
    let previews = || game.legal_actions().filter_map(|action| game.preview(action));
    solver.chance(game).value() >= WINNABLE
        && game
            .legal_actions()
            .all(|action| action == best || solver.chance_after(game, action).value() <= bar)
        && previews().all(|it| !it.kills)
        && previews().filter(|it| !it.fatal).count() > 1
}

/// What tempts a player who looks no further than this turn, as the bot of `docs/scripting.md` does.
fn best_trade(game: &Game) -> Option<Action> {
    game.legal_actions().min_by_key(|&action| {
        Reverse(game.preview(action).map(|it| {
            let trade = 2 * (i32::from(it.dealt) - i32::from(it.taken)) + i32::from(it.regained);
            (it.kills, !it.fatal, trade)
        }))
    })
}

/// Plays a quest by any doors and the best trades, until the hero falls or comes to `stage`.
pub(super) fn travel(matchup: Matchup, stage: u8, dice: &mut SeededDice) -> SeededGame {
    let mut seeded_game = SeededGame::new(Setup::Quest(matchup.into()), dice.next_seed());
    seeded_game.play_with(|game| {
        match game.quest().filter(|it| it.progress.stage < stage)?.fight() {
            Some(_) => best_trade(game),
            None => pick(game.legal_actions(), dice),
        }
    });
    seeded_game
}

/// Plays quests until a hero meets the dragon in fair health.
fn reach_a_lair(matchup: Matchup, dice: &mut SeededDice) -> SeededGame {
    loop {
        let seeded_game = travel(matchup, LAIR, dice);
        if seeded_game.game().health().is_some_and(|it| it.hero.hp() * 2 >= it.hero.start()) {
            return seeded_game;
        }
    }
}

pub(super) fn pick<T>(among: impl Iterator<Item = T>, dice: &mut SeededDice) -> Option<T> {
    let among: Vec<_> = among.collect();
    let index = dice.die(among.len().max(1) as u16) - 1;
    among.into_iter().nth(index.into())
}
