//! Estimates what the fight behind a quest's door costs the hero.
//!
//! The estimate is an average over many playouts. A playout is the whole fight, with best play.

use crate::odds::QuestOdds;
use crate::rules::BySide;
use crate::rules::dice::SeededDice;
use crate::rules::fight::DICE;
use crate::rules::quest::Quest;

const PLAYOUT_COUNT: u64 = 200;

/// What it costs the hero to go through a door. A camp has no fight, and costs nothing.
#[derive(Clone, Copy, Default)]
pub struct DoorCost {
    /// The damage that the hero takes, on average.
    pub average_damage_taken: u16,
    /// The risk that the hero is knocked out, in percent.
    pub knockout_percent: u16,
}

impl DoorCost {
    /// The playouts use fixed seeds, so the estimate gives away nothing about the game's own dice.
    pub fn estimate(odds: &QuestOdds, quest: &Quest, door_index: usize) -> Self {
        let Some(encounter) = quest.progress.encounter(&quest.map, door_index) else {
            // The door leads to a camp.
            return Self::default();
        };
        let fight_odds =
            odds.fight_odds_behind(quest.progress, door_index).expect("the door has a fight");
        let mut total_damage_taken = 0.0;
        let mut knockout_count = 0.0;
        for seed in 0..PLAYOUT_COUNT {
            let mut dice = SeededDice::new(seed);
            let mut position = Quest::starting_position(encounter, quest.hp_and_potions());
            while position.health.winner().is_none() {
                let dice_totals = BySide::from_fn(|_| DICE.roll(&mut dice).total);
                let best_reply = fight_odds.best_reply(position, dice_totals);
                let damage_taken = best_reply.preview.taken;
                total_damage_taken += f64::from(damage_taken);
                position = best_reply.next_position;
            }
            if position.health.hero.is_knocked_out() {
                knockout_count += 1.0;
            }
        }
        let playout_count = PLAYOUT_COUNT as f64;
        Self {
            average_damage_taken: (total_damage_taken / playout_count).round() as u16,
            knockout_percent: to_nearest_five_percent(knockout_count, playout_count),
        }
    }
}

/// `part` as a percentage of `whole`. The playouts are too few to justify a more precise figure.
fn to_nearest_five_percent(part: f64, whole: f64) -> u16 {
    let twentieths = (20.0 * part / whole).round() as u16;
    5 * twentieths
}
