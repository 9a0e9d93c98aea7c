//! The past win chances of the game on screen. Slow work is done in the background, so that drawing
//! never waits.

use std::sync::Arc;

use crate::odds::Solver;
use crate::rules::{Action, Game, SeededGame, Setup};
use crate::session::{Services, Task};

/// Remembers the win chance after each action of one game.
#[derive(Default)]
pub struct ChanceHistory {
    computed: Option<GameChances>,
    /// The background task that is computing the chances of a whole game, if one is running.
    background_task: Option<Task<GameChances>>,
}

/// The win chances of a game. The setup, seed and actions say which game the chances belong to.
struct GameChances {
    setup: Setup,
    seed: u64,
    actions: Vec<Action>,
    /// The chance in percent at the start, and after each action.
    percents: Vec<u8>,
}

impl ChanceHistory {
    /// Returns the chances in percent at the start and after each action, as far as they are known.
    pub fn known_percents(&self, seeded_game: &SeededGame) -> &[u8] {
        let Some(computed) = &self.computed else { return &[] };
        if computed.setup != seeded_game.setup() || computed.seed != seeded_game.seed() {
            return &[];
        }
        // The game may have been rewound and played differently since the chances were computed.
        let action_pairs = computed.actions.iter().zip(seeded_game.actions());
        let common_prefix_length = action_pairs.take_while(|(old, new)| old == new).count();
        &computed.percents[..percent_count(common_prefix_length)]
    }

    /// Computes the chances that are missing for `seeded_game`. The caller must check that `solver`
    /// has already solved the game's current position.
    ///
    /// If only the latest chance is missing, it is looked up at once. Otherwise all the chances are
    /// computed in the background, since a quest's earlier fights may have to be solved again.
    pub fn catch_up_with(
        &mut self,
        seeded_game: &SeededGame,
        solver: &Arc<Solver>,
        services: &Services,
    ) {
        if let Some(task) = &mut self.background_task
            && let Some(chances) = task.take_if_ready()
        {
            self.computed = Some(chances);
            self.background_task = None;
        }
        let needed_count = percent_count(seeded_game.actions().len());
        let missing_count = needed_count - self.known_percents(seeded_game).len();
        if missing_count == 1
            && let Some(computed) = &mut self.computed
            && let Some((&last_action, earlier_actions)) = seeded_game.actions().split_last()
        {
            // If the game was rewound, truncating drops what was computed for the abandoned actions.
            computed.actions.truncate(earlier_actions.len());
            computed.actions.push(last_action);
            computed.percents.truncate(percent_count(earlier_actions.len()));
            computed.percents.push(win_percent(solver, seeded_game.game()));
        } else if missing_count > 0 && self.background_task.is_none() {
            let seeded_game = seeded_game.clone();
            let solver = Arc::clone(solver);
            self.background_task =
                Some(services.spawn(move |_| GameChances::compute(&seeded_game, &solver)));
        }
    }
}

impl GameChances {
    fn compute(seeded_game: &SeededGame, solver: &Solver) -> Self {
        let mut percents = Vec::new();
        let game_on_screen = seeded_game.game();
        seeded_game.for_each_position(|earlier_game| {
            percents.push(win_percent(solver, earlier_game.game()));
            keep_current_fight_cached(solver, game_on_screen);
        });
        Self {
            setup: seeded_game.setup(),
            seed: seeded_game.seed(),
            actions: seeded_game.actions().to_vec(),
            percents,
        }
    }
}

/// There is one percent for the start of the game, and one after each action.
fn percent_count(action_count: usize) -> usize {
    1 + action_count
}

/// A solver caches only the fights that it was last asked about. The answer is unused here, but
/// asking stops the current fight from being evicted.
fn keep_current_fight_cached(solver: &Solver, game: &Game) {
    solver.chance(game);
}

fn win_percent(solver: &Solver, game: &Game) -> u8 {
    (solver.chance(game).probability() * 100.0).round() as u8
}
