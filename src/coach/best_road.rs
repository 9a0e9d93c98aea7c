//! The best road through a quest's map, for a hero who fares as the player did.

use super::verdict::loss;
use crate::odds::{Points, Solver};
use crate::rules::quest::{DOORS, LAIR, Quest, QuestPhase};
use crate::rules::{Game, SeededGame};

/// The best door of each stage, 0 or 1. The better door depends on HP and potions, so each is
/// chosen with those that the player had at that stage, or at the last one reached. Where the
/// player's door is as good, it is kept. Any game but a quest has no doors.
pub fn best_road(seeded_game: &SeededGame, solver: &Solver) -> Vec<usize> {
    let (Some(mut quest), Some(last)) =
        (seeded_game.rewound(0).game().quest().cloned(), seeded_game.game().quest())
    else {
        return Vec::new();
    };
    for stage in 1..LAIR {
        let then = seeded_game.at_stage(stage.min(last.progress.stage));
        let reserves = then.game().quest().map_or(quest.reserves(), Quest::reserves);
        quest.doing = QuestPhase::Doors { reserves, turns_played: 0 };
        let game = Game::Quest(quest.clone());
        let is_best = |&door: &usize| {
            loss(solver.chance(&game), solver.chance_after(&game, DOORS[door])) == Points::ZERO
        };
        let taken = last.road.get(quest.road.len()).copied();
        let door =
            taken.into_iter().chain(0..DOORS.len()).find(is_best).expect("one door is the best");
        quest.progress = quest.progress.after_door(&quest.map, door);
        quest.road.push(door);
    }
    quest.road
}
