//! Finds the best road through a quest's map, for a hero whose fights go as the player's did.

use super::verdict::points_lost;
use crate::odds::{Points, Solver};
use crate::rules::quest::{DOORS, LAIR_STAGE, Quest, QuestPhase};
use crate::rules::{Game, SeededGame};

/// The index, 0 or 1, of the best door of each stage. It is empty for any game but a quest.
///
/// The better door depends on HP and potions, so each door is chosen with those that the player
/// had at that stage, or at the last stage that the player reached.
pub fn best_road(seeded_game: &SeededGame, solver: &Solver) -> Vec<usize> {
    let Some(played) = seeded_game.game().quest() else { return Vec::new() };
    let mut best = quest_at_stage(seeded_game, 1);
    for stage in 1..LAIR_STAGE {
        let reserves = quest_at_stage(seeded_game, stage.min(played.progress.stage)).reserves();
        best.phase = QuestPhase::Doors { reserves, turns_played: 0 };
        let players_door = played.doors_taken.get(best.doors_taken.len()).copied();
        let door = best_door(&best, players_door, solver);
        best.progress = best.progress.after_door(&best.map, door);
        best.doors_taken.push(door);
    }
    best.doors_taken
}

fn quest_at_stage(seeded_game: &SeededGame, stage: u8) -> Quest {
    seeded_game.at_stage(stage).game().quest().expect("the game is a quest").clone()
}

/// The player's door if it is as good as the other, and otherwise the better one.
fn best_door(quest: &Quest, players_door: Option<usize>, solver: &Solver) -> usize {
    let game = Game::Quest(quest.clone());
    let loses_nothing = |door: usize| {
        points_lost(solver.chance(&game), solver.chance_after(&game, DOORS[door])) == Points::ZERO
    };
    if let Some(door) = players_door
        && loses_nothing(door)
    {
        return door;
    }
    (0..DOORS.len()).find(|&door| loses_nothing(door)).expect("one door is the best")
}
