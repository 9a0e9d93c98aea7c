//! How the next turn of a fight may end it, over every throw of the dice.

use crate::odds::Chance;
use crate::rules::BySide;
use crate::rules::fight::{ACTIONS, DICE, Position};

/// The chances that a turn ends the fight, before its dice fall.
#[derive(Clone, Copy)]
pub struct Ends {
    /// Every action is fatal.
    pub fall: Chance,
    /// Some action fells the foe.
    pub finish: Chance,
}

impl Ends {
    pub fn at(position: Position) -> Self {
        let (totals, mut falls, mut finishes, mut all) = (DICE.ways(), 0, 0, 0);
        for &(hero, hero_ways) in &totals {
            for &(foe, foe_ways) in &totals {
                let outcome = |action| position.outcome(action, BySide { hero, foe }).ok();
                let previews = ACTIONS.map(|action| outcome(action).map(|(preview, _)| preview));
                let ways = u128::from(hero_ways * foe_ways);
                falls += ways * u128::from(previews.iter().flatten().all(|it| it.fatal));
                finishes += ways * u128::from(previews.iter().flatten().any(|it| it.kills));
                all += ways;
            }
        }
        Self { fall: Chance::of_ways(falls, all), finish: Chance::of_ways(finishes, all) }
    }
}
