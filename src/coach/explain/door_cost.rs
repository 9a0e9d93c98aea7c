//! What the fight behind a door costs, estimated by playing it out many times with best play.

use crate::odds::QuestOdds;
use crate::rules::BySide;
use crate::rules::dice::SeededDice;
use crate::rules::fight::DICE;
use crate::rules::quest::Quest;

/// With this many, the risk is right to about five points, so it is rounded to them.
const PLAYOUTS: u64 = 200;

/// The cost of a door. A camp has none.
#[derive(Clone, Copy, Default)]
pub struct DoorCost {
    /// The damage that the hero takes, on average.
    pub hp: u16,
    /// How many times in a hundred the hero falls.
    pub falls_percent: u16,
}

impl DoorCost {
    /// The dice of the playouts are always the same, and never the game's.
    pub fn of(odds: &QuestOdds, quest: &Quest, door: usize) -> Self {
        let encounter = quest.progress.encounter(&quest.map, door);
        let Some((encounter, odds)) = encounter.zip(odds.fight_behind(quest.progress, door)) else {
            return Self::default();
        };
        let mut taken = 0.0;
        let mut falls = 0.0;
        for seed in 0..PLAYOUTS {
            let mut dice = SeededDice::new(seed);
            let mut position = Quest::opening(encounter, quest.reserves());
            while position.health.winner().is_none() {
                let throw = BySide::from_fn(|_| DICE.roll(&mut dice).total);
                let reply = odds.best_answer(position, throw);
                taken += f64::from(reply.preview.taken);
                position = reply.next;
            }
            if position.health.hero.is_knocked_out() {
                falls += 1.0;
            }
        }
        let playouts = PLAYOUTS as f64;
        Self {
            hp: (taken / playouts).round() as u16,
            falls_percent: 5 * (20.0 * falls / playouts).round() as u16,
        }
    }
}
