//! Makes up a puzzle that asks which of two doors to take in a quest. Random quests are played until
//! the hero reaches a pair of doors where one door is clearly better.

use super::random_play::{pick_random, play_quest_until_stage, random_matchup};
use super::{MIN_WINNABLE_CHANCE, Puzzle};
use crate::coach::Verdict;
use crate::odds::{Chance, QuestOdds, Solver};
use crate::rules::SeededGame;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::quest::{DOOR_ACTIONS, DOOR_STAGE_COUNT};

/// The last two stages with doors. A puzzle set at an earlier stage would be slow to solve.
const LATE_STAGES: [u8; 2] = [DOOR_STAGE_COUNT - 1, DOOR_STAGE_COUNT];
/// A quick estimate may underrate the correct door, so this is added to that door's estimated chance.
const ESTIMATE_TOLERANCE: f64 = 0.04;

impl Puzzle {
    /// Makes up a door puzzle. The same `seed` always gives the same puzzle.
    pub fn generated_doors(seed: u64) -> Self {
        let dice = &mut SeededDice::new(seed);
        // The answer is picked before the quest, so that each door is the answer equally often.
        let door_number = dice.roll_die(DOOR_ACTIONS.len() as u16);
        let correct_door = usize::from(door_number) - 1;
        let stage = pick_random(LATE_STAGES, dice).expect("there are late stages");
        loop {
            let seeded_game = random_quest_at_doors(stage, dice);
            let quest = seeded_game.game().quest().expect("the game is a quest");
            // Most pairs of doors make no puzzle. An estimate shows that faster than the solver.
            let estimated_chances = QuestOdds::estimate_doors(quest);
            if !makes_a_puzzle(estimated_chances, correct_door, ESTIMATE_TOLERANCE) {
                continue;
            }
            let odds = QuestOdds::solve_remaining_stages(quest);
            let exact_chances = DOOR_ACTIONS.map(|door| odds.chance_after(quest, door));
            let no_tolerance = 0.0;
            if makes_a_puzzle(exact_chances, correct_door, no_tolerance) {
                let game = seeded_game.game().clone();
                let solver = Solver::Quest(Box::new(odds));
                let tempting_wrong_action = DOOR_ACTIONS[1 - correct_door];
                return Self::new(seeded_game, &game, &solver, tempting_wrong_action);
            }
        }
    }
}

/// Whether the quest is winnable through the correct door, and the wrong door is so much worse that
/// taking it is a mistake. `tolerance` is first added to the correct door's chance.
fn makes_a_puzzle(chances: [Chance; 2], correct_door: usize, tolerance: f64) -> bool {
    let correct_door_chance = chances[correct_door].probability() + tolerance;
    let wrong_door_chance = chances[1 - correct_door].probability();
    let percentage_points_lost = 100.0 * (correct_door_chance - wrong_door_chance);
    let wrong_door_is_a_mistake =
        percentage_points_lost >= f64::from(Verdict::Mistake.min_points_lost());
    correct_door_chance >= MIN_WINNABLE_CHANCE && wrong_door_is_a_mistake
}

/// Plays quests until a hero reaches the doors of `stage` alive.
fn random_quest_at_doors(stage: u8, dice: &mut SeededDice) -> SeededGame {
    loop {
        let class_and_difficulty = random_matchup(dice);
        let seeded_game = play_quest_until_stage(stage, class_and_difficulty, dice);
        let is_hero_alive = seeded_game.ending().is_none();
        if is_hero_alive {
            return seeded_game;
        }
    }
}
