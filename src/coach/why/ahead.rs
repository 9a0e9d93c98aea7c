//! What the next turns of a fight hold.

use crate::coach::reason::Aim;
use crate::odds::{Chance, FightOdds};
use crate::rules::fight::{ACTIONS, DICE, Move, Position};
use crate::rules::{Action, BySide};

/// Pairs of the middles of the four quarters of 3D6. Every throw is too many for several turns.
const THROWS: [(u16, u16); 8] =
    [(7, 9), (7, 14), (9, 7), (9, 12), (12, 9), (12, 14), (14, 7), (14, 12)];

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

/// The smash or lunge, from `next` turn on, at which best play mostly uses its technique.
pub fn aim(odds: &FightOdds, next: Position) -> Option<Aim> {
    let is_aim = |&(later, made): &(u32, Move)| {
        matches!(made, Move::Smash | Move::Lunge) && technique_share(odds, next, later) >= 0.5
    };
    let (later, foe_move) = (0..3).zip(next.coming()).find(is_aim)?;
    Some(Aim { foe: next.encounter.foe.creature, foe_move, turns: later + 1 })
}

/// About how often best play uses its technique, `later` turns after that of `position`.
fn technique_share(odds: &FightOdds, position: Position, later: u32) -> f64 {
    if position.health.winner().is_some() {
        return 0.0;
    }
    let share = |dice| {
        let choices = ACTIONS.into_iter().filter_map(|action| {
            position.outcome(action, dice).ok().map(|(_, next)| (odds.at(next), action, next))
        });
        match choices.reduce(|best, choice| if choice.0 > best.0 { choice } else { best }) {
            Some((_, _, next)) if later > 0 => technique_share(odds, next, later - 1),
            best => f64::from(best.is_some_and(|(_, action, _)| action == Action::Technique)),
        }
    };
    THROWS.map(|(hero, foe)| share(BySide { hero, foe })).iter().sum::<f64>() / THROWS.len() as f64
}
