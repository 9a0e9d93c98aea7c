//! The Monsters solver, held to a search that only plays the real rules.

use std::collections::HashSet;

use strum::VariantArray;

use crate::odds::MonstersOdds;
use crate::rules::monsters::{self, Monster, Monsters};
use crate::rules::{BySide, Element, Health};

/// The most HP that any line of play has left when the opponent falls.
fn simple_fight(start: Monsters) -> u16 {
    let (mut seen, mut open, mut most) = (HashSet::new(), vec![start], 0);
    while let Some(game) = open.pop() {
        if game.health.winner().is_some() {
            most = most.max(game.health.hero.hp());
        } else if seen.insert(game.health) {
            let after = |action| Monsters { health: game.preview(action).unwrap().after, ..game };
            open.extend(monsters::ACTIONS.map(after));
        }
    }
    most
}

#[test]
fn monsters_matches_a_search_of_every_line_of_a_fight() {
    let odds = MonstersOdds::solve();
    let monster = |strength, intelligence, element| Monster { strength, intelligence, element };
    for (strength, intelligence) in [(0, 9), (2, 3), (4, 0), (9, 6)] {
        for (foe_strength, &element) in
            (0..=9).flat_map(|it| Element::VARIANTS.iter().map(move |element| (it, element)))
        {
            for (hero, foe) in [(1, 30), (7, 11), (23, 19), (39, 1), (40, 30)] {
                let game = Monsters {
                    fighters: BySide {
                        hero: monster(strength, intelligence, Element::Water),
                        foe: monster(foe_strength, 0, element),
                    },
                    health: BySide { hero: Health::full(40).with_hp(hero), foe: Health::full(foe) },
                    fight: 1,
                    turns_played: 0,
                };
                let most = simple_fight(game);
                let health = BySide {
                    hero: game.health.hero.with_hp(most),
                    foe: game.health.foe.with_hp(u16::from(most == 0)),
                };
                assert_eq!(odds.at(&game), odds.at(&Monsters { health, ..game }), "{game:?}");
            }
        }
    }
}
