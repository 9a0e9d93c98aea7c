//! Estimates what the fight behind a door costs, by playing it many times with best play.

use crate::odds::QuestOdds;
use crate::rules::BySide;
use crate::rules::dice::SeededDice;
use crate::rules::fight::DICE;
use crate::rules::quest::Quest;

const PLAYOUT_COUNT: u64 = 200;
/// The playouts measure the risk of falling to about 5%, so the risk is rounded to a multiple of this.
const RISK_UNIT_PERCENT: u16 = 5;

/// What it costs the hero to go through a door. A camp costs nothing.
#[derive(Clone, Copy, Default)]
pub struct DoorCost {
    /// The damage that the hero takes, on average.
    pub hp_lost: u16,
    /// How many times in a hundred the hero falls.
    pub fall_percent: u16,
}

impl DoorCost {
    /// The playouts use fixed seeds, so the estimate gives away nothing about the game's own dice.
    pub fn estimate(odds: &QuestOdds, quest: &Quest, door: usize) -> Self {
        let Some(encounter) = quest.progress.encounter(&quest.map, door) else {
            // The door leads to a camp.
            return Self::default();
        };
        let fight_odds =
            odds.fight_odds_behind(quest.progress, door).expect("the door has a fight");
        let mut total_taken = 0.0;
        let mut fall_count = 0.0;
        for seed in 0..PLAYOUT_COUNT {
            let mut dice = SeededDice::new(seed);
            let mut position = Quest::starting_position(encounter, quest.hp_and_potions());
            while position.health.winner().is_none() {
                let throw = BySide::from_fn(|_| DICE.roll(&mut dice).total);
                let reply = fight_odds.best_reply(position, throw);
                total_taken += f64::from(reply.preview.taken);
                position = reply.next;
            }
            if position.health.hero.is_knocked_out() {
                fall_count += 1.0;
            }
        }
        let playout_count = PLAYOUT_COUNT as f64;
        let risk_in_units = f64::from(100 / RISK_UNIT_PERCENT) * fall_count / playout_count;
        Self {
            hp_lost: (total_taken / playout_count).round() as u16,
            fall_percent: RISK_UNIT_PERCENT * risk_in_units.round() as u16,
        }
    }
}
