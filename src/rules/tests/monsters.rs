//! Elemental Monsters, on scripted dice.

use super::{ScriptedDice, play};
use crate::rules::Element::{Air, Fire, Water};
use crate::rules::monsters::{Monster, Monsters};
use crate::rules::{Action, BySide, Element, Event, Game, Health, IllegalAction, Setup};

fn monster(strength: u16, element: Element) -> Monster {
    Monster { strength, intelligence: 4, element }
}

/// A fight of a champion that deals 6 and heals 5, against an opponent that deals 3.
fn fight(fight_number: u8, hero_hp: u16, foe_hp: u16) -> Game {
    let hero = Health::full(40).with_hp(hero_hp);
    let foe = Health::full(30).with_hp(foe_hp);
    Game::Monsters(Monsters {
        fighters: BySide { hero: monster(5, Fire), foe: monster(2, Fire) },
        health: BySide { hero, foe },
        fight_number,
        turns_played: 0,
    })
}

fn hero_and_foe_hp(game: &Game) -> (u16, u16) {
    let hp = game.health().unwrap().hp();
    (hp.hero, hp.foe)
}

#[test]
fn all_nine_element_pairs_hold_for_both_sides() {
    let cases = [
        (Fire, Fire, 7, 7),
        (Fire, Water, 3, 14),
        (Fire, Air, 14, 3),
        (Water, Fire, 14, 3),
        (Water, Water, 7, 7),
        (Water, Air, 3, 14),
        (Air, Fire, 3, 14),
        (Air, Water, 14, 3),
        (Air, Air, 7, 7),
    ];
    for (hero_element, foe_element, dealt, taken) in cases {
        let mut game = fight(1, 40, 30);
        let Game::Monsters(monsters) = &mut game else { unreachable!() };
        monsters.fighters = BySide { hero: monster(6, hero_element), foe: monster(6, foe_element) };
        play(&mut game, Action::Attack, &[]);
        assert_eq!(
            hero_and_foe_hp(&game),
            (40 - taken, 30 - dealt),
            "{hero_element:?} against {foe_element:?}"
        );
    }
}

#[test]
fn halved_damage_is_at_least_one() {
    assert_eq!(monster(0, Fire).damage_to(monster(0, Water)), 1);
}

#[test]
fn attributes_and_hp_reach_both_ends_of_their_ranges() {
    // A monster takes three faces: its strength, its intelligence and its element.
    let candidate_faces = [1, 10, 1, 5, 5, 2, 5, 5, 2];
    for (hp_face, opponent_hp) in [(1, 10), (21, 30)] {
        let opponent_faces = [10, 1, 3, hp_face];
        let mut dice = ScriptedDice::new(candidate_faces.into_iter().chain(opponent_faces));
        let game = Game::start(Setup::Monsters { draft: false }, &mut dice, &mut Vec::new());
        assert_eq!(hero_and_foe_hp(&game), (40, opponent_hp));
        let Game::Monsters(monsters) = game else { unreachable!() };
        assert_eq!(monsters.fighters.hero, Monster { strength: 0, intelligence: 9, element: Fire });
        assert_eq!(monsters.fighters.foe, Monster { strength: 9, intelligence: 0, element: Air });
    }
}

#[test]
fn a_draft_plays_the_picked_champion() {
    let mut dice = ScriptedDice::new([1, 1, 1, 8, 5, 2, 3, 3, 3]);
    let mut game = Game::start(Setup::Monsters { draft: true }, &mut dice, &mut Vec::new());
    assert_eq!(game.check_legal(Action::Attack), Err(IllegalAction::NotOffered));
    let events = play(&mut game, Action::Second, &[1, 1, 1, 1]);
    assert_eq!(events[0], Event::Champion { monster: monster(7, Water), hp: 40 });
}

#[test]
fn healing_stops_at_forty_and_always_costs_the_turn() {
    for (hp_before, hp_after) in [(20, 22), (38, 37), (40, 37)] {
        let mut game = fight(1, hp_before, 30);
        play(&mut game, Action::Heal, &[]);
        assert_eq!(hero_and_foe_hp(&game), (hp_after, 30));
    }
}

#[test]
fn a_beaten_opponent_does_not_strike_and_hp_carries_over() {
    let mut game = fight(1, 2, 6);
    let events = play(&mut game, Action::Attack, &[1, 1, 1, 11]);
    assert!(matches!(
        events[..],
        [Event::Hit { .. }, Event::FightWon { fight: 1 }, Event::Opponent { fight: 2, .. }]
    ));
    assert_eq!((hero_and_foe_hp(&game), game.ending()), ((2, 20), None));
}

#[test]
fn the_end_counts_the_fights_won() {
    for (mut game, won, fights_won) in
        [(fight(1, 3, 7), false, 0), (fight(3, 3, 7), false, 2), (fight(3, 3, 6), true, 3)]
    {
        let events = play(&mut game, Action::Attack, &[]);
        let ending = game.ending().unwrap();
        assert_eq!((ending.won, ending.fights_won), (won, Some(fights_won)));
        assert_eq!(events.last(), Some(&Event::End(ending)));
        assert_eq!(game.check_legal(Action::Attack), Err(IllegalAction::GameOver));
    }
}
