//! Knight vs Dragon, on scripted dice.

use super::{ScriptedDice, attacked_to_the_end, classless_dragon_setup, play};
use crate::rules::Difficulty::{Easy, Hard, Normal};
use crate::rules::OptionalClass::{Knight, Mage, Thief};
use crate::rules::dragon::{Dragon, class_percentage};
use crate::rules::{
    Action, BySide, Difficulty, Event, Game, Health, Matchup, OptionalClass, Setup, Side,
};

fn game_with_hp(difficulty: Difficulty, class: OptionalClass, hp: u16) -> Game {
    let health = BySide::from_fn(|_| Health::full(hp));
    Game::Dragon(Dragon { matchup: Matchup { difficulty, class }, health, turns_played: 0 })
}

/// Returns the faces of an initiative that `winner` wins.
fn initiative_faces(class: OptionalClass, winner: Side) -> Vec<u16> {
    let face_of = |side| if side == winner { 6 } else { 1 };
    let mut faces = vec![face_of(Side::Hero); 10];
    if class == Thief {
        let speed_bonus_face = 1;
        faces.push(speed_bonus_face);
    }
    faces.extend([face_of(Side::Foe); 10]);
    faces
}

#[test]
fn starting_hp_follows_the_difficulty() {
    let cases = [(Easy, 15, 200, 150), (Normal, 20, 200, 200), (Hard, 17, 170, 200)];
    for (difficulty, dice_count, hero_hp, foe_hp) in cases {
        let setup = Setup::Dragon(Matchup { difficulty, class: Knight });
        let game =
            Game::start(setup, &mut ScriptedDice::new(vec![10; dice_count]), &mut Vec::new());
        assert_eq!(game.health().unwrap().hp(), BySide { hero: hero_hp, foe: foe_hp });
    }
}

#[test]
fn all_twelve_matchups_modify_a_roll_of_seventeen() {
    // An attack is the faces of its percentage dice, and the damage that it should deal. Each row
    // has the hero's attack and then the dragon's.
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
    for (difficulty, class, hero_attack, foe_attack) in cases {
        for (attacker, (percentage_faces, damage)) in
            [(Side::Hero, hero_attack), (Side::Foe, foe_attack)]
        {
            let mut game = game_with_hp(difficulty, class, 100);
            let faces =
                [&initiative_faces(class, attacker)[..], &[6, 6, 5], percentage_faces].concat();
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
    // The hero's 30 + 3 % ties with the foe's 31, and then 30 + 6 % beats it.
    let hero_30 = [3; 10];
    let foe_31 = [4, 3, 3, 3, 3, 3, 3, 3, 3, 3];
    let tie = [&hero_30[..], &[3], &foe_31].concat();
    let win = [&hero_30[..], &[6], &foe_31].concat();
    let damage = vec![1, 1, 1];
    let faces = [tie, win, damage].concat();
    let events = play(&mut game_with_hp(Normal, Thief, 100), Action::Roll, &faces);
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
        let mut game = game_with_hp(Normal, Thief, 5);
        play(&mut game, Action::Roll, &[initiative_faces(Thief, winner), vec![6; 3]].concat());
        let ending = game.ending().unwrap();
        assert_eq!((ending.winner(), ending.hp[winner.other()]), (winner, 0));
    }
}

#[test]
fn the_seeds_of_the_base_game_are_unchanged() {
    let endings = [Easy, Normal, Hard].map(|difficulty| {
        let ending = attacked_to_the_end(classless_dragon_setup(difficulty), 42).ending().unwrap();
        (ending.turns, ending.hp.hero, ending.hp.foe)
    });
    assert_eq!(endings, [(25, 27, 0), (27, 42, 0), (21, 0, 80)]);
}
