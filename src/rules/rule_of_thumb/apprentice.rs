//! The apprentice, who fights by the rule of thumb but follows it at only half of the doors.

use super::dice::Dice;
use super::quest::DOOR_ACTIONS;
use super::{Action, DoorStars, Game, best_action, best_door};

const COIN_SIDES: u16 = 2;
const HEADS: u16 = 1;

/// The door that the apprentice takes, 0 or 1. A first coin says whether it goes by the stars. If
/// not, a second one picks the door.
pub fn apprentice_door(stars: [DoorStars; 2], coins: &mut impl Dice) -> usize {
    let follows_the_rule = coins.roll_die(COIN_SIDES) == HEADS;
    if follows_the_rule { best_door(stars) } else { coins.pick_index(DOOR_ACTIONS.len()) }
}

/// What the apprentice does next in Tactics or a quest. Returns `None` once the game is over, and
/// for the other games.
pub fn apprentice_choice(game: &Game, coins: &mut impl Dice) -> Option<Action> {
    if game.ending().is_some() || !matches!(game, Game::Tactics(_) | Game::Quest(_)) {
        return None;
    }
    if let Some(fight) = game.fight() {
        return Some(best_action(fight.position, fight.dice_totals()));
    }
    let quest = game.quest()?;
    let stars = DoorStars::of_doors(&quest.map, quest.progress, quest.hp_and_potions().potions)?;
    Some(DOOR_ACTIONS[apprentice_door(stars, coins)])
}
