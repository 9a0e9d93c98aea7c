//! Knight vs Dragon, on scripted dice.

use super::{Scripted, attacked_to_the_end, base_game, play};
use crate::rules::Difficulty::{Easy, Hard, Normal};
use crate::rules::OptionalClass::{Knight, Mage, Thief};
use crate::rules::dragon::{Dragon, class_percentage};
use crate::rules::{
    Action, BySide, Difficulty, Event, Game, Health, Matchup, OptionalClass, Setup, Side,
};

fn fight(difficulty: Difficulty, class: OptionalClass, hp: u16) -> Game {
    let health = BySide::from_fn(|_| Health::full(hp));
    Game::Dragon(Dragon { matchup: Matchup { difficulty, class }, health, turns_played: 0 })
}

/// Initiative faces that `winner` wins.
fn initiative(class: OptionalClass, winner: Side) -> Vec<u16> {
    let (hero, foe) = if winner == Side::Hero { (6, 1) } else { (1, 6) };
    let speed: &[u16] = if class == Thief { &[1] } else { &[] };
    [&[hero; 10], speed, &[foe; 10]].concat()
}

#[test]
fn starting_hp_follows_the_difficulty() {
    for (difficulty, dice, hero, foe) in
        [(Easy, 15, 200, 150), (Normal, 20, 200, 200), (Hard, 17, 170, 200)]
    {
        let setup = Setup::Dragon(Matchup { difficulty, class: Knight });
        let game = Game::start(setup, &mut Scripted::new(vec![10; dice]), &mut Vec::new());
        assert_eq!(game.health().unwrap().hp(), BySide { hero, foe });
    }
}

#[test]
fn all_twelve_matchups_modify_a_roll_of_seventeen() {
    // The percentage dice and the damage, when the hero attacks and when the dragon does.
    type Attack = (&'static [u16], u16);
    let cases: [(Difficulty, OptionalClass, Attack, Attack); 12] = [
        (Easy, Knight, (&[4, 5], 19), (&[4, 5, 10], 13)),
        (Easy, Thief, (&[4, 5], 19), (&[4, 5], 15)),
        (Easy, Mage, (&[4, 5, 8], 21), (&[6, 6], 15)),
        (Normal, Knight, (&[], 17), (&[10], 15)),
        (Normal, Thief, (&[], 17), (&[], 17)),
        (Normal, Mage, (&[10], 19), (&[], 17)),
        (Hard, Knight, (&[6], 16), (&[6, 9], 16)),
        (Hard, Thief, (&[2], 17), (&[3], 18)),
        (Hard, Mage, (&[6, 10], 18), (&[6], 18)),
        (Easy, OptionalClass::None, (&[4, 5], 19), (&[4, 5], 15)),
        (Normal, OptionalClass::None, (&[], 17), (&[], 17)),
        (Hard, OptionalClass::None, (&[6], 16), (&[6], 18)),
    ];
    for (difficulty, class, hero, foe) in cases {
        for (attacker, (percentages, damage)) in [(Side::Hero, hero), (Side::Foe, foe)] {
            let mut game = fight(difficulty, class, 100);
            let faces = [&initiative(class, attacker)[..], &[6, 6, 5], percentages].concat();
            play(&mut game, Action::Roll, &faces);
            let hp = game.health().unwrap().hp();
            assert_eq!(
                (hp[attacker], hp[attacker.other()]),
                (100, 100 - damage),
                "{difficulty:?} {class:?}, {attacker:?} attacks"
            );
        }
    }
}

#[test]
fn a_percentage_rounds_to_the_nearest_with_halves_up() {
    let fireball = class_percentage(Mage, Side::Hero).unwrap();
    let armour = class_percentage(Knight, Side::Foe).unwrap();
    assert_eq!([fireball.apply(7, 7), fireball.apply(10, 5)], [7, 11]);
    assert_eq!([armour.apply(7, 7), armour.apply(10, 5)], [7, 9]);
}

#[test]
fn a_tie_is_rolled_again_by_both_with_the_thiefs_bonus() {
    // 30 + 3 % ties with 31, then 30 + 6 % beats it.
    let foe = [4, 3, 3, 3, 3, 3, 3, 3, 3, 3];
    let faces = [&[3; 10][..], &[3], &foe, &[3; 10], &[6], &foe, &[1, 1, 1]].concat();
    let events = play(&mut fight(Normal, Thief, 100), Action::Roll, &faces);
    assert!(matches!(
        events[..],
        [
            Event::Initiative { turn: 1, winner: None, .. },
            Event::Initiative { turn: 1, winner: Some(Side::Hero), .. },
            Event::Hit { turn: 1, attacker: Side::Hero, damage: 3, .. },
        ]
    ));
}

#[test]
fn the_game_ends_at_zero_hp() {
    for winner in Side::BOTH {
        let mut game = fight(Normal, Thief, 5);
        play(&mut game, Action::Roll, &[initiative(Thief, winner), vec![6; 3]].concat());
        let ending = game.ending().unwrap();
        assert_eq!((ending.winner(), ending.hp[winner.other()]), (winner, 0));
    }
}

#[test]
fn the_seeds_of_the_base_game_are_unchanged() {
    let endings = [Easy, Normal, Hard].map(|difficulty| {
        let ending = attacked_to_the_end(base_game(difficulty), 42).ending().unwrap();
        (ending.turns, ending.hp.hero, ending.hp.foe)
    });
    assert_eq!(endings, [(25, 27, 0), (27, 42, 0), (21, 0, 80)]);
}
