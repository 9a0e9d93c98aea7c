//! The win chance through the game on screen, kept up to date without making a frame wait.

use std::sync::Arc;

use crate::odds::Solver;
use crate::rules::{Action, Duel, Game, Setup};
use crate::session::{Library, Task};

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
    pub fn of(&self, duel: &Duel) -> &[u8] {
        let traced = self.traced.as_ref().filter(|it| it.start == (duel.setup(), duel.seed()));
        traced.map_or(&[], |it| {
            let shared = it.actions.iter().zip(duel.actions()).take_while(|(a, b)| a == b);
            &it.chances[..=shared.count()]
        })
    }

    /// Catches up with `duel`, which `solver` is ready for. One action is a look-up. More may
    /// take a quest's earlier fights to be solved again, so they go to the background.
    pub fn follow(&mut self, duel: &Duel, solver: &Arc<Solver>, library: &Library) {
        if let Some(trace) = self.tracing.as_mut().and_then(Task::take) {
            (self.traced, self.tracing) = (Some(trace), None);
        }
        let known = self.of(duel).len();
        match (&mut self.traced, duel.actions().split_last()) {
            _ if known > duel.actions().len() => {}
            (Some(trace), Some((&last, earlier))) if known == earlier.len() + 1 => {
                trace.actions.truncate(earlier.len());
                trace.actions.push(last);
                trace.chances.truncate(known);
                trace.chances.push(percent(solver, duel.game()));
            }
            _ if self.tracing.is_some() => {}
            _ => {
                let (duel, solver) = (duel.clone(), Arc::clone(solver));
                self.tracing = Some(library.spawn(move |_| Trace::of(&duel, &solver)));
            }
        }
    }
}

impl Trace {
    fn of(duel: &Duel, solver: &Solver) -> Self {
        let mut chances = Vec::new();
        duel.each_step(|then| {
            chances.push(percent(solver, then.game()));
            // A solver keeps the fights last asked about, and the one on screen must stay.
            solver.chance(duel.game());
        });
        Self { start: (duel.setup(), duel.seed()), actions: duel.actions().to_vec(), chances }
    }
}

fn percent(solver: &Solver, game: &Game) -> u8 {
    (solver.chance(game).value() * 100.0).round() as u8
}
