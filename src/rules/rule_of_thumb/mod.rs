//! The rule of thumb: a way to play that a person can do in their head.
//!
//! It is advice, not a rule of any game. The guide teaches it, and the ranks are measured with the apprentice
//! who plays by it, so a change to it changes the dragon of every ranked seed.

mod actions;
mod apprentice;
mod doors;
mod relic_average;

pub use actions::{ActionScore, FOCUS_WORTH, POTION_WORTH, best_action};
pub use apprentice::{apprentice_choice, apprentice_door};
pub use doors::{
    DoorStars, LAST_CAMP_STARS, Reward, STARS_PER_MISSING_POTION, best_door, relic_stars,
};
pub use relic_average::{Benefit, RelicAverage};

use super::{Action, Affinity, BySide, Element, Game, dice, fight, quest};
