//! How the computer plays a joust: as best play does, but with noise on its judgement.

use super::{Chance, Solver};
use crate::rules::dice::{Dice, DicePool, SeededDice};
use crate::rules::joust::Rival;
use crate::rules::{Action, Game, Side};

/// What is rolled to misjudge one action. Its total is bell-shaped, and has bounds.
const NOISE: DicePool = DicePool::new(3, 6);

impl Solver {
    /// The action of the rival whose choice it is, if it is a rival's. The game's `seed` and turn fix
    /// its noise, which is rolled on dice of its own.
    pub fn rivals_action(&self, game: &Game, seed: u64) -> Option<Action> {
        let bias = bias(game.rival_to_play()?, game.side_to_play());
        let turn = game.turns_played().into();
        let mut dice = SeededDice::new(SeededDice::new(!seed).next_seed().wrapping_add(turn));
        self.best_by(game, |chance| misjudged(chance, bias, &mut dice))
    }
}

/// What each pip of noise multiplies an action's odds by. These are fitted to how often best play
/// should beat each rival: 85, 72, 60 and 50 times in 100.
fn bias(rival: Rival, side: Side) -> f64 {
    match (rival, side) {
        (Rival::Novice, Side::Hero) => 1.37,
        (Rival::Novice, Side::Foe) => 2.0,
        (Rival::Veteran, Side::Hero) => 1.195,
        (Rival::Veteran, Side::Foe) => 1.225,
        (Rival::Master, Side::Hero) => 1.097,
        (Rival::Master, Side::Foe) => 1.08,
        (Rival::Perfect, _) => 1.0,
    }
}

/// Noise leaves a certainty alone, so no rival misses a kill or falls when it needn't.
fn misjudged(chance: Chance, bias: f64, dice: &mut impl Dice) -> Chance {
    // `powi` may round differently from one platform to another.
    let error: f64 = (0..NOISE.roll(dice).total).map(|_| bias).product();
    match chance {
        Chance::Open(chance) => Chance::Open(chance * error / (chance * error + (1.0 - chance))),
        settled => settled,
    }
}
