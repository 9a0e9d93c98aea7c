//! Finds the best road through a quest's map. Each stage before the dragon's lair has two doors,
//! and a road is a choice of one door at each of those stages.

use super::verdict::points_lost;
use crate::odds::{Points, Solver};
use crate::rules::quest::{DOOR_ACTIONS, LAIR_STAGE, Quest, QuestPhase};
use crate::rules::{Game, SeededGame};

/// The index, 0 or 1, of the best door of each stage. The list is empty for any game but a quest.
///
/// The better door depends on the hero's HP and potions. So each door is chosen
/// with the HP and potions that the player really had at that stage.
pub fn best_road(seeded_game: &SeededGame, solver: &Solver) -> Vec<usize> {
    let Some(players_quest) = seeded_game.game().quest() else { return Vec::new() };
    let last_stage_reached = players_quest.progress.stage;
    // This imaginary quest takes the best door at every stage, and skips the fights.
    let mut ideal_quest = quest_at_start_of_stage(seeded_game, 1);
    for stage in 1..LAIR_STAGE {
        // If the player never got this far, the HP and potions are from the last stage reached.
        let players_stage = stage.min(last_stage_reached);
        let hp_and_potions = quest_at_start_of_stage(seeded_game, players_stage).hp_and_potions();
        ideal_quest.phase = QuestPhase::Doors { hp_and_potions, turns_played: 0 };
        let stage_index = usize::from(stage) - 1;
        let players_door = players_quest.doors_taken.get(stage_index).copied();
        let door = best_door(&ideal_quest, players_door, solver);
        ideal_quest.progress = ideal_quest.progress.after_door(&ideal_quest.map, door);
        ideal_quest.doors_taken.push(door);
    }
    ideal_quest.doors_taken
}

fn quest_at_start_of_stage(seeded_game: &SeededGame, stage: u8) -> Quest {
    seeded_game.at_stage(stage).game().quest().expect("the game is a quest").clone()
}

/// The better of the two doors. A tie goes to the player's door.
fn best_door(quest: &Quest, players_door: Option<usize>, solver: &Solver) -> usize {
    let game = Game::Quest(quest.clone());
    let best_chance = solver.chance(&game);
    let loses_no_points = |door: usize| {
        let chance_with_door = solver.chance_after(&game, DOOR_ACTIONS[door]);
        points_lost(best_chance, chance_with_door) == Points::ZERO
    };
    if let Some(door) = players_door
        && loses_no_points(door)
    {
        return door;
    }
    (0..DOOR_ACTIONS.len()).find(|&door| loses_no_points(door)).expect("one door is the best")
}
