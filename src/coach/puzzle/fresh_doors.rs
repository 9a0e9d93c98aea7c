//! Makes up a new puzzle at a quest's doors. It plays quests until it meets two doors of which one
//! is clearly the better.

use super::random_play::{pick_random, play_quest_until, random_matchup};
use super::{MIN_WINNABLE_CHANCE, Puzzle};
use crate::coach::Verdict;
use crate::odds::{Chance, QuestOdds, Solver};
use crate::rules::SeededGame;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::quest::{DOOR_STAGE_COUNT, DOORS};

/// The stages that a puzzle may be at. From an earlier stage, the rest of the map is slow to solve.
const LATE_STAGES: [u8; 2] = [DOOR_STAGE_COUNT - 1, DOOR_STAGE_COUNT];
/// An estimated chance is rough, so it is given the benefit of the doubt by this much.
const ESTIMATE_TOLERANCE: f64 = 0.04;

impl Puzzle {
    /// The doors of a late stage, of which one is clearly the better.
    pub fn fresh_doors(seed: u64) -> Self {
        let dice = &mut SeededDice::new(seed);
        // The answer is drawn before the map, so that neither door is the answer more often.
        let correct_door = usize::from(dice.roll_die(DOORS.len() as u16)) - 1;
        let stage = pick_random(LATE_STAGES, dice).expect("there are late stages");
        loop {
            let seeded_game = reach_doors(stage, dice);
            let quest = seeded_game.game().quest().expect("the game is a quest");
            // Most doors make no puzzle. An estimate rejects them much faster than the solver would.
            let estimated_chances = QuestOdds::estimate_doors(quest);
            if !makes_a_puzzle(estimated_chances, correct_door, ESTIMATE_TOLERANCE) {
                continue;
            }
            let odds = QuestOdds::solve_remaining_stages(quest);
            let chances = DOORS.map(|door| odds.chance_after(quest, door));
            if makes_a_puzzle(chances, correct_door, 0.0) {
                let game = seeded_game.game().clone();
                let solver = Solver::Quest(Box::new(odds));
                let wrong_answer = DOORS[1 - correct_door];
                return Self::new(seeded_game, &game, &solver, wrong_answer);
            }
        }
    }
}

/// Whether the correct door leaves a fair chance, and the other door is a mistake. The correct
/// door's chance is first raised by `tolerance`.
fn makes_a_puzzle(chances: [Chance; 2], correct_door: usize, tolerance: f64) -> bool {
    let correct_chance = chances[correct_door].probability() + tolerance;
    let wrong_chance = chances[1 - correct_door].probability();
    let lead_points = 100.0 * (correct_chance - wrong_chance);
    correct_chance >= MIN_WINNABLE_CHANCE && lead_points >= f64::from(Verdict::Mistake.threshold())
}

/// Plays quests until a hero reaches the doors of `stage` alive.
fn reach_doors(stage: u8, dice: &mut SeededDice) -> SeededGame {
    loop {
        let matchup = random_matchup(dice);
        let seeded_game = play_quest_until(stage, matchup, dice);
        if seeded_game.ending().is_none() {
            return seeded_game;
        }
    }
}
