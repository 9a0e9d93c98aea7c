//! Finds the mistakes of a finished game that are worth asking again as puzzles.

use std::cmp::Reverse;

use super::{MIN_WINNABLE_CHANCE, Puzzle, as_single_fight, points_lost_by, solve_lair};
use crate::coach::Verdict;
use crate::odds::{Points, Solver, SolverCache};
use crate::rules::{Action, Game, GameKind, Phase, PickKind, SeededGame};

/// Only this many of a game's first actions are searched. A puzzle is stored with all the actions
/// that led to it, so a puzzle from late in a very long game would be too large.
const MAX_SEARCHED_ACTIONS: usize = 500;

/// No more puzzles than this come from one fight, since any more would repeat the same lesson.
pub const MAX_PUZZLES_PER_FIGHT: usize = 2;

/// A bad choice that the player made, in a fight or between a quest's doors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The game just before the action.
    seeded_game: SeededGame,
    played: Action,
}

impl Mistake {
    /// Assumes that the game's last action was a mistake, and doesn't check. Returns `None` if that
    /// kind of choice can't be a puzzle.
    pub fn from_last_action(seeded_game: &SeededGame) -> Option<Self> {
        let (&played, earlier_actions) = seeded_game.actions().split_last()?;
        let before = seeded_game.rewound_to(earlier_actions.len());
        if can_be_a_puzzle(before.game()) {
            Some(Self { seeded_game: before, played })
        } else {
            None
        }
    }

    /// Returns the mistakes that deserve a puzzle, the costliest first, and only a few from each
    /// fight. This blocks until the game's odds are solved.
    pub fn all_in(seeded_game: &SeededGame, solvers: &SolverCache) -> Vec<Self> {
        // A joust gives no puzzles, so there is no need to solve it.
        if seeded_game.setup().kind() == GameKind::Joust {
            return Vec::new();
        }
        let solver = solvers.get_or_solve_for_game(seeded_game);
        let mut found = Self::find_with_points_lost(seeded_game, &solver);
        found.sort_by_key(|&(_, points_lost)| Reverse(points_lost));

        let mut kept = Vec::<Self>::new();
        for (mistake, _) in found {
            let same_fight_count =
                kept.iter().filter(|other| other.is_in_same_fight(&mistake)).count();
            if same_fight_count < MAX_PUZZLES_PER_FIGHT {
                kept.push(mistake);
            }
        }
        kept
    }

    /// Returns each mistake that would make a puzzle, with the points of chance that it lost.
    fn find_with_points_lost(seeded_game: &SeededGame, solver: &Solver) -> Vec<(Self, Points)> {
        let mut found = Vec::new();
        let mut actions_to_search = seeded_game.actions().iter().take(MAX_SEARCHED_ACTIONS);
        // Positions and actions advance together, so `played` was played in this position.
        seeded_game.for_each_position(|position| {
            let Some(&played) = actions_to_search.next() else { return };
            let game = position.game();
            if !can_be_a_puzzle(game) {
                return;
            }
            let is_winnable = solver.chance(game).probability() >= MIN_WINNABLE_CHANCE;
            if !is_winnable {
                return;
            }
            let points_lost = points_lost_by(played, game, solver);
            if Verdict::of(points_lost).is_mistake_or_worse() {
                found.push((Self { seeded_game: position.clone(), played }, points_lost));
            }
        });
        found
    }

    pub fn is_at_doors(&self) -> bool {
        self.seeded_game.game().phase() == Phase::Pick(PickKind::Doors)
    }

    /// A choice of door counts as a separate fight, and not as part of the fight behind the door.
    pub fn is_in_same_fight(&self, other: &Self) -> bool {
        self.seeded_game.seed() == other.seeded_game.seed()
            && self.seeded_game.setup() == other.seeded_game.setup()
            && self.fight_number() == other.fight_number()
            && self.is_at_doors() == other.is_at_doors()
    }

    /// Returns `None` in a game with only one fight. In a quest, this is the number of the stage.
    fn fight_number(&self) -> Option<u8> {
        match self.seeded_game.game() {
            Game::Monsters(monsters) => Some(monsters.fight_number),
            Game::Quest(quest) => Some(quest.progress.stage),
            Game::Draft(_) | Game::Dragon(_) | Game::Tactics(_) | Game::Joust(_) => None,
        }
    }

    pub fn seeded_game(&self) -> &SeededGame {
        &self.seeded_game
    }

    pub fn played(&self) -> Action {
        self.played
    }

    /// Turns the mistake into a puzzle. This blocks until the odds are solved.
    pub fn to_puzzle(&self, solvers: &SolverCache) -> Puzzle {
        let game = self.seeded_game.game();
        // Solving a whole quest is slow. The last fight, in the dragon's lair, can be solved alone.
        if let Some(lair_solver) = solve_lair(game)
            && let Some(lair_fight) = as_single_fight(game)
        {
            return Puzzle::new(self.seeded_game.clone(), &lair_fight, &lair_solver, self.played);
        }
        let solver = solvers.get_or_solve_for_game(&self.seeded_game);
        Puzzle::new(self.seeded_game.clone(), game, &solver, self.played)
    }
}

/// A puzzle is a choice of an action or of a door, but never of a champion. A joust gives no puzzles,
/// because the puzzle screen can't show an opponent who chooses too.
fn can_be_a_puzzle(game: &Game) -> bool {
    let is_joust = matches!(game, Game::Joust(_));
    !is_joust && matches!(game.phase(), Phase::HeroAction | Phase::Pick(PickKind::Doors))
}
