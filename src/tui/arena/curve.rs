//! The win chance through the game on screen, kept up to date without making a frame wait.

use std::sync::Arc;

use crate::odds::Solver;
use crate::rules::{Action, Game, SeededGame, Setup};
use crate::session::{Services, Task};

/// The chances through the last game that was followed.
#[derive(Default)]
pub struct Curve {
    traced: Option<Trace>,
    tracing: Option<Task<Trace>>,
}

struct Trace {
    start: (Setup, u64),
    actions: Vec<Action>,
    /// In percent, at the start and after each action.
    chances: Vec<u8>,
}

impl Curve {
    /// The chances in percent at `duel`'s start and after each action, as far as they are known.
    pub fn of(&self, seeded_game: &SeededGame) -> &[u8] {
        let traced =
            self.traced.as_ref().filter(|it| it.start == (seeded_game.setup(), seeded_game.seed()));
        traced.map_or(&[], |it| {
            let shared = it.actions.iter().zip(seeded_game.actions()).take_while(|(a, b)| a == b);
            &it.chances[..=shared.count()]
        })
    }

    /// Catches up with `duel`, which `solver` is ready for. One action is a look-up. More may
    /// take a quest's earlier fights to be solved again, so they go to the background.
    pub fn follow(&mut self, seeded_game: &SeededGame, solver: &Arc<Solver>, services: &Services) {
        if let Some(trace) = self.tracing.as_mut().and_then(Task::take) {
            (self.traced, self.tracing) = (Some(trace), None);
        }
        let known = self.of(seeded_game).len();
        match (&mut self.traced, seeded_game.actions().split_last()) {
            _ if known > seeded_game.actions().len() => {}
            (Some(trace), Some((&last, earlier))) if known == earlier.len() + 1 => {
                trace.actions.truncate(earlier.len());
                trace.actions.push(last);
                trace.chances.truncate(known);
                trace.chances.push(percent(solver, seeded_game.game()));
            }
            _ if self.tracing.is_some() => {}
            _ => {
                let (seeded_game, solver) = (seeded_game.clone(), Arc::clone(solver));
                self.tracing = Some(services.spawn(move |_| Trace::of(&seeded_game, &solver)));
            }
        }
    }
}

impl Trace {
    fn of(seeded_game: &SeededGame, solver: &Solver) -> Self {
        let mut chances = Vec::new();
        seeded_game.each_step(|then| {
            chances.push(percent(solver, then.game()));
            // A solver keeps the fights last asked about, and the one on screen must stay.
            solver.chance(seeded_game.game());
        });
        Self {
            start: (seeded_game.setup(), seeded_game.seed()),
            actions: seeded_game.actions().to_vec(),
            chances,
        }
    }
}

fn percent(solver: &Solver, game: &Game) -> u8 {
    (solver.chance(game).value() * 100.0).round() as u8
}
