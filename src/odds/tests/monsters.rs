//! Compares the solver of Elemental Monsters with a brute-force search over the real rules.

use std::collections::HashSet;

use strum::VariantArray;

use crate::odds::MonstersOdds;
use crate::rules::monsters::{self, ATTRIBUTE_RANGE, CHAMPION_HP, Monster, Monsters};
use crate::rules::{BySide, Element, Health};

/// The most HP that any sequence of actions leaves the champion at the end of the fight.
fn search_most_hp_left(start: Monsters) -> u16 {
    let mut most_hp = 0;
    let mut visited = HashSet::new();
    let mut to_visit = vec![start];
    while let Some(game) = to_visit.pop() {
        if game.health.winner().is_some() {
            most_hp = most_hp.max(game.health.hero.hp());
        } else if visited.insert(game.health) {
            for action in monsters::ACTIONS {
                let health = game.preview(action).unwrap().health_after;
                to_visit.push(Monsters { health, ..game });
            }
        }
    }
    most_hp
}

/// Checks one fight, starting from several pairs of HP. A fight has no dice, and the solver assumes
/// best play. So the odds at the start must equal the odds at the best ending that the search finds.
fn check_fight(odds: &MonstersOdds, fighters: BySide<Monster>) {
    for (champion_hp, opponent_hp) in [(1, 30), (7, 11), (23, 19), (39, 1), (40, 30)] {
        let health = BySide {
            hero: Health::full(CHAMPION_HP).with_hp(champion_hp),
            foe: Health::full(opponent_hp),
        };
        let game = Monsters { fighters, health, fight_number: 1, turns_played: 0 };

        let champion_hp_left = search_most_hp_left(game);
        let champion_lost = champion_hp_left == 0;
        // A winning opponent only needs to be alive. Its exact HP don't matter.
        let opponent_hp_left = if champion_lost { 1 } else { 0 };
        let mut best_ending = game;
        best_ending.health.hero = health.hero.with_hp(champion_hp_left);
        best_ending.health.foe = health.foe.with_hp(opponent_hp_left);
        assert_eq!(odds.in_game(&game), odds.in_game(&best_ending), "{game:?}");
    }
}

#[test]
fn the_solver_agrees_with_a_search_of_every_way_to_play_a_fight() {
    let odds = MonstersOdds::solve();
    for (strength, intelligence) in [(0, 9), (2, 3), (4, 0), (9, 6)] {
        let champion = Monster { strength, intelligence, element: Element::Water };
        for opponent_strength in ATTRIBUTE_RANGE {
            for &element in Element::VARIANTS {
                // Intelligence only affects healing, and an opponent never heals.
                let opponent = Monster { strength: opponent_strength, intelligence: 0, element };
                check_fight(&odds, BySide { hero: champion, foe: opponent });
            }
        }
    }
}
