//! How a rival, the computer's side of a joust, chooses. A rival takes the action with the best
//! chance, but misjudges each chance at random. So it mostly confuses actions with close chances.

use super::{Chance, Solver};
use crate::rules::dice::{Dice, DicePool, SeededDice};
use crate::rules::joust::Rival;
use crate::rules::{Action, Game, Side};

/// The dice that decide how far one chance is misjudged. Their total is bell-shaped, but bounded.
const NOISE_DICE: DicePool = DicePool::new(3, 6);

impl Solver {
    /// The rival's action, or `None` if it isn't a rival's turn. The noise depends only on `seed`
    /// and the turn, and doesn't use up any of the game's dice.
    pub fn rivals_action(&self, game: &Game, seed: u64) -> Option<Action> {
        let factor_per_pip = noise_factor(game.rival_to_play()?, game.side_to_play());
        let noise_seed = SeededDice::new(!seed).next_seed();
        let mut dice = SeededDice::new(noise_seed.wrapping_add(game.turns_played().into()));
        self.best_action_as_perceived(game, |chance| misjudge(chance, factor_per_pip, &mut dice))
    }
}

/// An action's odds are multiplied by this factor once for each pip on the noise dice. `side` is
/// the side that the rival plays. The factors are tuned so that best play beats the novice 85 times
/// in 100, the veteran 72, the master 60 and the perfect rival 50.
fn noise_factor(rival: Rival, side: Side) -> f64 {
    match (rival, side) {
        (Rival::Novice, Side::Hero) => 1.37,
        // More noise barely weakens a dragon: with twice this factor, best play wins only 87%.
        (Rival::Novice, Side::Foe) => 2.0,
        (Rival::Veteran, Side::Hero) => 1.195,
        (Rival::Veteran, Side::Foe) => 1.225,
        (Rival::Master, Side::Hero) => 1.097,
        (Rival::Master, Side::Foe) => 1.08,
        (Rival::Perfect, _) => 1.0,
    }
}

/// Multiplies the odds of winning against losing by a random factor. A certainty is left alone,
/// so a rival always takes a sure win, and avoids a sure loss if it can.
fn misjudge(chance: Chance, factor_per_pip: f64, dice: &mut impl Dice) -> Chance {
    // This is a loop because `powi` may round differently from one platform to another.
    let mut factor = 1.0;
    for _ in 0..NOISE_DICE.roll(dice).total {
        factor *= factor_per_pip;
    }
    let Chance::Uncertain(probability) = chance else { return chance };
    let winning_weight = probability * factor;
    let losing_weight = 1.0 - probability;
    Chance::Uncertain(winning_weight / (winning_weight + losing_weight))
}
