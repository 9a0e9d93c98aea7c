//! The tuned solvers, held to simple ones that only play the real rules.

use std::collections::{HashMap, HashSet};

use strum::VariantArray;

use crate::odds::fight::FightOdds;
use crate::odds::{Chance, MonstersOdds};
use crate::rules::fight::{DICE, Fight, Position};
use crate::rules::monsters::{self, Monster, Monsters};
use crate::rules::tests::Scripted;
use crate::rules::{BySide, Class, Element, Game, Health, Matchup, tactics};

#[derive(Clone, Copy)]
struct Value {
    chance: f64,
    can_win: bool,
    must_win: bool,
}

/// Three faces that make `total`.
fn faces(total: u16) -> [u16; 3] {
    [total / 3, (total + 1) / 3, total.div_ceil(3)]
}

fn simple_tactics(position: Position, known: &mut HashMap<Position, Value>) -> Value {
    if position.health.winner().is_some() {
        let won = position.health.foe.is_out();
        return Value { chance: f64::from(won), can_win: won, must_win: won };
    }
    if let Some(&value) = known.get(&position) {
        return value;
    }
    let mut value = Value { chance: 0.0, can_win: false, must_win: true };
    let totals = DICE.ways();
    for &(hero, hero_ways) in &totals {
        for &(foe, foe_ways) in &totals {
            let mut dice = Scripted::new(faces(hero).into_iter().chain(faces(foe)));
            let game = Game::Tactics(Fight::open(position, 0, &mut dice, &mut Vec::new()));
            let results: Vec<_> = (game.legal())
                .map(|action| {
                    let mut next = game.clone();
                    let mut any_dice = crate::rules::dice::Seeded::new(0);
                    next.play(action, &mut any_dice, &mut Vec::new()).unwrap();
                    let Game::Tactics(next) = next else { unreachable!() };
                    simple_tactics(next.position, known)
                })
                .collect();
            let best = results.iter().map(|it| it.chance).fold(0.0, f64::max);
            value.chance += best * (hero_ways * foe_ways) as f64 / 46_656.0;
            value.can_win |= results.iter().any(|it| it.can_win);
            value.must_win &= results.iter().any(|it| it.must_win);
        }
    }
    known.insert(position, value);
    value
}

#[test]
fn tactics_matches_a_simple_solver_on_small_hp_certainty_included() {
    let mut kinds_seen = HashSet::new();
    for (class, hero, foe) in
        [(Class::Knight, 12, 26), (Class::Thief, 24, 13), (Class::Mage, 6, 50)]
    {
        let mut encounter = tactics::encounter(Matchup { class, ..Matchup::default() });
        (encounter.kit.hp, encounter.foe.hp) = (hero, foe);
        let (tuned, mut known) = (FightOdds::solve(encounter), HashMap::new());
        simple_tactics(Position::start(encounter), &mut known);
        for (position, simple) in known {
            let chance = tuned.at(position);
            assert!((chance.value() - simple.chance).abs() < 2e-6, "{position:?}");
            assert_eq!(chance == Chance::Certain, simple.must_win, "{position:?}");
            assert_eq!(chance == Chance::Impossible, !simple.can_win, "{position:?}");
            kinds_seen.insert(std::mem::discriminant(&chance));
        }
    }
    assert_eq!(kinds_seen.len(), 3);
}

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
                    health: BySide { hero: Health::full(40).at(hero), foe: Health::full(foe) },
                    fight: 1,
                    turns_played: 0,
                };
                let most = simple_fight(game);
                let health = BySide {
                    hero: game.health.hero.at(most),
                    foe: game.health.foe.at(u16::from(most == 0)),
                };
                assert_eq!(odds.at(&game), odds.at(&Monsters { health, ..game }), "{game:?}");
            }
        }
    }
}
