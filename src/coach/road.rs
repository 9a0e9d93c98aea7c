//! The best road through a quest's map, for a hero who fares as the player did.

use super::verdict::loss;
use crate::odds::{Points, Solver};
use crate::rules::quest::{DOORS, Doing, LAIR, Quest};
use crate::rules::{Duel, Game};

/// The best door of each stage, 0 or 1. The better door depends on HP and potions, so each is
/// chosen with those that the player had at that stage, or at the last one reached. Where the
/// player's door is as good, it is kept. Any game but a quest has no doors.
pub fn best_road(duel: &Duel, solver: &Solver) -> Vec<usize> {
    let (Some(mut quest), Some(last)) =
        (duel.rewound(0).game().quest().cloned(), duel.game().quest())
    else {
        return Vec::new();
    };
    for stage in 1..LAIR {
        let then = duel.at_stage(stage.min(last.place.stage));
        let reserves = then.game().quest().map_or(quest.reserves(), Quest::reserves);
        quest.doing = Doing::Doors { reserves, turns_played: 0 };
        let game = Game::Quest(quest.clone());
        let is_best = |&door: &usize| {
            loss(solver.chance(&game), solver.after(&game, DOORS[door])) == Points::ZERO
        };
        let taken = last.road.get(quest.road.len()).copied();
        let door =
            taken.into_iter().chain(0..DOORS.len()).find(is_best).expect("one door is the best");
        quest.place = quest.place.beyond(&quest.map, door);
        quest.road.push(door);
    }
    quest.road
}
