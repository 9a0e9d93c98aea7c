//! How the *rival*, the computer's side in a joust, picks an action. Random *noise* distorts each
//! action's chance of winning, and the rival takes the action that then looks best. So the rival
//! mostly errs between actions whose chances are close.

use super::{Chance, Solver};
use crate::rules::dice::{Dice, DicePool, SeededDice};
use crate::rules::joust::Rival;
use crate::rules::{Action, Game, Side};

/// Three six-sided dice decide how far a chance is misjudged. Extreme totals are rare.
const NOISE_DICE: DicePool = DicePool::new(3, 6);

impl Solver {
    /// The rival's action, or `None` if it isn't a rival's turn. The noise dice are separate from the
    /// game's dice, and depend only on the game's `seed` and the turn.
    pub fn rivals_action(&self, game: &Game, seed: u64) -> Option<Action> {
        let rival = game.rival_to_play()?;
        let factor_per_pip = noise_factor_per_pip(rival, game.side_to_play());
        // The seed's bits are flipped so that the noise dice don't repeat the game's dice.
        let noise_seed_of_game = SeededDice::new(!seed).next_seed();
        let noise_seed_of_turn = noise_seed_of_game.wrapping_add(game.turns_played().into());
        let mut dice = SeededDice::new(noise_seed_of_turn);
        self.best_action_as_perceived(game, |chance| misjudge(chance, factor_per_pip, &mut dice))
    }
}

/// Each pip rolled on the noise dice multiplies the ratio of wins to losses by this factor, so a
/// factor of 1 means no noise.
///
/// The factors are tuned so that best play wins 85% of games against the novice, 72% against the
/// veteran, 60% against the master and 50% against the perfect rival.
fn noise_factor_per_pip(rival: Rival, rivals_side: Side) -> f64 {
    match (rival, rivals_side) {
        (Rival::Novice, Side::Hero) => 1.37,
        // More noise would change little: at 4.0, best play would win 87% instead of 85%.
        (Rival::Novice, Side::Foe) => 2.0,
        (Rival::Veteran, Side::Hero) => 1.195,
        (Rival::Veteran, Side::Foe) => 1.225,
        (Rival::Master, Side::Hero) => 1.097,
        (Rival::Master, Side::Foe) => 1.08,
        (Rival::Perfect, _) => 1.0,
    }
}

/// Multiplies the ratio of wins to losses by a random factor. Every chance goes up, but by different
/// amounts, which can change the order of the actions. A sure win or a sure loss is never misjudged.
fn misjudge(chance: Chance, factor_per_pip: f64, dice: &mut impl Dice) -> Chance {
    // The roll comes first, so that every action uses up one roll, even if its chance is sure.
    let pips = NOISE_DICE.roll(dice).total;
    // This is a loop because `powi` may round differently from one platform to another.
    let mut factor = 1.0;
    for _ in 0..pips {
        factor *= factor_per_pip;
    }
    let Chance::Uncertain(probability) = chance else { return chance };
    let winning_weight = probability * factor;
    let losing_weight = 1.0 - probability;
    Chance::Uncertain(winning_weight / (winning_weight + losing_weight))
}
