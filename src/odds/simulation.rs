//! Many games through the real rules, to set beside the exact odds.

use strum::{IntoStaticStr, VariantArray};

use super::Solver;
use crate::rules::dice::Seeded;
use crate::rules::{Duel, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Policy {
    #[default]
    Coach,
    /// Always attack, and draft the first champion.
    Attack,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub wins: u64,
}

impl Tally {
    /// Wilson's 95% interval for the win rate, which stays honest near 0 and 1.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let (games, wins) = (self.games as f64, self.wins as f64);
        let centre = wins + Z * Z / 2.0;
        let margin = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        [centre - margin, centre + margin].map(|end| (end / (games + Z * Z)).clamp(0.0, 1.0))
    }
}

/// Whether each game is won, for an endless run of games whose seeds come from `seed`.
pub fn simulate(
    setup: Setup,
    policy: Policy,
    seed: u64,
    solver: &Solver,
) -> impl Iterator<Item = bool> {
    let mut seeds = Seeded::new(seed);
    std::iter::repeat_with(move || {
        let mut duel = Duel::new(setup, seeds.next_seed());
        duel.play_on(|game| match policy {
            Policy::Coach => solver.best(game),
            Policy::Attack => game.legal().next(),
        });
        duel.ending().is_some_and(|ending| ending.won)
    })
}
