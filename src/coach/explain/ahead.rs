//! What the coming turns of a fight hold, over every throw of the dice.

use crate::odds::Chance;
use crate::rules::Action;
use crate::rules::fight::{ACTIONS, Position, TurnContext, throws};

/// The chances that a turn ends the fight, before its dice fall.
#[derive(Clone, Copy)]
pub struct EndChances {
    /// The foe has a move against which every action is fatal.
    pub fall: Chance,
    /// Some action kills the foe, whichever move it makes.
    pub kill: Chance,
}

impl EndChances {
    pub fn at(position: Position) -> Self {
        let mut falls = 0;
        let mut kills = 0;
        let mut all = 0;
        for (dice, ways) in throws() {
            let can_kill = |laid: Position| {
                let mut outcomes = ACTIONS.iter().flat_map(|&action| laid.outcome(action, dice));
                outcomes.any(|(preview, _)| preview.kills)
            };
            if position.lays().any(|laid| laid.most_hp_left(dice) == 0) {
                falls += u128::from(ways);
            }
            if position.lays().all(can_kill) {
                kills += u128::from(ways);
            }
            all += u128::from(ways);
        }
        Self { fall: Chance::of_ways(falls, all), kill: Chance::of_ways(kills, all) }
    }
}

/// What an attack deals and takes, on average over all of the foe's moves.
pub struct AverageTurn {
    pub dealt: f64,
    pub taken: f64,
}

impl AverageTurn {
    pub fn of(position: Position) -> Self {
        let mut dealt = 0;
        let mut taken = 0;
        let mut all = 0;
        for (dice, ways) in throws() {
            for &foe_move in position.encounter.foe.moves {
                let turn_context = TurnContext { foe_move, ..position.turn_context() };
                let effect = turn_context.effect::<u16>(Action::Attack, dice);
                dealt += ways * u64::from(effect.dealt);
                taken += ways * u64::from(effect.taken);
                all += ways;
            }
        }
        Self { dealt: dealt as f64 / all as f64, taken: taken as f64 / all as f64 }
    }
}
