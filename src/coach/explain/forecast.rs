//! Forecasts the coming turns of a fight, over every throw of the dice.

use crate::odds::Chance;
use crate::rules::fight::{ACTIONS, Position, TurnContext, all_throws};
use crate::rules::{Action, BySide};

/// How likely each side is to be able to force a kill on a turn whose dice are not yet rolled.
#[derive(Clone, Copy)]
pub struct KillForecast {
    /// The probability that the foe has a move against which every action is fatal.
    pub hero_falls: Chance,
    /// The probability that the hero has a killing action against every move of the foe.
    pub hero_kills: Chance,
}

impl KillForecast {
    pub fn at(position: Position) -> Self {
        let mut falling_ways = 0;
        let mut killing_ways = 0;
        let mut all_ways = 0;
        for (dice, ways) in all_throws() {
            if position.with_each_foe_move().any(|with_move| must_fall(with_move, dice)) {
                falling_ways += u128::from(ways);
            }
            if position.with_each_foe_move().all(|with_move| can_kill(with_move, dice)) {
                killing_ways += u128::from(ways);
            }
            all_ways += u128::from(ways);
        }
        Self {
            hero_falls: Chance::from_ratio(falling_ways, all_ways),
            hero_kills: Chance::from_ratio(killing_ways, all_ways),
        }
    }
}

fn must_fall(position: Position, dice: BySide<u16>) -> bool {
    position.most_hp_left(dice) == 0
}

fn can_kill(position: Position, dice: BySide<u16>) -> bool {
    ACTIONS
        .into_iter()
        .any(|action| position.outcome(action, dice).is_ok_and(|(preview, _)| preview.kills_foe))
}

/// The HP that the hero deals and takes by attacking, on average over all of the foe's moves.
pub struct AverageTurn {
    pub dealt: f64,
    pub taken: f64,
}

impl AverageTurn {
    pub fn of(position: Position) -> Self {
        let mut total_dealt = 0;
        let mut total_taken = 0;
        let mut all_ways = 0;
        for (dice, ways) in all_throws() {
            for &foe_move in position.encounter.foe.moves {
                let turn_context = TurnContext { foe_move, ..position.turn_context() };
                let effect = turn_context.effect::<u16>(Action::Attack, dice);
                total_dealt += ways * u64::from(effect.dealt);
                total_taken += ways * u64::from(effect.taken);
                all_ways += ways;
            }
        }
        Self {
            dealt: total_dealt as f64 / all_ways as f64,
            taken: total_taken as f64 / all_ways as f64,
        }
    }
}
