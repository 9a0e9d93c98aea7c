//! Makes up a puzzle that asks which of two doors to take in a quest. Random quests are played until
//! the hero reaches a pair of doors where one door is clearly better.

use super::random_play::{pick_random, play_quest_until, random_matchup};
use super::{MIN_WINNABLE_CHANCE, Puzzle};
use crate::coach::Verdict;
use crate::odds::{Chance, QuestOdds, Solver};
use crate::rules::SeededGame;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::quest::{DOOR_ACTIONS, DOOR_STAGE_COUNT};

/// A puzzle is set in one of the last two stages with doors. An earlier stage would be slow to solve.
const LATE_STAGES: [u8; 2] = [DOOR_STAGE_COUNT - 1, DOOR_STAGE_COUNT];
/// This is added to the correct door's estimated chance, so that a low estimate rejects few puzzles.
const ESTIMATE_TOLERANCE: f64 = 0.04;

impl Puzzle {
    /// Makes up a door puzzle. The same `seed` always gives the same puzzle.
    pub fn generated_doors(seed: u64) -> Self {
        let dice = &mut SeededDice::new(seed);
        // The correct door is drawn first, and a map is then found to match. So each door is the
        // answer equally often.
        let door_number = dice.roll_die(DOOR_ACTIONS.len() as u16);
        let correct_door = usize::from(door_number) - 1;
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
            let chances = DOOR_ACTIONS.map(|door| odds.chance_after(quest, door));
            if makes_a_puzzle(chances, correct_door, 0.0) {
                let game = seeded_game.game().clone();
                let solver = Solver::Quest(Box::new(odds));
                let tempting_wrong_action = DOOR_ACTIONS[1 - correct_door];
                return Self::new(seeded_game, &game, &solver, tempting_wrong_action);
            }
        }
    }
}

/// Whether the quest is winnable through the correct door, and the other door loses enough chance to
/// be a mistake. `tolerance` is first added to the correct door's chance.
fn makes_a_puzzle(chances: [Chance; 2], correct_door: usize, tolerance: f64) -> bool {
    let correct_chance = chances[correct_door].probability() + tolerance;
    let wrong_chance = chances[1 - correct_door].probability();
    let lead_percentage_points = 100.0 * (correct_chance - wrong_chance);
    let other_door_is_a_mistake =
        lead_percentage_points >= f64::from(Verdict::Mistake.min_points_lost());
    correct_chance >= MIN_WINNABLE_CHANCE && other_door_is_a_mistake
}

/// Plays quests until a hero reaches the doors of `stage` alive.
fn reach_doors(stage: u8, dice: &mut SeededDice) -> SeededGame {
    loop {
        let class_and_difficulty = random_matchup(dice);
        let seeded_game = play_quest_until(stage, class_and_difficulty, dice);
        let is_hero_alive = seeded_game.ending().is_none();
        if is_hero_alive {
            return seeded_game;
        }
    }
}
