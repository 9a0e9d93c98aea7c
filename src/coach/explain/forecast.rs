//! Forecasts the coming turns of a fight, over every throw of the dice.
//!
//! A throw is a pair of totals, one for each side. Its `ways` are how many combinations of dice give
//! those totals. Each turn, the foe's *move* is known first, and the hero answers with an *action*.

use crate::odds::Chance;
use crate::rules::fight::{ACTIONS, Position, TurnContext, all_throws};
use crate::rules::{Action, BySide};

/// The probability that each side can force a kill this turn, before the dice are rolled.
#[derive(Clone, Copy)]
pub struct KillForecast {
    /// The probability that the foe has a move that kills the hero, whatever the hero does.
    pub hero_falls: Chance,
    /// The probability that the hero can kill the foe, whichever move the foe makes.
    pub hero_can_force_kill: Chance,
}

impl KillForecast {
    pub fn at(position: Position) -> Self {
        let mut ways_hero_falls = 0;
        let mut ways_hero_kills = 0;
        let mut all_ways = 0;
        for (dice, ways) in all_throws() {
            if position.with_each_foe_move().any(|facing_move| hero_must_fall(facing_move, dice)) {
                ways_hero_falls += u128::from(ways);
            }
            if position.with_each_foe_move().all(|facing_move| hero_can_kill(facing_move, dice)) {
                ways_hero_kills += u128::from(ways);
            }
            all_ways += u128::from(ways);
        }
        Self {
            hero_falls: Chance::from_ratio(ways_hero_falls, all_ways),
            hero_can_force_kill: Chance::from_ratio(ways_hero_kills, all_ways),
        }
    }
}

fn hero_must_fall(position: Position, dice: BySide<u16>) -> bool {
    let hero_hp_after_safest_action = position.most_hp_left(dice);
    hero_hp_after_safest_action == 0
}

fn hero_can_kill(position: Position, dice: BySide<u16>) -> bool {
    ACTIONS
        .into_iter()
        .any(|action| position.outcome(action, dice).is_ok_and(|(preview, _)| preview.kills_foe))
}

/// The damage that an attacking hero deals and takes in a turn, averaged over all throws and moves.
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
                // `u16` asks for the damage as a bare number, without the steps of its calculation.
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
