//! The rule of thumb: a way to play that a person can do in their head.
//!
//! It is no rule of any game. The guide teaches it, and the ranks are measured with the apprentice
//! who plays by it, so a change to it changes the dragon of every ranked seed.

mod actions;
mod apprentice;
mod doors;
mod relic_average;

pub use actions::best_action;
pub use apprentice::{apprentice_choice, apprentice_door};
pub use doors::{DoorStars, best_door};
#[allow(unused_imports, reason = "the cards and the coach are about to use them")]
pub use {
    actions::{ActionScore, FOCUS_WORTH, POTION_WORTH},
    doors::{Reward, relic_stars},
    relic_average::{Benefit, RelicAverage},
};

use super::{Action, Affinity, BySide, Element, Game, dice, fight, quest};
