//! How the next turn of a fight may end it, over every throw of the dice.

use crate::odds::Chance;

use crate::rules::fight::{ACTIONS, Position, throws};

/// The chances that a turn ends the fight, before its dice fall.
#[derive(Clone, Copy)]
pub struct Ends {
    /// The foe has a move against which every action is fatal.
    pub fall: Chance,
    /// Some action fells the foe, whichever move it makes.
    pub finish: Chance,
}

impl Ends {
    pub fn at(position: Position) -> Self {
        let (mut falls, mut finishes, mut all) = (0, 0, 0);
        for (dice, ways) in throws() {
            let ways = u128::from(ways);
            let can_finish = |laid: Position| {
                ACTIONS
                    .into_iter()
                    .any(|it| laid.outcome(it, dice).is_ok_and(|(preview, _)| preview.kills))
            };
            falls += ways * u128::from(position.lays().any(|laid| laid.most_hp_left(dice) == 0));
            finishes += ways * u128::from(position.lays().all(can_finish));
            all += ways;
        }
        Self { fall: Chance::of_ways(falls, all), finish: Chance::of_ways(finishes, all) }
    }
}
