//! Thousands of seeded positions, and the coach's reason against every action but the best.

use std::sync::{Arc, LazyLock};

use crate::coach::Reason;
use crate::odds::tests::solved;
use crate::odds::{Scenario, Solver};
use crate::rules::dice::{Dice, Seeded};
use crate::rules::{Class, Difficulty, Game, Matchup, Setup};

pub struct Mistake {
    pub solver: Arc<Solver>,
    pub game: Game,
    pub reason: Reason,
}

pub static TACTICS: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
    Matchup::all().flat_map(|matchup| met_in(Scenario::Tactics(matchup), 20)).collect()
});

pub static QUEST: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
    let thief = Matchup { class: Class::Thief, ..Matchup::default() };
    let mage = Matchup { class: Class::Mage, difficulty: Difficulty::Hard };
    let maps = [(Matchup::default(), 1), (thief, 2), (mage, 3)];
    maps.into_iter()
        .flat_map(|(it, seed)| met_in(Scenario::new(Setup::Quest(it.into()), seed), 30))
        .collect()
});

pub static MONSTERS: LazyLock<Vec<Mistake>> =
    LazyLock::new(|| met_in(Scenario::Monsters { draft: true }, 150));

pub fn all() -> impl Iterator<Item = &'static Mistake> {
    TACTICS.iter().chain(QUEST.iter()).chain(MONSTERS.iter())
}

/// By a player who acts on a whim one time in six.
fn met_in(scenario: Scenario, games: u64) -> Vec<Mistake> {
    let (solver, mut mistakes) = (solved(scenario), Vec::new());
    for seed in 0..games {
        let (mut dice, mut whims) = (Seeded::new(seed), Seeded::new(!seed));
        let mut game = scenario.start(&mut dice);
        while let Some(best) = solver.best(&game) {
            let others: Vec<_> = game.legal().filter(|&it| it != best).collect();
            mistakes.extend(others.iter().map(|&other| {
                let reason = Reason::of(&solver, &game, other).unwrap();
                assert_eq!((reason.actions.best, reason.actions.other), (best, other));
                Mistake { solver: solver.clone(), game: game.clone(), reason }
            }));
            let whim = others[usize::from(whims.die(others.len() as u16)) - 1];
            let action = if whims.die(6) == 1 { whim } else { best };
            game.play(action, &mut dice, &mut Vec::new()).unwrap();
        }
    }
    mistakes
}
